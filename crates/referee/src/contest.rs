//! A game between two players.

use merels_rules::{Game, Illegal, Move, Position, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::{Clock, EndReason, GameEnd, Millis, Offer, Proposal, TimeControl};

/// What a contest is played under.
#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    /// The rules.
    pub rules: Rules,
    /// The position before the first move.
    pub start: Position,
    /// How many of the moves were given as an opening. They cannot be taken back.
    pub given: usize,
    /// The clock, if there is one.
    pub time: Option<TimeControl>,
    /// After how many moves the clock runs; `None` while it waits for something else.
    pub clock_from: Option<usize>,
    /// The most of a move's time that is put down to the network.
    pub lag: Millis,
}

impl Conditions {
    /// A game from the empty board, with no clock.
    pub fn casual(rules: Rules) -> Conditions {
        Conditions { rules, start: Position::start(&rules), given: 0, time: None, clock_from: None, lag: 0 }
    }
}

/// Why a player may not do something. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Foul {
    Over,
    NotYourTurn,
    Illegal(Illegal),
    NotNow,
    AlreadyOffered,
}

/// How a game stands. Servers store it as this JSON, so a change to its shape needs a migration.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contest {
    /// The moves that stand.
    pub moves: Vec<Move>,
    /// The side to move after them.
    pub turn: Side,
    /// How often moves have been taken back.
    pub takebacks: u32,
    /// Both sides' time.
    pub clock: Option<Clock>,
    /// The offer that waits for an answer.
    pub offer: Option<Offer>,
    /// The offers made since the last move. None may be made twice.
    pub(crate) offered: Vec<Offer>,
    /// How it has ended, if it has.
    pub outcome: Option<GameEnd>,
}

impl Contest {
    /// A contest in which nobody has moved.
    pub fn new(conditions: &Conditions) -> Contest {
        let game = Game::from_position(conditions.rules, conditions.start);
        Contest::from_game(&game, conditions.time.map(Clock::new))
    }

    /// A contest that has come as far as `game`.
    pub fn from_game(game: &Game, clock: Option<Clock>) -> Contest {
        Contest {
            moves: game.moves().to_vec(),
            turn: game.position().turn(),
            takebacks: 0,
            clock,
            offer: None,
            offered: Vec::new(),
            outcome: game.ending().map(GameEnd::from),
        }
    }

    /// The game that the moves make.
    pub fn game(&self, conditions: &Conditions) -> Result<Game, Foul> {
        Game::replay(conditions.rules, conditions.start, self.moves.iter().copied())
            .map_err(|damaged| Foul::Illegal(damaged.why))
    }

    /// The side whose clock runs.
    pub fn running(&self, conditions: &Conditions) -> Option<Side> {
        let has_started = conditions.clock_from.is_some_and(|plies| self.moves.len() >= plies);
        (self.clock.is_some() && self.outcome.is_none() && has_started).then_some(self.turn)
    }

    /// When the mover has lost on time, even if a move is on its way.
    pub fn deadline(&self, conditions: &Conditions) -> Option<Millis> {
        Some(self.clock?.flag_falls(self.running(conditions)?) + conditions.lag)
    }

    /// The contest after the mover's time has run out, if it has.
    pub fn flag(&self, conditions: &Conditions, now: Millis) -> Option<Contest> {
        let is_late = self.deadline(conditions)? <= now;
        is_late.then(|| self.clone().end(conditions, Some(!self.turn), EndReason::Time, now))
    }

    /// Makes a move, which its player says took `thought`. One that comes too late loses on time.
    pub fn play(
        mut self,
        conditions: &Conditions,
        side: Side,
        played: Move,
        thought: Option<Millis>,
        now: Millis,
    ) -> Result<Contest, Foul> {
        self.goes_on()?;
        if side != self.turn {
            return Err(Foul::NotYourTurn);
        }
        let mut game = self.game(conditions)?;
        game.play(played).map_err(Foul::Illegal)?;
        if let (Some(_), Some(clock), Some(control)) =
            (self.running(conditions), &mut self.clock, conditions.time)
        {
            let lag = thought.map_or(0, |thought| clock.lag(thought, now).min(conditions.lag));
            if !clock.punch(side, lag, control, now) {
                return Ok(self.end(conditions, Some(!side), EndReason::Time, now));
            }
        }
        // A draw that was offered with a move stands until the other side moves.
        let offer = self.offer.filter(|&offer| offer == Offer { by: side, what: Proposal::Draw });
        let contest = self.at(conditions, &game, now);
        Ok(Contest { offer: offer.filter(|_| contest.outcome.is_none()), ..contest })
    }

    /// Takes back the last move of `side` and any since, or with no side just the last. The clocks stay as they are.
    pub fn take_back(
        self,
        conditions: &Conditions,
        side: Option<Side>,
        now: Millis,
    ) -> Result<Contest, Foul> {
        let mut game = self.game(conditions)?;
        while game.moves().len() > conditions.given && game.undo().is_some() {
            if side.is_none_or(|side| game.position().turn() == side) {
                let contest = self.at(conditions, &game, now);
                return Ok(Contest { takebacks: contest.takebacks + 1, outcome: None, ..contest });
            }
        }
        Err(Foul::NotNow)
    }

    /// Gives the game up.
    pub fn resign(self, conditions: &Conditions, side: Side, now: Millis) -> Result<Contest, Foul> {
        self.goes_on()?;
        Ok(self.end(conditions, Some(!side), EndReason::Resignation, now))
    }

    /// Stops the game and its clock.
    #[must_use]
    pub fn end(
        mut self,
        conditions: &Conditions,
        winner: Option<Side>,
        reason: EndReason,
        now: Millis,
    ) -> Contest {
        self.settle_clock(conditions, now);
        Contest { outcome: Some(GameEnd { winner, reason }), offer: None, ..self }
    }

    /// Charges the mover up to `now`, as must be done before the conditions change.
    pub fn settle_clock(&mut self, conditions: &Conditions, now: Millis) {
        let running = self.running(conditions);
        self.clock.iter_mut().for_each(|clock| clock.settle(running, now));
    }

    /// An error once the game is over.
    pub fn goes_on(&self) -> Result<(), Foul> {
        self.outcome.map_or(Ok(()), |_| Err(Foul::Over))
    }

    /// The contest as a new turn begins in `game`.
    fn at(mut self, conditions: &Conditions, game: &Game, now: Millis) -> Contest {
        self.settle_clock(conditions, now);
        Contest { takebacks: self.takebacks, ..Contest::from_game(game, self.clock) }
    }
}
