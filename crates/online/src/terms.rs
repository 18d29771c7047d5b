//! What the players agree on before a game.

use merels_rules::Rules;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Refused, TimeControl};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Terms {
    pub rules: Rules,
    /// Without one, a game may last for days.
    pub time: Option<TimeControl>,
}

impl Terms {
    pub fn new(rules: Rules, time: Option<TimeControl>) -> Result<Terms, Refused> {
        match time {
            None | Some(TimeControl { minutes: 1..=180, increment: ..=180 }) => Ok(Terms { rules, time }),
            Some(_) => Err(Refused::BadTime),
        }
    }
}
