//! A game's clock.

use merels_rules::{BySide, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Milliseconds: a length of time, or a moment counted from any fixed start.
pub type Millis = u64;

/// How much time the players have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct TimeControl {
    /// Each side's time, from 1 to 180.
    pub minutes: u8,
    /// Seconds added after each move, up to 180.
    pub increment: u8,
}

/// Both sides' time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// Both sides' time when this turn began.
    left: BySide<Millis>,
    /// When it began. This is not stored with the rest, since only the keeper of the time knows whether it still holds.
    #[serde(skip)]
    since: Millis,
}

impl Clock {
    /// A clock with all of its time.
    pub fn new(control: TimeControl) -> Clock {
        Clock::showing(BySide::from_fn(|_| Millis::from(control.minutes) * 60_000))
    }

    /// A clock whose turn begins at the moment 0.
    pub fn showing(left: BySide<Millis>) -> Clock {
        Clock { left, since: 0 }
    }

    /// Both sides' time, if `running` has been thinking since the turn began.
    pub fn read(&self, running: Option<Side>, now: Millis) -> BySide<Millis> {
        let used = |side: Side| if Some(side) == running { now.saturating_sub(self.since) } else { 0 };
        BySide::from_fn(|side| self.left[side].saturating_sub(used(side)))
    }

    /// Gives the mover this turn's time back, and starts it again at the moment `at`.
    pub fn restart(&mut self, at: Millis) {
        self.since = at;
    }

    /// When this turn began, or will begin.
    pub fn turn_began(&self) -> Millis {
        self.since
    }

    /// How long until it runs.
    pub fn starts_in(&self, now: Millis) -> Millis {
        self.since.saturating_sub(now)
    }

    /// Charges `running` up to `now`, and begins a new turn.
    pub(crate) fn settle(&mut self, running: Option<Side>, now: Millis) {
        *self = Clock { left: self.read(running, now), since: now };
    }

    /// How much of this turn is left over, if the mover says that they took only `thought`.
    pub(crate) fn lag(&self, thought: Millis, now: Millis) -> Millis {
        now.saturating_sub(self.since).saturating_sub(thought)
    }

    /// Charges for a move that was made `lag` ago, and says whether it came in time.
    pub(crate) fn punch(&mut self, mover: Side, lag: Millis, control: TimeControl, now: Millis) -> bool {
        *self = Clock { left: self.read(Some(mover), now - lag), since: now };
        let in_time = self.left[mover] > 0;
        if in_time {
            self.left[mover] += Millis::from(control.increment) * 1000;
        }
        in_time
    }

    /// When `running` has no time left.
    pub(crate) fn flag_falls(&self, running: Side) -> Millis {
        self.since + self.left[running]
    }
}
