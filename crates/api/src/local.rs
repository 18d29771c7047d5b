//! A game at one screen. The referee is that of online games, but here every offer is accepted, and whatever is
//! taken back can be put back.

use merels_referee::{Clock, Conditions, Contest, EndReason, Foul, GameEnd, Proposal, TimeControl};
use merels_rules::{BySide, Move, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Error, GameSpec, View,
    play::{BadInput, Input, Made, with_room},
};

/// The milliseconds that a player gets on taking back a loss on time.
const REPRIEVE: u32 = 30_000;

/// What changes in a game at one screen, besides its moves.
#[derive(Clone, Serialize, Deserialize, TS)]
pub struct Standing {
    pub outcome: Option<GameEnd>,
    pub clock: Option<LocalClock>,
    /// What has been taken back, the latest last.
    pub undone: Vec<Undone>,
    /// Whether a person has made a move.
    pub begun: bool,
    /// Whether a hint, an undo, the coach or the analysis board was used.
    pub helped: bool,
}

/// A clock that its page runs. All times are in milliseconds.
#[derive(Clone, Copy, Serialize, Deserialize, TS)]
pub struct LocalClock {
    pub control: TimeControl,
    /// Both sides' time when this turn began.
    pub left: BySide<u32>,
    /// What the side whose clock runs has used since.
    pub used: u32,
}

/// What one undo took away.
#[derive(Clone, Serialize, Deserialize, TS)]
pub struct Undone {
    pub moves: Vec<Move>,
    pub pending: Option<Move>,
    pub outcome: Option<GameEnd>,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum LocalAction {
    /// Changes nothing.
    Show,
    /// Sets the clock of a new game, which may be over at once.
    Begin(Option<TimeControl>),
    /// A move, or a part of one, by the side to move.
    Move(Input),
    /// Takes back a resignation or the like, half a move, or the person's last move with the computer's replies.
    Undo,
    Redo,
    /// The person who faces the computer, or else the side to move, gives up.
    Resign,
    /// Both sides have agreed.
    Draw,
    /// Ends the game if the mover's time has run out.
    Flag,
}

#[derive(Deserialize, TS)]
pub struct Act {
    pub game: GameSpec,
    /// How many of the moves were given as a fair start.
    pub given: usize,
    /// The computer's side, if it plays.
    pub computer: Option<Side>,
    pub standing: Standing,
    pub action: LocalAction,
}

/// What came of an [`Act`].
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[allow(clippy::large_enum_variant, reason = "one is made for each call, and written at once")]
pub enum Acted {
    Done(LocalView),
    Refused(BadInput),
    /// There is nothing of the kind to do now.
    NotNow,
}

/// A game at one screen, as it stands.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LocalView {
    pub moves: Vec<Move>,
    pub pending: Option<Move>,
    pub standing: Standing,
    pub view: View,
    /// The side whose clock runs.
    pub running: Option<Side>,
    /// Who would resign, or offer a draw.
    pub actor: Side,
    pub can_undo: bool,
}

#[derive(Clone)]
struct Local {
    conditions: Conditions,
    contest: Contest,
    pending: Option<Move>,
    computer: Option<Side>,
    standing: Standing,
}

impl Act {
    pub fn answer(self) -> Result<Acted, Error> {
        let Act { game: spec, given, computer, standing, action } = self;
        let game = if matches!(action, LocalAction::Move(_)) { with_room(&spec)? } else { spec.replay()? };
        let time = match action {
            LocalAction::Begin(time) => time,
            _ => standing.clock.map(|clock| clock.control),
        };
        let clock_from = Some(given.saturating_add(1));
        let conditions =
            Conditions { rules: spec.rules, start: *game.start(), given, time, clock_from, lag: 0 };
        let clock = standing.clock.map(|clock| Clock::showing(clock.left.map(Into::into)));
        let mut contest = Contest::from_game(&game, clock.or(time.map(Clock::new)));
        contest.outcome = standing.outcome.or(contest.outcome);
        contest.settle_clock(&conditions, standing.clock.map_or(0, |clock| clock.used.into()));
        contest.clock.iter_mut().for_each(|clock| clock.restart(0));
        let local = Local { conditions, contest, pending: spec.pending, computer, standing };
        let after = match action {
            LocalAction::Show | LocalAction::Begin(_) => Ok(local),
            LocalAction::Move(input) => match input.read(&game, spec.pending) {
                Ok(made) => local.make(made),
                Err(bad) => return Ok(Acted::Refused(bad)),
            },
            LocalAction::Undo => local.undo(),
            LocalAction::Redo => local.redo(),
            LocalAction::Resign => local.conclude(|contest, side| contest.resign(&conditions, side, 0)),
            LocalAction::Draw => local.conclude(|contest, side| {
                contest.offer(&conditions, side, Proposal::Draw, 0)?.offer(
                    &conditions,
                    !side,
                    Proposal::Draw,
                    0,
                )
            }),
            LocalAction::Flag => {
                local.conclude(|contest, _| contest.flag(&conditions, 0).ok_or(Foul::NotNow))
            }
        };
        Ok(after.and_then(Local::view).map_or(Acted::NotNow, Acted::Done))
    }
}

