//! What players do in a room.

use merels_rules::{Game, Move, Position, Side};

use crate::{Action, EndReason, Millis, Offer, Order, Proposal, Refused, Room};

/// The longest online game.
pub const MOST_PLIES: usize = 5000;

impl Room {
    /// The room after an order from `side`. `new_id` names the rematch, if this order agrees one.
    pub fn obey(
        &self,
        side: Side,
        order: Order,
        now: Millis,
        new_id: impl FnOnce() -> String,
    ) -> Result<Room, Refused> {
        if (order.ply, order.takebacks) != (self.moves.len(), self.takebacks) {
            return Err(Refused::Stale);
        }
        if let Some(flagged) = self.tick(now) {
            return Ok(flagged);
        }
        let room = self.hearing_from(side, now).unwrap_or_else(|| self.clone());
        match order.action {
            Action::Decline { what } if self.awaits(side, what) => Ok(Room { offer: None, ..room }),
            Action::Offer { what: Proposal::Rematch } if self.awaits(side, Proposal::Rematch) => {
                Ok(Room { offer: None, next: Some(new_id()), ..room })
            }
            Action::Offer { what: Proposal::Rematch } if self.outcome.is_some() && self.next.is_none() => {
                room.with_offer(side, Proposal::Rematch)
            }
            _ if self.outcome.is_some() => Err(Refused::Over),
            Action::Move { r#move, thought } => room.moved(side, r#move, thought.map(Millis::from), now),
            Action::Abort if !room.has_begun() => Ok(room.ended(None, EndReason::Aborted, now)),
            Action::Resign if self.has_both_players() => {
                Ok(room.ended(Some(!side), EndReason::Resignation, now))
            }
            Action::Claim if self.claimable_in(!side, now) == Some(0) => {
                Ok(room.ended(Some(side), EndReason::Abandoned, now))
            }
            Action::Offer { what: Proposal::Draw } if self.awaits(side, Proposal::Draw) => {
                Ok(room.ended(None, EndReason::Agreement, now))
            }
            Action::Offer { what: Proposal::Draw } => room.with_offer(side, Proposal::Draw),
            Action::Offer { what: Proposal::Takeback } if self.awaits(side, Proposal::Takeback) => {
                room.taken_back(!side, now)
            }
            Action::Offer { what: Proposal::Takeback } => {
                self.clone().taken_back(side, now).and(room.with_offer(side, Proposal::Takeback))
            }
            _ => Err(Refused::NotNow),
        }
    }

    fn game(&self) -> Result<Game, Refused> {
        let rules = self.terms.rules;
        Game::replay(rules, Position::start(&rules), self.moves.iter().copied())
            .map_err(|damaged| Refused::Illegal { illegal: damaged.why })
    }

    fn moved(
        mut self,
        side: Side,
        played: Move,
        thought: Option<Millis>,
        now: Millis,
    ) -> Result<Room, Refused> {
        if side != self.turn {
            return Err(Refused::NotYourTurn);
        }
        if self.moves.len() == MOST_PLIES {
            return Err(Refused::TooLong);
        }
        let mut game = self.game()?;
        game.play(played).map_err(|illegal| Refused::Illegal { illegal })?;
        if let (Some(_), Some(clock), Some(control)) = (self.running(), &mut self.clock, self.terms.time)
            && !clock.punch(side, thought, control, now)
        {
            return Ok(self.ended(Some(!side), EndReason::Time, now));
        }
        // A draw that was offered with a move stands until the other side moves.
        let offer = self.offer.filter(|&offer| offer == Offer { by: side, what: Proposal::Draw });
        let room = Room { offer, ..self.at(&game, now) };
        Ok(match game.ending() {
            Some(ending) => room.ended(ending.winner, EndReason::Rules(ending.reason), now),
            None => room,
        })
    }

    /// Takes back the last move of `side`, and any since.
    fn taken_back(self, side: Side, now: Millis) -> Result<Room, Refused> {
        let mut game = self.game()?;
        loop {
            game.undo().ok_or(Refused::NotNow)?;
            if game.position().turn() == side {
                return Ok(Room { takebacks: self.takebacks + 1, ..self.at(&game, now) });
            }
        }
    }

    /// The room as a new turn begins in `game`.
    fn at(mut self, game: &Game, now: Millis) -> Room {
        self.settle_clock(now);
        Room {
            moves: game.moves().to_vec(),
            turn: game.position().turn(),
            offer: None,
            offered: Vec::new(),
            ..self
        }
    }

    fn with_offer(mut self, by: Side, what: Proposal) -> Result<Room, Refused> {
        let offer = Offer { by, what };
        if !self.has_both_players() {
            return Err(Refused::NotNow);
        }
        if self.offered.contains(&offer) {
            return Err(Refused::AlreadyOffered);
        }
        self.offered.push(offer);
        Ok(Room { offer: Some(offer), ..self })
    }
}
