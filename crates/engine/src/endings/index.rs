//! Where an ending lies: by the attacker's *key*, its set of points reduced by symmetry, and then by the defender's set.

use merels_rules::{PointSet, Symmetry};

use crate::subsets::{binomial, subsets};

const THREES: usize = binomial(24, 3);
/// The sets of three points and of four.
const SETS: usize = THREES + binomial(24, 4);

/// What the `nth` point of a set adds to its rank.
const RANKS: [[u16; 24]; 4] = {
    let (mut ranks, mut entry) = ([[0; 24]; 4], 0);
    while entry < 4 * 24 {
        ranks[entry / 24][entry % 24] = binomial(entry % 24, entry / 24 + 1) as u16;
        entry += 1;
    }
    ranks
};

/// A set's place among [`SETS`].
#[inline]
fn rank(set: PointSet) -> usize {
    let among_equals: u16 = RANKS.iter().zip(set).map(|(ranks, point)| ranks[point.index()]).sum();
    usize::from(among_equals) + if set.len() == 4 { THREES } else { 0 }
}

pub(super) struct Index {
    pub keys: Vec<PointSet>,
    /// By a set's rank, the number of its key and a symmetry that leads there.
    to_key: Vec<(usize, Symmetry)>,
}

impl Index {
    pub fn new() -> Index {
        let (mut keys, mut to_key) = (Vec::new(), Vec::<(usize, Symmetry)>::new());
        for set in subsets(24, 3).chain(subsets(24, 4)) {
            let symmetry = Symmetry::ALL
                .into_iter()
                .min_by_key(|symmetry| symmetry.set(set))
                .unwrap_or(Symmetry::IDENTITY);
            keys.extend(Some(set).filter(|&set| symmetry.set(set) == set));
            to_key.push((
                to_key.get(rank(symmetry.set(set))).map_or(keys.len() - 1, |&(key, _)| key),
                symmetry,
            ));
        }
        Index { keys, to_key }
    }

    pub fn len(&self) -> usize {
        self.keys.len() * SETS
    }

    pub fn key_of(&self, attackers: PointSet) -> usize {
        self.to_key[rank(attackers)].0
    }

    #[inline]
    pub fn place(&self, attackers: PointSet, defenders: PointSet) -> usize {
        let (key, symmetry) = self.to_key[rank(attackers)];
        Index::place_at(key, symmetry.set(defenders))
    }

    /// The place of defenders that stand beside a key itself.
    #[inline]
    pub fn place_at(key: usize, defenders: PointSet) -> usize {
        key * SETS + rank(defenders)
    }
}
