//! UCI's options.

use std::{ops::RangeInclusive, path::PathBuf, sync::Arc};

use anyhow::{Context, Result, bail};
use merels_engine::{Level, Opponent, TranspositionTable};
use merels_rules::Rules;
use merels_tables::{Tablebase, free_memory};

/// A numeric option: its name, default and range.
struct Spin(&'static str, usize, RangeInclusive<usize>);

const HASH: Spin = Spin("Hash", 16, 1..=4096);
const THREADS: Spin = Spin("Threads", 1, 1..=64);
const MULTI_PV: Spin = Spin("MultiPV", 1, 1..=256);
const LEVEL: Spin = Spin("Level", 0, 0..=Level::COUNT as usize);
const SEED: Spin = Spin("Seed", 0, 0..=i32::MAX as usize);

impl Spin {
    fn read(&self, value: &str) -> Result<usize> {
        let Spin(name, _, range) = self;
        let number = value.parse().ok().filter(|number| range.contains(number));
        number.with_context(|| {
            format!("{name} must be from {} to {}, not {value:?}", range.start(), range.end())
        })
    }
}

/// A table of this many MiB. A system may grant more than it has and then end the program that fills it, so
/// its free memory is asked first.
fn transposition_table(mebibytes: usize) -> Result<Arc<TranspositionTable>> {
    let fits = |&bytes: &usize| mebibytes <= HASH.1 || free_memory().is_none_or(|free| bytes as u64 <= free);
    let table = mebibytes
        .checked_mul(1 << 20)
        .filter(fits)
        .and_then(|bytes| TranspositionTable::with_bytes(bytes).ok());
    table.map(Arc::new).with_context(|| format!("there is not enough memory for a Hash of {mebibytes} MiB"))
}

#[derive(Clone)]
pub struct Settings {
    /// `None` after a rule set was refused, so that nothing is played under the one before.
    pub rules: Option<Rules>,
    pub table: Arc<TranspositionTable>,
    pub threads: usize,
    pub lines: usize,
    level: Option<Level>,
    opponent: Option<Opponent>,
    pub seed: u64,
    /// Whether `bestmove` also names the reply to ponder on.
    pub ponder: bool,
    tables_path: Option<PathBuf>,
    /// The solved tables, once [`Settings::open_tables`] has found them.
    pub solved: Option<Arc<Tablebase>>,
}

impl Settings {
    pub fn new() -> Result<Settings> {
        Ok(Settings {
            rules: Some(Rules::default()),
            table: transposition_table(HASH.1)?,
            threads: THREADS.1,
            lines: MULTI_PV.1,
            level: None,
            opponent: None,
            seed: SEED.1 as u64,
            ponder: false,
            tables_path: None,
            solved: None,
        })
    }

    /// The `option` lines that answer `uci`.
    pub fn declarations() -> String {
        let spins = [HASH, THREADS, MULTI_PV, LEVEL, SEED].map(|Spin(name, default, range)| {
            format!(
                "option name {name} type spin default {default} min {} max {}",
                range.start(),
                range.end()
            )
        });
        let texts = "option name Rules type string default twelve\noption name TablesPath type string default <empty>";
        let ladder: Vec<&str> = Opponent::ALL.iter().map(|opponent| opponent.name()).collect();
        let combo =
            format!("option name Opponent type combo default none var none var {}", ladder.join(" var "));
        format!("{texts}\n{}\n{combo}\noption name Ponder type check default false", spins.join("\n"))
    }

    /// Who plays, if not the engine at full strength. A board sends every option, so neither default undoes the other.
    pub fn opponent(&self) -> Option<Opponent> {
        self.opponent.or(self.level.map(Opponent::from))
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        match name.to_lowercase().as_str() {
            "rules" => {
                self.forget();
                (self.rules, self.solved) = (None, None);
                self.rules = Some(value.parse()?);
            }
            "tablespath" => {
                self.tables_path = (!["", "<empty>"].contains(&value)).then(|| value.into());
                self.solved = None;
            }
            "hash" => self.table = transposition_table(HASH.read(value)?)?,
            "threads" => self.threads = THREADS.read(value)?,
            "multipv" => self.lines = MULTI_PV.read(value)?,
            "level" => self.level = Level::new(LEVEL.read(value)? as u8).ok(),
            "opponent" if value.eq_ignore_ascii_case("none") => self.opponent = None,
            "opponent" => self.opponent = Some(value.parse()?),
            "seed" => self.seed = SEED.read(value)? as u64,
            "ponder" => {
                let on = value.to_lowercase().parse().ok();
                self.ponder = on.with_context(|| format!("Ponder must be true or false, not {value:?}"))?;
            }
            _ => bail!("there is no option {name:?}"),
        }
        Ok(())
    }

    /// Opens the tables if a path names them. This waits for a search, so that options can come in any order.
    pub fn open_tables(&mut self, rules: &Rules) -> Result<()> {
        if let (Some(path), None) = (&self.tables_path, &self.solved) {
            self.solved = Some(Arc::new(Tablebase::open(path, rules)?));
        }
        Ok(())
    }

    /// Empties the transposition table. No search may be running.
    pub fn forget(&mut self) {
        Arc::get_mut(&mut self.table).expect("no search holds the table").clear();
    }
}
