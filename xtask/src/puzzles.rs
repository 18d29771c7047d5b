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
use merels_rules::{Preset, Rules};
use merels_tables::{Prober, Tablebase};
use rayon::prelude::*;

use self::puzzle::{Puzzle, Question};
use crate::{games, workspace};

const FILE: &str = "data/puzzles.tsv";
/// The levels that play: good enough to be plausible, and fallible enough to leave chances.
const LEVELS: RangeInclusive<u8> = 2..=4;
const LONGEST_GAME: usize = 70;
/// How many puzzles each game has.
const COUNTS: [(Preset, usize); 3] =
    [(Preset::Twelve, 2000), (Preset::Morabaraba, 1000), (Preset::Nine, 500)];

/// Mine, prove and grade the puzzles in data/puzzles.tsv
#[derive(Args)]
pub struct Puzzles {
    /// The folder in which `merels solve` has solved `twelve`, `morabaraba` and `nine`
    #[arg(long)]
    tables: PathBuf,
    /// How many games to look through for each puzzle that is kept
    #[arg(long, default_value_t = 6)]
    games: usize,
    /// Keep the file's puzzles for the games before this one, in the order `twelve`, `morabaraba`, `nine`
    #[arg(long, default_value = "twelve", value_parser = COUNTS.map(|(preset, _)| preset.name()))]
    from: String,
    /// The same seed, engine and tables give the same file
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Puzzles {
    pub fn run(self) -> Result<()> {
        let (sh, mut text, mut asked) =
            (workspace::shell()?, format!("{}\n", puzzle::HEADER), HashSet::new());
        let (kept, remade) =
            COUNTS.split_at(COUNTS.iter().take_while(|(preset, _)| preset.name() != self.from).count());
        for row in sh.read_file(FILE)?.lines().skip(1).take(kept.iter().map(|(_, count)| count).sum()) {
            asked.extend(Puzzle::of_row(row)?.0.questions());
            writeln!(text, "{row}")?;
        }
        for &(preset, count) in remade {
            let mut rng = Rng::with_seed(self.seed);
            let found = self.mine(preset.rules(), count * self.games, &mut rng)?;
            eprintln!("{}: {} candidates", preset.name(), found.len());
            let mut chosen = choose(found, count, &mut asked, &mut rng);
            ensure!(chosen.len() == count, "only {} puzzles were found: raise --games", chosen.len());
            chosen.sort_by_key(|(puzzle, rating)| (*rating, puzzle.0.start().key()));
            for (puzzle, rating) in chosen {
                writeln!(text, "{}", puzzle.row(rating))?;
            }
        }
        Ok(sh.write_file(FILE, text)?)
    }

    fn mine(&self, rules: Rules, games: usize, rng: &mut Rng) -> Result<Vec<Puzzle>> {
        let (tables, chances) =
            (Tablebase::open(&self.tables, &rules)?, Vec::from_iter((0..games).map(|_| rng.fork())));
        let in_game = |prober: &mut Prober, mut rng| {
            mine::puzzles_in(&games::between_levels(LEVELS, rules, LONGEST_GAME, &mut rng), prober)
        };
        let found: Result<Vec<_>> =
            chances.into_par_iter().with_min_len(200).map_init(|| tables.prober(), in_game).collect();
        Ok(found?.into_iter().flatten().collect())
    }
}

/// Takes from each kind in turn, so that rare kinds are all kept, and gives the puzzles with their ratings.
/// No position is `asked` twice, in any of its images or under any rules.
fn choose(
    found: Vec<Puzzle>,
    count: usize,
    asked: &mut HashSet<Question>,
    rng: &mut Rng,
) -> Vec<(Puzzle, u16)> {
    let mut kinds = BTreeMap::<_, Vec<Puzzle>>::new();
    for puzzle in found {
        kinds.entry(puzzle.kind()).or_default().push(puzzle);
    }
    let mut chosen = Vec::new();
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
