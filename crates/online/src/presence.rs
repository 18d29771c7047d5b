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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Presence {
    connections: BySide<u32>,
    last_seen: BySide<Millis>,
    pub watchers: u32,
    pub turn_began: Millis,
    pub reactions: BySide<Option<Reacted>>,
    quiet_until: BySide<Millis>,
}

impl Presence {
    /// Nobody is here yet, and nobody has been away.
    pub fn since(now: Millis) -> Presence {
        Presence { last_seen: BySide::from_fn(|_| now), turn_began: now, ..Presence::default() }
    }

    /// Counts any absence from now.
    pub fn excuse(&mut self, now: Millis) {
        (self.last_seen, self.turn_began) = (BySide::from_fn(|_| now), now);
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
        *self.count(seat) += 1;
    }

    pub fn leave(&mut self, seat: Option<Side>, now: Millis) {
        *self.count(seat) -= 1;
        if let Some(side) = seat {
            self.last_seen[side] = now;
        }
    }

    /// How long until a side that is away counts as gone for good; `None` while it is here.
    pub fn gone_in(&self, side: Side, now: Millis) -> Option<Millis> {
        (self.connections[side] == 0).then(|| (self.last_seen[side] + CLAIM_AFTER).saturating_sub(now))
    }

    fn count(&mut self, seat: Option<Side>) -> &mut u32 {
        seat.map_or(&mut self.watchers, |side| &mut self.connections[side])
    }
}
