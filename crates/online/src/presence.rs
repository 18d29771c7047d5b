//! Who is connected to a game.

use merels_rules::{BySide, Side};

use crate::Millis;

/// After a player has been gone this long from a timed game, the other may claim it.
pub const CLAIM_AFTER: Millis = 60_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Presence {
    connections: BySide<u32>,
    last_seen: BySide<Millis>,
    pub watchers: u32,
}

impl Presence {
    /// Nobody is here yet, and nobody has been away.
    pub fn since(now: Millis) -> Presence {
        Presence { last_seen: BySide::from_fn(|_| now), ..Presence::default() }
    }

    /// Counts any absence from now.
    pub fn excuse(&mut self, now: Millis) {
        self.last_seen = Presence::since(now).last_seen;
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
