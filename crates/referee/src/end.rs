//! How a game ends, by its rules or by its players.

use merels_rules::{Ending, Reason, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Who has won, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct GameEnd {
    /// `None` for a draw, or a game that was called off.
    pub winner: Option<Side>,
    /// Why.
    pub reason: EndReason,
}

/// What has ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum EndReason {
    Resignation,
    Agreement,
    Time,
    Abandoned,
    Aborted,
    #[serde(untagged)]
    Rules(Reason),
}

impl From<Ending> for GameEnd {
    fn from(Ending { winner, reason }: Ending) -> GameEnd {
        GameEnd { winner, reason: EndReason::Rules(reason) }
    }
}
