//! `cargo xtask puzzles`: mines data/puzzles.tsv from the computer's games, and proves each with the tables.

mod grade;
mod mine;
mod puzzle;
#[cfg(test)]
mod tests;
mod themes;

use std::{
    collections::{BTreeMap, HashSet},
    fmt::Write,
    ops::RangeInclusive,
    path::PathBuf,
};

use anyhow::{Result, ensure};
use clap::Args;
use fastrand::Rng;
use merels_rules::Rules;
use merels_tables::Tablebase;

use self::puzzle::Puzzle;
use crate::{games, workspace};

const FILE: &str = "data/puzzles.tsv";
/// The levels that play: good enough to be plausible, and fallible enough to leave chances.
const LEVELS: RangeInclusive<u8> = 2..=4;
const LONGEST_GAME: usize = 70;

/// Mine, prove and grade the puzzles in data/puzzles.tsv
#[derive(Args)]
pub struct Puzzles {
    /// The folder in which `merels solve` has solved Twelve Men's Morris
    #[arg(long)]
    tables: PathBuf,
    /// How many games to look through
    #[arg(long, default_value_t = 12_000)]
    games: usize,
    /// How many puzzles to keep
    #[arg(long, default_value_t = 2000)]
    count: usize,
    /// The same seed, engine and tables give the same file
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Puzzles {
    pub fn run(self) -> Result<()> {
        let tables = Tablebase::open(&self.tables, &Rules::default())?;
        let (mut prober, mut rng) = (tables.prober(), Rng::with_seed(self.seed));
        let mut found = Vec::new();
        for played in 1..=self.games {
            let game = games::between_levels(LEVELS, Rules::default(), LONGEST_GAME, &mut rng);
            found.extend(mine::puzzles_in(&game, &mut prober)?);
            if played % 1000 == 0 {
                eprintln!("{played} games, {} candidates", found.len());
            }
        }
        let mut chosen = choose(found, self.count, &mut rng);
        ensure!(chosen.len() == self.count, "only {} puzzles were found: raise --games", chosen.len());
        chosen.sort_by_key(|(puzzle, rating)| (*rating, puzzle.0.start().key()));
        let mut text = format!("{}\n", puzzle::HEADER);
        for (puzzle, rating) in chosen {
            writeln!(text, "{}", puzzle.row(rating))?;
        }
        Ok(workspace::shell()?.write_file(FILE, text)?)
    }
}

/// Takes from each kind in turn, so that rare kinds are all kept, and gives the puzzles with their ratings.
/// No position is asked twice, in any of its images.
fn choose(found: Vec<Puzzle>, count: usize, rng: &mut Rng) -> Vec<(Puzzle, u16)> {
    let mut kinds = BTreeMap::<_, Vec<Puzzle>>::new();
    for puzzle in found {
        kinds.entry(puzzle.kind()).or_default().push(puzzle);
    }
    let (mut chosen, mut asked) = (Vec::new(), HashSet::new());
    while !kinds.is_empty() && chosen.len() < count {
        for puzzles in kinds.values_mut().take(count - chosen.len()) {
            while let Some(puzzle) = puzzles.pop() {
                if puzzle.questions().all(|question| !asked.contains(&question))
                    && let Some(rating) = grade::rating(&puzzle, rng)
                {
                    asked.extend(puzzle.questions());
                    chosen.push((puzzle, rating));
                    break;
                }
            }
        }
        kinds.retain(|_, puzzles| !puzzles.is_empty());
    }
    chosen
}
