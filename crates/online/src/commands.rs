//! What players do in a room.

use merels_rules::Side;

use crate::{Action, Command, EndReason, Millis, Proposal, Refused, Room};

/// The longest online game.
pub const MOST_PLIES: usize = 5000;

impl Room {
    /// The room after a command from `side`. `new_id` names the rematch, if this command agrees one.
    pub fn apply(
        &self,
        side: Side,
        command: Command,
        now: Millis,
        new_id: impl FnOnce() -> String,
    ) -> Result<Room, Refused> {
        if (command.ply, command.takebacks) != (self.contest.moves.len(), self.contest.takebacks) {
            return Err(Refused::Stale);
        }
        if let Some(flagged) = self.tick(now) {
            return Ok(flagged);
        }
        let mut room = self.hearing_from(side, now).unwrap_or_else(|| self.clone());
        let (contest, conditions) = (room.contest.clone(), &room.conditions());
        let (is_over, has_opponent) = (contest.outcome.is_some(), room.has_both_players());
        let contest = match command.action {
            Action::Decline { what } => contest.decline(side, what)?,
            Action::Offer { what: what @ Proposal::Rematch } if has_opponent && room.next.is_none() => {
                room.next = contest.awaits(side, what).then(new_id);
                contest.offer(conditions, side, what, now)?
            }
            Action::Offer { what: Proposal::Rematch } if !has_opponent => return Err(Refused::NotNow),
            _ if is_over => return Err(Refused::Over),
            Action::Move { .. } if side == contest.turn && contest.moves.len() == MOST_PLIES => {
                return Err(Refused::TooLong);
            }
            Action::Move { r#move, thought } => {
                contest.play(conditions, side, r#move, thought.map(Millis::from), now)?
            }
            Action::Offer { what } if has_opponent => contest.offer(conditions, side, what, now)?,
            Action::Resign if has_opponent => contest.resign(conditions, side, now)?,
            Action::Abort if !room.has_begun() => contest.end(conditions, None, EndReason::Aborted, now),
            Action::Claim if self.claimable_in(!side, now) == Some(0) => {
                contest.end(conditions, Some(side), EndReason::Abandoned, now)
            }
            _ => return Err(Refused::NotNow),
        };
        Ok(Room { awaited: room.awaited.filter(|_| contest.outcome.is_none()), contest, ..room })
    }
}
