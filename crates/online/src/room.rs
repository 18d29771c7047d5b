//! One game: its seats, and what everyone is told of it. What players do in it is in `commands.rs`.

use merels_referee::{Conditions, Contest};
use merels_rules::{BySide, Side};
use serde::{Deserialize, Serialize};

use crate::{EndReason, GameEnd, GameState, Millis, Player, Seat, Terms, presence::Presence};

/// The most of a move's time that is put down to the network.
pub const LAG_ALLOWANCE: Millis = 500;
/// How long a clock waits for its players after the server has been down.
pub const RESUME_GRACE: Millis = 10_000;
/// A game has begun once both sides have moved.
const OPENING_PLIES: usize = 2;

/// An online game. It is stored as this JSON, so a change to its shape needs a migration of the database.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub(crate) terms: Terms,
    /// The side that is given out first.
    pub(crate) first: Side,
    pub(crate) seats: BySide<Option<Seat>>,
    /// Whoever moved in a timed game before it had an opponent, until they have been here since. It waits for them.
    pub(crate) awaited: Option<Side>,
    #[serde(flatten)]
    pub(crate) contest: Contest,
    pub(crate) earlier_score: BySide<f32>,
    pub(crate) next: Option<String>,
    #[serde(skip)]
    pub(crate) presence: Presence,
}

impl Room {
    pub fn new(terms: Terms, first: Side, now: Millis) -> Room {
        Room {
            terms,
            first,
            seats: BySide::default(),
            awaited: None,
            contest: Contest::new(&Conditions { time: terms.time, ..Conditions::casual(terms.rules) }),
            earlier_score: BySide::default(),
            next: None,
            presence: Presence::since(now),
        }
    }

    /// A room with both seats taken.
    pub fn between(terms: Terms, players: BySide<Seat>, now: Millis) -> Room {
        Room { seats: players.map(Some), ..Room::new(terms, Side::White, now) }
    }

    /// This room as just read from disk: nobody has been away, and no time has passed.
    #[must_use]
    pub fn resumed(mut self, now: Millis) -> Room {
        self.excuse_delay(now);
        self
    }

    /// Gives the mover this turn's time back and forgives any absence, since the server has kept them from playing.
    pub fn excuse_delay(&mut self, now: Millis) {
        self.presence.excuse(now);
        self.contest.clock.iter_mut().for_each(|clock| clock.restart(now + RESUME_GRACE));
    }

    pub fn outcome(&self) -> Option<GameEnd> {
        self.contest.outcome
    }

    /// The side that this player holds.
    pub fn side_of(&self, player: &Seat) -> Option<Side> {
        let holds = |side: &Side| self.seats[*side].as_ref().is_some_and(|seat| seat.is_same_player(player));
        Side::BOTH.into_iter().find(holds)
    }

    /// The room with a new player in a free seat, or a known one under a new name; `None` if nothing changes.
    pub fn seating(&self, player: &Seat) -> Option<Room> {
        let side = match self.side_of(player) {
            _ if self.contest.outcome.is_some() => None,
            Some(side) => {
                (player.name.is_some() && self.seats[side].as_ref() != Some(player)).then_some(side)
            }
            None => [self.first, !self.first].into_iter().find(|&side| self.seats[side].is_none()),
        }?;
        let mut room = self.clone();
        if room.seats[side].replace(player.clone()).is_none()
            && self.contest.clock.is_some()
            && !self.contest.moves.is_empty()
        {
            room.awaited = Some(!side);
        }
        Some(room)
    }

    /// The player for whom the clocks wait. An open connection is not enough, since it may have died unnoticed.
    pub fn awaited(&self) -> Option<Side> {
        self.awaited
    }

    /// The room after a sign of life from `side`; `None` if nothing changes.
    pub fn hearing_from(&self, side: Side, now: Millis) -> Option<Room> {
        (self.awaited == Some(side)).then(|| {
            let mut room = self.clone();
            room.contest.settle_clock(&self.conditions(), now);
            room.presence.excuse(now);
            Room { awaited: None, ..room }
        })
    }

