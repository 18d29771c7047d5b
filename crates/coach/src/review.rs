//! Finding the moves that changed a game's outcome.
//!
//! A game is reviewed from its end. What a played move is worth is then already known from the position after it,
//! so each search only has to ask whether another move was better, and the values of a game always agree with
//! one another: no move improves its maker's outcome.

use std::{iter, ops::Range};

use merels_engine::Outcome;
use merels_rules::{Game, Illegal, Move, Setup, Side};
use serde::Serialize;
use ts_rs::TS;

use crate::{Coach, Evaluation, Explanation, Variation};

/// The nodes for a quick search of the moves that were not played.
const GLANCE_NODES: u64 = 15_000;
/// The nodes for the last position, from which a review starts.
const STUDY_NODES: u64 = 100_000;
/// Closer looks, made in turn for as long as another move may have a better outcome.
const LOOKS: [Look; 2] = [
    Look { doubt: 12..1000, placing: 120_000, moving: 50_000 },
    Look { doubt: 80..999, placing: 700_000, moving: 400_000 },
];
/// The least gain in expected points, in thousandths, for which an estimate marks a move.
const LEAST_GAIN: u16 = 300;
/// Moves whose expected points differ by less than this are as good as each other.
const AS_GOOD: u16 = 50;
/// The plies of a line that are kept, and looked through for a reason.
const LINE_PLIES: usize = 24;
/// The nodes for each search that lengthens a line.
const FOLLOW_NODES: u64 = 3000;

struct Look {
    /// The chances of a better outcome, in thousandths, that earn it.
    doubt: Range<u16>,
    /// Its nodes with pieces in hand, and without.
    placing: u64,
    moving: u64,
}

/// What a move was worth, beside the best one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Judgement {
    /// Who made it.
    pub side: Side,
    /// The move, and the best play after it.
    pub played: Variation,
    /// The best play from before the move, which may begin with it, and the result of that position.
    pub best: Variation,
    /// What was wrong, if the move changed the outcome.
    pub mistake: Option<Mistake>,
}

/// A move that changed the outcome.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Mistake {
    /// How.
    pub change: Change,
    /// Why.
    #[serde(flatten)]
    pub explanation: Explanation,
}

/// How a move changed the outcome for its maker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Change {
    WinToDraw,
    DrawToLoss,
    WinToLoss,
}

impl Change {
    /// The change from one outcome to another, if it is for the worse.
    pub fn between(before: Outcome, after: Outcome) -> Option<Change> {
        match (before, after) {
            (Outcome::Win, Outcome::Draw) => Some(Change::WinToDraw),
            (Outcome::Draw, Outcome::Loss) => Some(Change::DrawToLoss),
            (Outcome::Win, Outcome::Loss) => Some(Change::WinToLoss),
            _ => None,
        }
    }
}

