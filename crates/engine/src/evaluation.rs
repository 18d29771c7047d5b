//! What a move is worth, and whether that is proved.

use std::ops;

pub use merels_rules::Outcome;

use crate::score::{self, Score, WIN_LINE, WON};

/// How likely each result is with perfect play, in thousandths. They add up to 1000.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Chances {
    pub win: u16,
    pub draw: u16,
    pub loss: u16,
}

/// The logistic function in thousandths, at log-odds of 0, 0.5, 1 and so on. No estimate reaches 1000.
const LOGISTIC: [i32; 15] = [500, 622, 731, 818, 881, 924, 953, 971, 982, 989, 993, 996, 998, 998, 999];

fn logistic(hundredths: i32) -> u16 {
    let at = |step: i32| LOGISTIC[(step as usize).min(LOGISTIC.len() - 1)];
    let (step, part) = (hundredths.abs() / 50, hundredths.abs() % 50);
    let above = at(step) + (at(step + 1) - at(step)) * part / 50;
    (if hundredths < 0 { 1000 - above } else { above }) as u16
}

impl Chances {
    /// The chances that go with a search's score.
    pub fn of_score(score: Score) -> Chances {
        let (win, loss) = (logistic(score - WIN_LINE), logistic(-score - WIN_LINE));
        Chances { win, draw: 1000 - win - loss, loss }
    }

    /// The likeliest result.
    pub fn likeliest(self) -> Outcome {
        if self.win > self.draw.max(self.loss) {
            Outcome::Win
        } else if self.loss > self.draw {
            Outcome::Loss
        } else {
            Outcome::Draw
        }
    }

    /// The expected points in thousandths, with a draw as half a point.
    pub fn expected(self) -> u16 {
        self.win + self.draw / 2
    }
}

/// The worth of a move to the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoverEvaluation {
    /// Proved by search: it wins against every defence.
    Win {
        /// At most this many plies are left, the move included.
        plies: u16,
    },
    /// Proved by search: it loses against best play.
    Loss {
        /// At most this many plies are left, the move included.
        plies: u16,
    },
    /// Proved, with no distance: from the opening table, or because the move ends the game in a draw.
    Solved(Outcome),
    /// Not proved.
    Estimated(Chances),
}

impl MoverEvaluation {
    pub(crate) fn new(score: Score, solved: Option<Outcome>) -> MoverEvaluation {
        let plies = (WON - score.abs()) as u16;
        match solved {
            _ if score::is_forced(score) && score > 0 => MoverEvaluation::Win { plies },
            _ if score::is_forced(score) => MoverEvaluation::Loss { plies },
            Some(outcome) => MoverEvaluation::Solved(outcome),
            None => MoverEvaluation::Estimated(Chances::of_score(score)),
        }
    }

    /// The result with perfect play, if it is proved.
    pub fn proved(self) -> Option<Outcome> {
        match self {
            MoverEvaluation::Win { .. } => Some(Outcome::Win),
            MoverEvaluation::Loss { .. } => Some(Outcome::Loss),
            MoverEvaluation::Solved(outcome) => Some(outcome),
            MoverEvaluation::Estimated(_) => None,
        }
    }

    /// The chances; a proved result has all 1000.
    pub fn chances(self) -> Chances {
        let sure = |outcome| if self.proved() == Some(outcome) { 1000 } else { 0 };
        match self {
            MoverEvaluation::Estimated(chances) => chances,
            _ => Chances { win: sure(Outcome::Win), draw: sure(Outcome::Draw), loss: sure(Outcome::Loss) },
        }
    }
}

impl ops::Not for MoverEvaluation {
    type Output = MoverEvaluation;

    /// The worth of the same move to the other side.
    fn not(self) -> MoverEvaluation {
        match self {
            MoverEvaluation::Win { plies } => MoverEvaluation::Loss { plies },
            MoverEvaluation::Loss { plies } => MoverEvaluation::Win { plies },
            MoverEvaluation::Solved(outcome) => MoverEvaluation::Solved(!outcome),
            MoverEvaluation::Estimated(Chances { win, draw, loss }) => {
                MoverEvaluation::Estimated(Chances { win: loss, draw, loss: win })
            }
        }
    }
}