    pub fn has_both_players(&self) -> bool {
        self.seats.white.is_some() && self.seats.black.is_some()
    }

    /// Counts a connection, a player's or a watcher's. This need not be stored.
    pub fn arrive(&mut self, side: Option<Side>) {
        self.presence.arrive(side);
    }

    /// Undoes an [`arrive`](Room::arrive).
    pub fn leave(&mut self, side: Option<Side>, now: Millis) {
        self.presence.leave(side, now);
    }

    pub fn watchers(&self) -> u32 {
        self.presence.watchers
    }

    /// When [`tick`](Room::tick) will have something to do.
    pub fn deadline(&self) -> Option<Millis> {
        self.contest.deadline(&self.conditions())
    }

    /// The room after the mover's time has run out, if it has.
    pub fn tick(&self, now: Millis) -> Option<Room> {
        Some(Room { contest: self.contest.flag(&self.conditions(), now)?, ..self.clone() })
    }

    /// The rematch that a command has just agreed, with its id: colours are swapped, and the score runs on.
    pub fn rematch_since(&self, before: &Room, now: Millis) -> Option<(String, Room)> {
        let id = self.next.clone().filter(|_| before.next.is_none())?;
        let (seats, score) = (BySide::from_fn(|side| self.seats[!side].clone()), self.score());
        let earlier_score = BySide::from_fn(|side| score[!side]);
        Some((id, Room { seats, earlier_score, ..Room::new(self.terms, Side::White, now) }))
    }

    /// What everyone is told. It holds no secret.
    pub fn state(&self, now: Millis) -> GameState {
        let player = |side: Side| {
            self.seats[side].as_ref().map(|seat| Player {
                name: seat.name.clone(),
                connected: self.presence.gone_in(side, now).is_none(),
                claimable_in: self.claimable_in(side, now),
            })
        };
        GameState {
            rules: self.terms.rules,
            time: self.terms.time,
            players: BySide::from_fn(player),
            moves: self.contest.moves.clone(),
            takebacks: self.contest.takebacks,
            turn: self.contest.turn,
            clock: self.contest.clock.map(|clock| clock.read(self.running(), now)),
            clock_runs_in: self.running().and(self.contest.clock).map(|clock| clock.starts_in(now)),
            awaited: self.awaited,
            can_abort: self.contest.outcome.is_none() && !self.has_begun(),
            offer: self.contest.offer,
            outcome: self.contest.outcome,
            score: self.score(),
            next: self.next.clone(),
            watchers: self.presence.watchers,
        }
    }

    /// Whether both sides have moved, and both know that they have an opponent.
    pub(crate) fn has_begun(&self) -> bool {
        self.contest.moves.len() >= OPENING_PLIES && self.awaited.is_none()
    }

    pub(crate) fn conditions(&self) -> Conditions {
        let clock_from = self.awaited.is_none().then_some(OPENING_PLIES);
        Conditions {
            time: self.terms.time,
            clock_from,
            lag: LAG_ALLOWANCE,
            ..Conditions::casual(self.terms.rules)
        }
    }

    fn running(&self) -> Option<Side> {
        self.contest.running(&self.conditions())
    }

    pub(crate) fn claimable_in(&self, absent: Side, now: Millis) -> Option<Millis> {
        self.running().and(self.presence.gone_in(absent, now))
    }

    fn score(&self) -> BySide<f32> {
        let points = |side: Side| match self.contest.outcome {
            None | Some(GameEnd { reason: EndReason::Aborted, .. }) => 0.0,
            Some(GameEnd { winner: None, .. }) => 0.5,
            Some(GameEnd { winner, .. }) => f32::from(winner == Some(side)),
        };
        BySide::from_fn(|side| self.earlier_score[side] + points(side))
    }
}
