//! Who is winning, and whether that is proved.

use std::fmt;

use merels_engine::{Chances, MoverEvaluation, Outcome};
use merels_rules::{Move, Side};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The result with perfect play. It names its sides, so it reads the same whoever is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Evaluation {
    /// Known from solved tables, the opening table, a forced line or the rules.
    Proved {
        /// `None` for a draw.
        winner: Option<Side>,
        /// The most plies that the win can take, where known.
        plies: Option<u16>,
    },
    /// The engine's belief, in thousandths. The rest is the chance of a draw.
    Estimated {
        /// The chance that White wins.
        white: u16,
        /// The chance that Black wins.
        black: u16,
    },
}

/// Moves for both sides, and what the first of them leads to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Variation {
    /// The moves; none if the game is over.
    pub moves: Vec<Move>,
    /// The result, with plies counted from before the first move.
    #[serde(rename = "prospect")]
    pub evaluation: Evaluation,
}

impl Evaluation {
    /// A proved `outcome` for `side`.
    pub fn proved(side: Side, outcome: Outcome, plies: Option<u16>) -> Evaluation {
        let winner = (outcome != Outcome::Draw).then_some(if outcome == Outcome::Win { side } else { !side });
        Evaluation::Proved { winner, plies: plies.filter(|_| winner.is_some()) }
    }

    pub(crate) fn estimated(side: Side, win: u16, loss: u16) -> Evaluation {
        let (white, black) = if side == Side::White { (win, loss) } else { (loss, win) };
        Evaluation::Estimated { white, black }
    }

    /// The chances of `side`. A proved result has all 1000.
    pub fn chances(self, side: Side) -> Chances {
        let of = |side| match self {
            Evaluation::Proved { winner, .. } => 1000 * u16::from(winner == Some(side)),
            Evaluation::Estimated { white, black } => {
                (if side == Side::White { white } else { black }).min(1000)
            }
        };
        let (win, loss) = (of(side), of(!side));
        Chances { win, draw: 1000u16.saturating_sub(win + loss), loss }
    }

    /// The proved or likeliest result for `side`.
    pub fn outcome(self, side: Side) -> Outcome {
        self.chances(side).likeliest()
    }

    /// Whether the result is proved.
    pub fn is_proved(self) -> bool {
        matches!(self, Evaluation::Proved { .. })
    }

    /// A figure that is higher the better this is for `side`. Quick wins and slow losses come first.
    pub fn rank(self, side: Side) -> i32 {
        let haste = |plies: Option<u16>| 2000 + i32::from(u16::MAX - plies.unwrap_or(u16::MAX));
        match self {
            Evaluation::Proved { winner: Some(winner), plies } if winner == side => haste(plies),
            Evaluation::Proved { winner: Some(_), plies } => -haste(plies),
            _ => self.chances(side).expected().into(),
        }
    }

    /// The same result, seen one ply earlier.
    #[must_use]
    pub fn earlier(self) -> Evaluation {
        match self {
            Evaluation::Proved { winner, plies } => {
                Evaluation::Proved { winner, plies: plies.map(|plies| plies.saturating_add(1)) }
            }
            estimate => estimate,
        }
    }
}

impl Variation {
    /// The engine's line for `side`, which makes its first move.
    pub fn of_engine(side: Side, line: merels_engine::PrincipalVariation) -> Variation {
        let evaluation = match line.evaluation {
            MoverEvaluation::Win { plies } => Evaluation::proved(side, Outcome::Win, Some(plies)),
            MoverEvaluation::Loss { plies } => Evaluation::proved(side, Outcome::Loss, Some(plies)),
            MoverEvaluation::Solved(outcome) => Evaluation::proved(side, outcome, None),
            MoverEvaluation::Estimated(chances) => Evaluation::estimated(side, chances.win, chances.loss),
        };
        Variation { moves: line.moves, evaluation }
    }
}

impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Evaluation::Proved { winner: None, .. } => f.write_str("draw (proved)"),
            Evaluation::Proved { winner: Some(side), plies: None | Some(0) } => {
                write!(f, "{side} wins (proved)")
            }
            Evaluation::Proved { winner: Some(side), plies: Some(1) } => {
                write!(f, "{side} wins in 1 ply (proved)")
            }
            Evaluation::Proved { winner: Some(side), plies: Some(plies) } => {
                write!(f, "{side} wins in {plies} plies (proved)")
            }
            Evaluation::Estimated { .. } => {
                let Chances { win, draw, loss } = self.chances(Side::White);
                let [white, draw, black] = [win, draw, loss].map(|chance| ((chance + 5) / 10).min(99));
                write!(f, "White {white}%, draw {draw}%, Black {black}%")
            }
        }
    }
}
