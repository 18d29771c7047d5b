//! What the players agree on before a game.

use merels_rules::Rules;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Refused, TimeControl};

/// The moves that a player is taken to make, to tell how long a clock lasts.
const USUAL_MOVES: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Terms {
    pub rules: Rules,
    /// Without one, a game may last for days.
    pub time: Option<TimeControl>,
    #[serde(default)]
    pub rated: bool,
}

impl Terms {
    /// The terms of a game that is not rated.
    pub fn new(rules: Rules, time: Option<TimeControl>) -> Result<Terms, Refused> {
        Terms { rules, time, rated: false }.checked()
    }

    /// These terms, if a game can be played on them.
    pub fn checked(self) -> Result<Terms, Refused> {
        match self.time {
            _ if self.rated && self.rules != self.rules.preset.rules() => Err(Refused::HouseRules),
            None | Some(TimeControl { minutes: 1..=180, increment: ..=180 }) => Ok(self),
            Some(_) => Err(Refused::BadTime),
        }
    }

    /// Whether they differ only in their clocks, and neither of those lasts more than twice as long as the other.
    pub fn is_close_to(&self, other: &Terms) -> bool {
        let seconds = |terms: &Terms| {
            terms
                .time
                .map_or(0, |time| 60 * u32::from(time.minutes) + USUAL_MOVES * u32::from(time.increment))
        };
        let (ours, theirs) = (seconds(self), seconds(other));
        (self.rules, self.rated) == (other.rules, other.rated) && ours.max(theirs) <= 2 * ours.min(theirs)
    }
}
