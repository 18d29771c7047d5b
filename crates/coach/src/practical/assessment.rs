//! A whole game, judged by practical chances.

use merels_rules::{BySide, Game, Outcome, Side};
use serde::Serialize;
use ts_rs::TS;

use super::{Grade, Graded, Strength};
use crate::Coach;

const MOST_MOMENTS: usize = 3;
/// A move that costs this much counts as about a third accurate.
const ACCURACY_SCALE: f32 = 0.12;
/// The least that a move counts towards accuracy, where the game is long decided.
const LEAST_WEIGHT: f32 = 0.1;

/// Every move of a game, and what they come to for each side.
#[derive(Clone, Debug)]
pub struct Assessment {
    /// Of both players, as told from their moves.
    pub strength: Strength,
    /// White's expected score before the first move.
    pub start: f32,
    /// From the first to the last.
    pub moves: Vec<Graded>,
    /// The story for each side.
    pub reports: BySide<Report>,
}

/// How a game went for one side.
#[derive(Clone, Debug, Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// From 0 to 100, if the side has moved.
    pub accuracy: Option<u8>,
    /// Its costliest moves whose fault it could have seen, in the order of play. Each is the number of moves before it.
    pub moments: Vec<usize>,
    /// Its best find.
    pub find: Option<usize>,
    /// Whether it was proved lost before its first move.
    pub began_lost: bool,
}

impl Coach<'_> {
    /// Grades every move of a game. If it is stopped, the later moves are lacking.
    pub fn assess(&self, game: &Game) -> Assessment {
        let (rules, strength) = (game.rules(), Strength::of(game, self.knowledge));
        let mut before = Game::from_position(*rules, *game.start());
        let grade = |&played| {
            let graded = (!(self.stop)()).then(|| self.grade(&before, played, strength))?;
            before.play_on(played).ok().map(|()| graded)
        };
        let mut moves: Vec<Graded> = game.moves().iter().map_while(grade).collect();
        if let Some(loser) = loser(game, &moves) {
            single_out(&mut moves, loser);
        }
        let report = |side| Report {
            accuracy: accuracy(&moves, side),
            moments: moments(&moves, side, strength),
            find: own(&moves, side).find(|(_, graded)| graded.grade == Grade::Great).map(|(ply, _)| ply),
            began_lost: game
                .positions()
                .iter()
                .find(|position| position.turn() == side)
                .is_some_and(|first| self.knowledge.solved(rules, first) == Some(Outcome::Loss)),
        };
        let reports = BySide::from_fn(report);
        Assessment {
            strength,
            start: self.chance(rules, game.start(), Side::White, strength),
            moves,
            reports,
        }
    }
}

/// Who has lost, or stands to.
fn loser(game: &Game, moves: &[Graded]) -> Option<Side> {
    let by_chances =
        || moves.last().filter(|last| !(0.15..0.85).contains(&last.chance)).map(|last| last.chance);
    match game.ending() {
        Some(ending) => ending.winner.map(|winner| !winner),
        None => by_chances().map(|white| if white < 0.5 { Side::White } else { Side::Black }),
    }
}

/// A game may be lost by small steps. The costliest that has a reason is then the mistake to learn from.
fn single_out(moves: &mut [Graded], loser: Side) {
    let explained = moves.iter_mut().filter(|graded| {
        graded.side == loser && graded.lapse.as_ref().is_some_and(|lapse| lapse.fault.is_some())
    });
    if let Some(worst) = explained.max_by(|a, b| a.cost.total_cmp(&b.cost)) {
        worst.grade = worst.grade.max(Grade::Mistake);
    }
}

fn own(moves: &[Graded], side: Side) -> impl Iterator<Item = (usize, &Graded)> {
    moves.iter().enumerate().filter(move |(_, graded)| graded.side == side)
}

/// The mean over a side's moves, in which those count most that were made while the game was open.
fn accuracy(moves: &[Graded], side: Side) -> Option<u8> {
    let weighed = own(moves, side).map(|(ply, graded)| {
        let before = ply.checked_sub(1).map_or(0.5, |earlier| moves[earlier].chance);
        let weight = (4.0 * before * (1.0 - before)).max(LEAST_WEIGHT);
        (weight * (-graded.cost / ACCURACY_SCALE).exp(), weight)
    });
    let (sum, weights) = weighed.reduce(|a, b| (a.0 + b.0, a.1 + b.1))?;
    Some((100.0 * sum / weights).round() as u8)
}

/// Where no fault lay in plain sight, the one with the shortest line stands in.
fn moments(moves: &[Graded], side: Side, strength: Strength) -> Vec<usize> {
    let mut seen: Vec<_> =
        own(moves, side).filter(|(_, graded)| graded.visible_fault(strength).is_some()).collect();
    seen.sort_by(|(_, a), (_, b)| b.cost.total_cmp(&a.cost));
    let mut plies: Vec<usize> = seen.into_iter().take(MOST_MOMENTS).map(|(ply, _)| ply).collect();
    if plies.is_empty() {
        let explained = own(moves, side).filter_map(|(ply, graded)| {
            graded
                .lapse
                .as_ref()
                .filter(|lapse| lapse.fault.is_some())
                .map(|lapse| (lapse.punishment.len(), ply))
        });
        plies.extend(explained.min().map(|(_, ply)| ply));
    }
    plies.sort_unstable();
    plies
}
