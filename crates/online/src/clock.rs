//! A game's clock.

use merels_rules::{BySide, Side};
use serde::{Deserialize, Serialize};

use crate::TimeControl;

/// Milliseconds: a length of time, or a moment counted from any fixed start.
pub type Millis = u64;

/// The most of a move's time that is put down to the network.
pub const LAG_ALLOWANCE: Millis = 500;
/// How long a clock waits for its players after the server has been down.
pub const RESUME_GRACE: Millis = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// Both sides' time when this turn began.
    left: BySide<Millis>,
    /// When it began. This is not stored, so that time while the server is down is charged to nobody.
    #[serde(skip)]
    since: Millis,
}

impl Clock {
    pub fn new(control: TimeControl) -> Clock {
        Clock { left: BySide::from_fn(|_| Millis::from(control.minutes) * 60_000), since: 0 }
    }

    /// Both sides' time, if `running` has been thinking since the turn began.
    pub fn read(&self, running: Option<Side>, now: Millis) -> BySide<Millis> {
        let used = |side: Side| if Some(side) == running { now.saturating_sub(self.since) } else { 0 };
        BySide::from_fn(|side| self.left[side].saturating_sub(used(side)))
    }

    /// Charges `running` up to `now`, and begins a new turn.
    pub fn settle(&mut self, running: Option<Side>, now: Millis) {
        *self = Clock { left: self.read(running, now), since: now };
    }

    /// Charges for a move that its player says took `thought`, and says whether it came in time.
    pub fn punch(&mut self, mover: Side, thought: Option<Millis>, control: TimeControl, now: Millis) -> bool {
        let elapsed = now.saturating_sub(self.since);
        let lag = thought.map_or(0, |thought| elapsed.saturating_sub(thought).min(LAG_ALLOWANCE));
        self.left = self.read(Some(mover), now - lag);
        self.since = now;
        let in_time = self.left[mover] > 0;
        if in_time {
            self.left[mover] += Millis::from(control.increment) * 1000;
        }
        in_time
    }

    /// When `running` has lost, even if a move is on its way.
    pub fn deadline(&self, running: Side) -> Millis {
        self.since + self.left[running] + LAG_ALLOWANCE
    }

    pub fn resume(&mut self, now: Millis) {
        self.since = now + RESUME_GRACE;
    }

    /// How long until it runs.
    pub fn starts_in(&self, now: Millis) -> Millis {
        self.since.saturating_sub(now)
    }
}
