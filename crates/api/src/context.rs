//! What calls need besides their request.

use std::sync::Arc;

use merels_coach::{Coach, Oracle};
use merels_engine::{Engine, Knowledge};
use merels_rules::{Game, Move, Rules};

use crate::Error;

/// Says whether the caller has gone, so that a search can end early.
pub type Stop<'a> = &'a dyn Fn() -> bool;

/// Plays from tablebases, which exist only where there is a disk.
pub trait PerfectPlayer: Oracle {
    /// Whether these rules have been solved.
    fn cover(&self, rules: &Rules) -> bool;

    /// The moves from which a player who never errs may choose, shuffled; none once the game is over.
    fn perfect_moves(&self, game: &Game, seed: u64) -> Result<Vec<Move>, Error>;
}

/// What is optional or large. It holds no game.
#[derive(Clone)]
pub struct Context<'a> {
    pub knowledge: &'a Knowledge,
    pub tables: Option<Arc<dyn PerfectPlayer>>,
}

impl<'a> Context<'a> {
    /// A context with no tables.
    pub fn new(knowledge: &'a Knowledge) -> Self {
        Context { knowledge, tables: None }
    }

    pub(crate) fn engine(&self, stop: Stop<'a>) -> Engine<'a> {
        Engine::new(self.knowledge).stopping(stop)
    }

    pub(crate) fn coach(&self, stop: Stop<'a>) -> Coach<'a> {
        Coach::new(self.knowledge).stopping(stop)
    }

    pub(crate) fn tables_for(&self, rules: &Rules) -> Result<&dyn PerfectPlayer, Error> {
        self.tables.as_deref().filter(|tables| tables.cover(rules)).ok_or(Error::Unsolved(*rules))
    }
}