/// The clock has been read up to now, which is the moment 0 in all that follows.
impl Local {
    fn actor(&self) -> Side {
        self.computer.map_or(self.contest.turn, |computer| !computer)
    }

    fn make(mut self, made: Made) -> Result<Local, Foul> {
        let mover = self.contest.turn;
        self.contest.goes_on()?;
        (self.contest, self.pending) = match made {
            Made::Whole(played) => (self.contest.play(&self.conditions, mover, played, None, 0)?, None),
            Made::Pending(step) => (self.contest, Some(step)),
        };
        self.standing.undone.clear();
        self.standing.begun |= Some(mover) != self.computer;
        Ok(self)
    }

    fn conclude(mut self, end: impl FnOnce(Contest, Side) -> Result<Contest, Foul>) -> Result<Local, Foul> {
        self.contest = end(self.contest.clone(), self.actor())?;
        self.standing.undone.clear();
        Ok(self)
    }

    fn undo(mut self) -> Result<Local, Foul> {
        let before = self.contest.clone();
        let (pending, outcome) = (self.pending, before.outcome);
        match outcome.map(|end| end.reason) {
            None | Some(EndReason::Rules(_)) if pending.is_some() => self.pending = None,
            None | Some(EndReason::Rules(_)) => {
                let person = self.computer.map(|computer| !computer);
                self.contest = self.contest.take_back(&self.conditions, person, 0)?;
            }
            Some(reason) => {
                self.contest.outcome = None;
                if reason == EndReason::Time {
                    self.set_movers_time(REPRIEVE);
                }
            }
        }
        let moves = before.moves[self.contest.moves.len()..].to_vec();
        self.standing.undone.push(Undone { moves, pending, outcome });
        self.standing.helped = true;
        Ok(self)
    }

    fn redo(mut self) -> Result<Local, Foul> {
        let Undone { moves, pending, outcome } = self.standing.undone.pop().ok_or(Foul::NotNow)?;
        self.contest.moves.extend(moves);
        let game = self.contest.game(&self.conditions)?;
        if let Some(step) = pending {
            game.position().check_step(game.rules(), step).map_err(Foul::Illegal)?;
        }
        (self.contest, self.pending) = (Contest::from_game(&game, self.contest.clock), pending);
        self.contest.outcome = outcome;
        if outcome.is_some_and(|end| end.reason == EndReason::Time) {
            self.set_movers_time(0);
        }
        Ok(self)
    }

    fn set_movers_time(&mut self, time: u32) {
        if let Some(clock) = &mut self.contest.clock {
            let mut left = clock.read(None, 0);
            left[self.contest.turn] = time.into();
            *clock = Clock::showing(left);
        }
    }

    fn view(self) -> Result<LocalView, Foul> {
        let (can_undo, actor) = (self.clone().undo().is_ok(), self.actor());
        let Local { conditions, contest, pending, standing, .. } = self;
        let left = contest.clock.map(|clock| clock.read(None, 0).map(|ms| ms.try_into().unwrap_or(u32::MAX)));
        let clock = conditions.time.zip(left).map(|(control, left)| LocalClock { control, left, used: 0 });
        Ok(LocalView {
            view: View::new(&contest.game(&conditions)?, pending.map(Move::step)),
            running: contest.running(&conditions),
            standing: Standing { outcome: contest.outcome, clock, ..standing },
            moves: contest.moves,
            pending,
            actor,
            can_undo,
        })
    }
}
