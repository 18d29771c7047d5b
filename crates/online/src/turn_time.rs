//! When a room's turn began, and how that moves when the server has kept its players from playing.

use crate::{Millis, Room};

/// How long a clock waits for its players after the server has been down.
pub const RESUME_GRACE: Millis = 10_000;

impl Room {
    /// The moment from which the mover is charged. It is stored beside the room, and lies ahead during a grace.
    pub fn turn_began(&self) -> Millis {
        self.contest
            .clock
            .filter(|_| self.has_begun())
            .map_or(self.presence.turn_began, |clock| clock.turn_began())
    }

    pub fn begin_turn_at(&mut self, moment: Millis) {
        self.presence.turn_began = moment;
        self.contest.clock.iter_mut().for_each(|clock| clock.restart(moment));
    }

    /// This room as just read from disk: nobody has been away. A turn that would begin after any grace was timed by a
    /// clock that has since been set back.
    #[must_use]
    pub fn resumed(mut self, now: Millis) -> Room {
        self.presence.excuse(now);
        if self.turn_began() > now + 2 * RESUME_GRACE {
            self.excuse_delay(now);
        }
        self
    }

    /// Gives the mover this turn's time back and forgives any absence, since the server has kept them from playing.
    pub fn excuse_delay(&mut self, now: Millis) {
        self.presence.excuse(now);
        (self.presence.turn_began, self.presence.grace_ends) = (now, now + RESUME_GRACE);
        self.contest.clock.iter_mut().for_each(|clock| clock.restart(now + RESUME_GRACE));
    }

    /// Does that for trouble that ended at `moment`, unless this turn began later. All who are told the same moment
    /// come to the same clock, however often they are told.
    pub fn pardon(&mut self, moment: Millis) {
        let is_in_earlier_grace =
            self.turn_began() == self.presence.grace_ends && self.turn_began() < moment + RESUME_GRACE;
        if self.turn_began() < moment || is_in_earlier_grace {
            self.excuse_delay(moment)
        } else {
            self.presence.excuse(moment)
        }
    }

    /// Takes over what has been stored from elsewhere. Who is here stays as it is, and so does any excuse for this turn.
    pub fn catch_up(&mut self, mut stored: Room) {
        let turn = |room: &Room| (room.contest.moves.len(), room.contest.takebacks, room.awaited);
        let began = stored.turn_began().max(if turn(self) == turn(&stored) { self.turn_began() } else { 0 });
        stored.presence = self.presence;
        stored.begin_turn_at(began);
        *self = stored;
    }

    /// Notes a move. During a grace, the next mover's clock waits if they have yet to come back.
    pub(crate) fn pass_turn(&mut self, now: Millis) {
        self.presence.turn_began = now;
        if now < self.presence.grace_ends && self.presence.gone_in(self.contest.turn, now).is_some() {
            self.contest.clock.iter_mut().for_each(|clock| clock.restart(self.presence.grace_ends));
        }
    }
}
