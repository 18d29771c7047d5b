//! Solved tables, as the coach and the page's calls use them.

use std::{path::PathBuf, sync::OnceLock};

use merels_coach::{Evaluation, Oracle};
use merels_rules::{Game, Move, Position, Rules};
use merels_tables::{Error, Library};

/// The solved tables in one folder.
pub struct Tablebases {
    /// The tables themselves.
    pub library: Library,
    fault: OnceLock<Error>,
}

impl Tablebases {
    /// The tables in `dir`, which need not exist.
    pub fn new(dir: PathBuf) -> Tablebases {
        Tablebases { library: Library::new(dir), fault: OnceLock::new() }
    }

    /// The first file that could not be read, for which the coach has made do with an estimate.
    pub fn fault(&self) -> Option<&Error> {
        self.fault.get()
    }
}

impl Oracle for Tablebases {
    fn evaluation(&self, rules: &Rules, position: &Position) -> Option<Evaluation> {
        match self.library.tables(rules).ok()?.value(position) {
            Ok(value) => Some(Evaluation::proved(position.turn(), value.outcome(), value.plies())),
            Err(Error::OutOfScope(_)) => None,
            Err(cause) => {
                self.fault.get_or_init(|| {
                    tracing::error!(%cause, "solved tables cannot be read");
                    cause
                });
                None
            }
        }
    }
}

impl crate::PerfectPlayer for Tablebases {
    fn cover(&self, rules: &Rules) -> bool {
        self.library.tables(rules).is_ok()
    }

    fn perfect_moves(&self, game: &Game, seed: u64) -> Result<Vec<Move>, crate::Error> {
        let found = self.library.tables(game.rules()).and_then(|tables| tables.perfect_moves(game, seed));
        found.map_err(|error| crate::Error::Tables(error.into()))
    }
}
