//! A game as requests carry it.

use merels_rules::{Game, Illegal, Move, Position, Rules};
use serde::Deserialize;
use ts_rs::TS;

use crate::{Error, View};

/// The longest game that a request may carry.
pub const MOST_PLIES: usize = 20_000;

/// A game: its rules, its start and its moves.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct GameSpec {
    /// Without any, the usual ones.
    #[serde(default)]
    #[ts(as = "Option<Rules>", optional)]
    pub rules: Rules,
    /// A set-up position. Without one, the game starts from the empty board.
    #[ts(optional = nullable)]
    pub start: Option<String>,
    pub moves: Vec<Move>,
    /// A move that has closed a mill, and waits for its capture.
    #[ts(optional = nullable)]
    pub pending: Option<Move>,
}

impl GameSpec {
    /// Replays the whole moves.
    pub fn replay(&self) -> Result<Game, Error> {
        if self.moves.len() > MOST_PLIES {
            return Err(Error::TooLong);
        }
        let start = match &self.start {
            Some(text) => Position::parse(text, &self.rules)?,
            None => Position::start(&self.rules),
        };
        let game = Game::replay(self.rules, start, self.moves.iter().copied())?;
        if let Some(step) = self.pending
            && game.position().check_step(&self.rules, step).map_err(Error::Pending)?.is_empty()
        {
            return Err(Error::Pending(Illegal::NoMill));
        }
        Ok(game)
    }

    /// All that the page shows of this game.
    pub fn view(&self) -> Result<View, Error> {
        Ok(View::new(&self.replay()?, self.pending.map(Move::step)))
    }
}