impl Coach<'_> {
    /// Judges every move of a game, from the last to the first.
    pub fn review(&self, game: &Game) -> impl Iterator<Item = Judgement> {
        self.review_knowing(game.clone(), self.best_line(game))
    }

    /// Goes on with a review, given the best line from the last position of `game`.
    pub fn review_knowing(&self, mut game: Game, mut after: Variation) -> impl Iterator<Item = Judgement> {
        iter::from_fn(move || {
            let played = game.undo()?;
            let judgement = self.judge_knowing(&game, played, &after);
            after = judgement.best.clone();
            Some(judgement)
        })
    }

    /// Judges one move from the current position of `game`.
    pub fn judge(&self, game: &Game, played: Move) -> Result<Judgement, Illegal> {
        let mut after = game.clone();
        after.play_on(played)?;
        Ok(self.judge_knowing(game, played, &self.best_line(&after)))
    }

    /// The best play from the current position, and its result.
    pub fn best_line(&self, game: &Game) -> Variation {
        let analysis = self.analyse(game, STUDY_NODES, 1);
        let moves = analysis.lines.into_iter().next().map(|best| best.moves).unwrap_or_default();
        Variation { moves, evaluation: analysis.evaluation }
    }

    /// One step of a review: judges the legal move `played`, given the best line from the position after it.
    fn judge_knowing(&self, game: &Game, played: Move, after: &Variation) -> Judgement {
        let reopened = reopen(game);
        let (game, side) = (reopened.as_ref().unwrap_or(game), game.position().turn());
        let moves = iter::once(played).chain(after.moves.iter().copied()).take(LINE_PLIES).collect();
        let mut played = Variation { moves, evaluation: after.evaluation.earlier() };
        let other = self.best_other(game, &played);
        let evaluation = other
            .as_ref()
            .map_or(played.evaluation, |other| either(side, played.evaluation, other.evaluation));
        let mut best = other
            .filter(|other| other.evaluation.rank(side) > played.evaluation.rank(side))
            .unwrap_or_else(|| played.clone());
        let evaluation = self.evaluation(game, evaluation);
        let before =
            if evaluation.is_proved() && best.moves != played.moves { evaluation } else { best.evaluation };
        let gain = before.chances(side).expected().saturating_sub(played.evaluation.chances(side).expected());
        let change = Change::between(before.outcome(side), played.evaluation.outcome(side));
        let mistake = change.filter(|_| gain >= LEAST_GAIN).map(|change| {
            self.prefer_same_step(game, played.moves[0], &mut best);
            self.prefer_capture(game, &mut played, after);
            self.lengthen(game, &mut played, FOLLOW_NODES);
            self.lengthen(game, &mut best, FOLLOW_NODES);
            Mistake { change, explanation: Explanation::of(game, &played.moves, &best.moves) }
        });
        best.evaluation = evaluation;
        Judgement { side, played, best, mistake }
    }

    /// The best move but the one played, unless there is none or it cannot matter.
    fn best_other(&self, game: &Game, played: &Variation) -> Option<Variation> {
        let side = game.position().turn();
        let outcome = played.evaluation.outcome(side);
        let mut others = game.legal_moves();
        others.retain(|&other| other != played.moves[0]);
        let mut other = self.best_of(game, &others, GLANCE_NODES)?;
        for Look { doubt, placing, moving } in LOOKS {
            let chances = other.evaluation.chances(side);
            let better = if outcome == Outcome::Loss { chances.win + chances.draw } else { chances.win };
            if outcome == Outcome::Win || other.evaluation.is_proved() || !doubt.contains(&better) {
                break;
            }
            other =
                self.best_of(game, &others, if game.position().is_placing() { placing } else { moving })?;
        }
        Some(other)
    }

    /// Where only the capture was wrong, makes the same step with the right capture the better move.
    fn prefer_same_step(&self, game: &Game, played: Move, best: &mut Variation) {
        let side = game.position().turn();
        let mut captures = game.legal_moves();
        captures.retain(|&other| other != played && other.step() == played.step());
        if best.moves[0].step() != played.step()
            && let Some(line) = self.best_of(game, &captures, GLANCE_NODES)
            && line.evaluation.chances(side).expected() + AS_GOOD > best.evaluation.chances(side).expected()
            && line.evaluation.outcome(side) == best.evaluation.outcome(side)
        {
            best.moves = line.moves;
        }
    }

    /// Makes a capture the reply in the line `played`, if that does as well as the line `reply`.
    fn prefer_capture(&self, game: &Game, played: &mut Variation, reply: &Variation) {
        let mut after = game.clone();
        if after.play(played.moves[0]).is_ok() {
            played.moves.splice(1.., self.plainest(&after, reply.clone()).moves);
        }
    }

    /// Plays a line on, so that its point comes into sight. A move of it that is illegal ends it.
    pub(crate) fn lengthen(&self, game: &Game, line: &mut Variation, nodes: u64) {
        let (mut game, start) = (game.clone(), game.moves().len());
        let mut next = line.moves.clone();
        while !next.is_empty()
            && next.iter().all(|&mv| game.play(mv).is_ok())
            && game.moves().len() < start + LINE_PLIES
        {
            let found = self.best_of(&game, &game.legal_moves(), nodes);
            next = found.map(|found| found.moves.into_iter().take(4).collect()).unwrap_or_default();
        }
        line.moves = game.moves()[start..].iter().copied().take(LINE_PLIES).collect();
    }
}

/// The current position as a fresh game, if a record has played on past a draw here.
pub(crate) fn reopen(game: &Game) -> Option<Game> {
    game.ending()?;
    let position = Setup { quiet_plies: 0, ..game.position().into() }.validate(game.rules()).ok()?;
    Some(Game::from_position(*game.rules(), position))
}

/// The result for `side` when it may choose between two.
fn either(side: Side, a: Evaluation, b: Evaluation) -> Evaluation {
    let best = if b.rank(side) > a.rank(side) { b } else { a };
    if a.is_proved() && b.is_proved() || best.is_proved() && best.outcome(side) == Outcome::Win {
        return best;
    }
    let (a, b) = (a.chances(side), b.chances(side));
    Evaluation::estimated(side, a.win.max(b.win), a.loss.min(b.loss))
}
