//! The attacker's bans, under `remake=no-swing`.
//!
//! A ban takes one step away from a key. So a key with a ban is a key of its own, with a cube after the plain ones.

use merels_rules::{Move, Point, PointSet, Remake, Rules};

use crate::keys::{Frame, key_count, keys, to_key};

/// The key of each cube of a layer.
#[derive(Debug)]
pub(crate) struct KeyList {
    pub layer: u8,
    /// The plain cube and the banned step of each further one, in order.
    banned: Vec<(usize, Move)>,
}

impl KeyList {
    /// The keys with no ban.
    pub fn plain(layer: u8) -> KeyList {
        KeyList { layer, banned: Vec::new() }
    }

    /// Those, and every key with a ban that play can give it.
    pub fn new(rules: &Rules, layer: u8) -> KeyList {
        let mut list = KeyList::plain(layer);
        if rules.remake == Remake::NoSwing {
            for (cube, &key) in keys(layer).iter().enumerate() {
                let bans =
                    closing_steps(rules, key).filter(|&(from, to)| may_be_banned(rules, key, from, to));
                list.banned.extend(bans.map(|(from, to)| (cube, Move::slide(from, to))));
            }
            list.banned.sort_unstable();
        }
        list
    }

    /// The number of cubes.
    pub fn len(&self) -> usize {
        key_count(self.layer) + self.banned.len()
    }

    /// The attackers of a cube, and the step that they may not make.
    #[inline]
    pub fn key(&self, cube: usize) -> (PointSet, Option<Move>) {
        let banned = cube.checked_sub(key_count(self.layer)).map(|index| self.banned[index]);
        (keys(self.layer)[banned.map_or(cube, |(plain, _)| plain)], banned.map(|(_, step)| step))
    }

    /// The cube that holds these attackers. A ban that stops no mill is no ban.
    pub fn frame(&self, attackers: PointSet, ban: Option<Move>) -> Frame {
        let frame = Frame::new(attackers);
        let index = ban
            .and_then(|step| self.banned.binary_search(&(frame.cube, to_key(attackers).of_move(step))).ok());
        Frame { cube: index.map_or(frame.cube, |index| key_count(self.layer) + index), ..frame }
    }
}

/// The steps by which `pieces` would close a mill on an empty board.
pub(crate) fn closing_steps(rules: &Rules, pieces: PointSet) -> impl Iterator<Item = (Point, Point)> {
    pieces.into_iter().flat_map(move |from| {
        let closing = rules.reach(pieces, from.into()) & rules.board().closing_points(pieces.without(from));
        closing.into_iter().map(move |to| (from, to))
    })
}

/// The swings that can have led to `pieces`, beside the `others` of the other side.
#[inline]
pub(crate) fn swings_to(
    rules: &Rules,
    pieces: PointSet,
    others: PointSet,
) -> impl Iterator<Item = (Point, Point)> {
    rules.board().in_mills(pieces).into_iter().flat_map(move |to| {
        let origins =
            (rules.reach(pieces, to.into()) - others) & rules.board().closing_points(pieces.without(to));
        origins.into_iter().map(move |from| (from, to))
    })
}

/// The banned piece has just closed a mill, which stands unless the reply has taken a piece out of it.
fn may_be_banned(rules: &Rules, key: PointSet, from: Point, to: Point) -> bool {
    let in_mill = |pieces| rules.board().in_mills(pieces).contains(from);
    let was_taken = |taken| in_mill(key.with(taken)) && rules.exposed(key.with(taken)).contains(taken);
    in_mill(key) || (rules.board().closing_points(key) - key).without(to).into_iter().any(was_taken)
}
