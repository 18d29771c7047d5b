//! Who is connected to a game, and what they have said. None of it is stored.

use merels_rules::{BySide, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Millis, Refused};

/// After a player has been gone this long from a timed game, the other may claim it.
pub const CLAIM_AFTER: Millis = 60_000;

/// The least time between two reactions of one player.
const REACTION_PAUSE: Millis = 3000;

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Reaction {
    Hello,
    GoodLuck,
    GoodMove,
    Oops,
    Thanks,
    GoodGame,
}

/// A player's latest reaction. Its number tells it from an earlier one of the same kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Reacted {
    pub what: Reaction,
    pub number: u32,
}

/// How many connections a game has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attendance {
    players: BySide<u32>,
    watchers: u32,
}

impl Attendance {
    fn count(&mut self, seat: Option<Side>) -> &mut u32 {
        seat.map_or(&mut self.watchers, |side| &mut self.players[side])
    }

    #[must_use]
    pub fn and(self, other: Attendance) -> Attendance {
        let players = BySide::from_fn(|side| self.players[side] + other.players[side]);
        Attendance { players, watchers: self.watchers + other.watchers }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Presence {
    /// Those on this process, and on all others.
    pub here: Attendance,
    elsewhere: Attendance,
    last_seen: BySide<Millis>,
    /// Until then the clock of a player who is away does not run, since the server may have dropped them.
    pub grace_ends: Millis,
    pub turn_began: Millis,
    pub reactions: BySide<Option<Reacted>>,
    quiet_until: BySide<Millis>,
}

impl Presence {
    /// Nobody is here yet, and nobody has been away.
    pub fn since(now: Millis) -> Presence {
        Presence { last_seen: BySide::from_fn(|_| now), turn_began: now, ..Presence::default() }
    }

    /// Counts no absence before this moment.
    pub fn excuse(&mut self, until: Millis) {
        self.last_seen = self.last_seen.map(|seen| seen.max(until));
    }

    pub fn react(&mut self, side: Side, what: Reaction, now: Millis) -> Result<(), Refused> {
        if now < self.quiet_until[side] {
            return Err(Refused::TooFast);
        }
        let number = self.reactions[side].map_or(1, |last| last.number + 1);
        (self.reactions[side], self.quiet_until[side]) =
            (Some(Reacted { what, number }), now + REACTION_PAUSE);
        Ok(())
    }

    pub fn arrive(&mut self, seat: Option<Side>) {
        *self.here.count(seat) += 1;
    }

    pub fn leave(&mut self, seat: Option<Side>, now: Millis) {
        *self.here.count(seat) -= 1;
        if let Some(side) = seat {
            self.last_seen[side] = now;
        }
    }

    pub fn set_elsewhere(&mut self, elsewhere: Attendance, now: Millis) {
        for side in Side::BOTH.into_iter().filter(|&side| self.elsewhere.players[side] > 0) {
            self.last_seen[side] = now;
        }
        self.elsewhere = elsewhere;
    }

    pub fn watchers(&self) -> u32 {
        self.here.and(self.elsewhere).watchers
    }

    /// How long until a side that is away counts as gone for good; `None` while it is here.
    pub fn gone_in(&self, side: Side, now: Millis) -> Option<Millis> {
        let is_away = self.here.and(self.elsewhere).players[side] == 0;
        is_away.then(|| (self.last_seen[side] + CLAIM_AFTER).saturating_sub(now))
    }
}
