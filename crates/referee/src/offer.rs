//! What one player proposes, and the other accepts or declines.

use merels_rules::Side;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Conditions, Contest, EndReason, Foul, Millis};

/// What can be offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Proposal {
    Draw,
    Takeback,
    Rematch,
}

/// A proposal that waits for its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[allow(missing_docs)]
pub struct Offer {
    pub by: Side,
    pub what: Proposal,
}

impl Contest {
    /// Whether the other side has made this offer to `side`.
    pub fn awaits(&self, side: Side, what: Proposal) -> bool {
        self.offer == Some(Offer { by: !side, what })
    }

    /// Makes an offer, or accepts the same one from the other side. An agreed rematch is the caller's to start.
    pub fn offer(
        mut self,
        conditions: &Conditions,
        by: Side,
        what: Proposal,
        now: Millis,
    ) -> Result<Contest, Foul> {
        match (what, self.outcome, self.awaits(by, what)) {
            (Proposal::Rematch, None, _) => return Err(Foul::NotNow),
            (Proposal::Rematch, Some(_), true) => return Ok(Contest { offer: None, ..self }),
            (Proposal::Draw | Proposal::Takeback, Some(_), _) => return Err(Foul::Over),
            (Proposal::Draw, None, true) => return Ok(self.end(conditions, None, EndReason::Agreement, now)),
            (Proposal::Takeback, None, true) => return self.take_back(conditions, Some(!by), now),
            (Proposal::Takeback, None, false) => drop(self.clone().take_back(conditions, Some(by), now)?),
            (Proposal::Draw | Proposal::Rematch, _, false) => {}
        }
        let offer = Offer { by, what };
        if self.offered.contains(&offer) {
            return Err(Foul::AlreadyOffered);
        }
        self.offered.push(offer);
        Ok(Contest { offer: Some(offer), ..self })
    }

    /// Turns down the other side's offer.
    pub fn decline(self, side: Side, what: Proposal) -> Result<Contest, Foul> {
        match self.outcome {
            _ if self.awaits(side, what) => Ok(Contest { offer: None, ..self }),
            Some(_) => Err(Foul::Over),
            None => Err(Foul::NotNow),
        }
    }
}
