//! Games and moves, judged by what players of their strength go on to score.

use merels_coach::{Strength, practical::Report};
use merels_rules::{BySide, Ending, Move, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Error, GameSpec, Remark, Stop};

/// A game's story.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Assessed {
    /// Of both players, as told from their moves.
    pub strength: Strength,
    /// Whether they are so strong that perfect play leads.
    pub is_expert: bool,
    /// White's expected score at the start, and after each move.
    pub chances: Vec<f32>,
    /// For each move, who made it and what is said of it.
    pub moves: Vec<(Side, Option<Remark>)>,
    pub reports: BySide<Report>,
    /// How the game has ended by the rules, if it has.
    pub ending: Option<Ending>,
}

#[derive(Deserialize, TS)]
pub struct Trial {
    pub game: GameSpec,
    pub tried: Move,
    /// The player's rating.
    pub strength: Strength,
}

/// What comes of a move that a player has tried.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Tried {
    pub remark: Option<Remark>,
    /// Whether it gives up next to nothing.
    pub holds: bool,
    /// Whether it has a fault that this player could have seen, and so is worth stopping them for.
    pub is_plain: bool,
    pub is_expert: bool,
}

pub fn assess(spec: GameSpec, context: &Context, stop: Stop) -> Result<Assessed, Error> {
    let game = spec.replay()?;
    let assessment = context.coach(stop).assess(&game);
    let graded = assessment.moves.iter().zip(game.moves());
    Ok(Assessed {
        strength: assessment.strength,
        is_expert: assessment.strength.is_expert(),
        chances: [assessment.start]
            .into_iter()
            .chain(assessment.moves.iter().map(|graded| graded.chance))
            .collect(),
        moves: graded.map(|(graded, &played)| (graded.side, Remark::on_chances(graded, played))).collect(),
        reports: assessment.reports,
        ending: game.ending(),
    })
}

pub fn grade(Trial { game, tried, strength }: Trial, context: &Context, stop: Stop) -> Result<Tried, Error> {
    let game = game.replay()?;
    game.position().check(game.rules(), tried).map_err(Error::Tried)?;
    let graded = context.coach(stop).grade(&game, tried, strength);
    Ok(Tried {
        remark: Remark::on_chances(&graded, tried),
        holds: graded.holds(),
        is_plain: graded.visible_fault(strength).is_some(),
        is_expert: strength.is_expert(),
    })
}
