//! What is timed. It is also written to files, for the command line and the page.

use std::{fs, iter, path::PathBuf};

use anyhow::{Context, Result};
use fastrand::Rng;
use merels_records::{MOST_NESTING, Record, Tree};
use merels_rules::{Game, Rules};

use crate::games;

pub struct Inputs {
    pub folder: PathBuf,
    /// Games between middle levels.
    pub played: Vec<Game>,
    /// The first 60 plies of another such game.
    pub usual: Game,
    /// 2,000 plies.
    pub long: Game,
}

impl Inputs {
    pub fn make(folder: PathBuf, seed: u64) -> Result<Inputs> {
        let (rules, mut rng) = (Rules::default(), Rng::with_seed(seed));
        let mut fresh = iter::repeat_with(|| games::between_middle_levels(rules, 60, &mut rng));
        let played: Vec<Game> = fresh.by_ref().take(40).collect();
        let usual = fresh.take(5000).find(|game| game.moves().len() == 60 && game.ending().is_none());
        let usual = usual.context("no game lasted 60 plies")?;
        let long = games::endless(rules, 2000, &mut rng)?;
        let pgn =
            |game: &Game| format!("[Event \"Bench\"]\n[Rules \"{rules}\"]\n\n{} *\n\n", games::text(game));
        let many: String = (0..100_000).map(|_| pgn(&games::random(rules, 60, &mut rng))).collect();
        fs::write(folder.join("many.pgn"), many)?;
        fs::write(folder.join("tree.pgn"), Record::new(tree(&long, &mut rng)?).to_string())?;
        for (name, game) in [("usual", &usual), ("long", &long)] {
            fs::write(folder.join(name).with_extension("pgn"), pgn(game))?;
            fs::write(folder.join(name).with_extension("txt"), games::text(game))?;
        }
        Ok(Inputs { folder, played, usual, long })
    }
}

/// Variations as deep inside one another as they may stand: at each ply, `spine` leaves a line of 25 random moves.
fn tree(spine: &Game, rng: &mut Rng) -> Result<Tree> {
    let (rules, mut parent) = (*spine.rules(), None);
    let mut tree = Tree::new(rules, *spine.start());
    for &mv in spine.moves().iter().take(MOST_NESTING - 1) {
        let mut last = parent;
        for _ in 0..25 {
            let Some(other) = rng.choice(tree.position(last).legal_moves(&rules)) else { break };
            last = Some(tree.add(last, other)?);
        }
        parent = Some(tree.add(parent, mv)?);
    }
    Ok(tree)
}
