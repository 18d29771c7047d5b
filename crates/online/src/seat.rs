//! Who holds a side, and how a seat changes hands.

use merels_rules::{BySide, Side};
use serde::{Deserialize, Deserializer, Serialize};

use crate::{LONGEST_NAME, Rating, Room, tidy_name};

/// A claim to a side: a secret, a player of the server's, or both.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Seat {
    /// The hash of the secret.
    key: Option<String>,
    #[serde(deserialize_with = "stored_name")]
    pub name: Option<String>,
    /// The player's id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// Whether it goes to the next who joins, for as long as its holder has done nothing.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub provisional: bool,
    /// The player's rating before a rated game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating_change: Option<i16>,
}

impl Seat {
    /// The claim of a secret with this hash.
    pub fn new(key: String, name: Option<&str>) -> Seat {
        Seat { key: Some(key), name: name.and_then(|name| tidy_name(name, LONGEST_NAME)), ..Seat::default() }
    }

    /// This claim as also made by a player, whose own name it then bears.
    #[must_use]
    pub fn of_player(self, id: &str, name: Option<&str>) -> Seat {
        Seat { player: Some(id.to_owned()), name: name.map(str::to_owned), ..self }
    }

    pub(crate) fn unrated(self) -> Seat {
        Seat { rating: None, rating_change: None, ..self }
    }

    pub fn is_same_player(&self, other: &Seat) -> bool {
        self.key.is_some() && self.key == other.key || self.player.is_some() && self.player == other.player
    }
}

fn stored_name<'de, D: Deserializer<'de>>(stored: D) -> Result<Option<String>, D::Error> {
    Ok(Option::<String>::deserialize(stored)?.and_then(|name| tidy_name(&name, LONGEST_NAME)))
}

impl Room {
    pub fn seats(&self) -> &BySide<Option<Seat>> {
        &self.seats
    }

    /// The seats that players of the server hold.
    pub fn players_mut(&mut self) -> impl Iterator<Item = (Side, &mut Seat)> {
        let BySide { white, black } = &mut self.seats;
        let seats = Side::BOTH.into_iter().zip([white, black]);
        seats.filter_map(|(side, seat)| Some((side, seat.as_mut().filter(|seat| seat.player.is_some())?)))
    }

    /// The id of the player who holds a side.
    pub fn player(&self, side: Side) -> Option<&str> {
        self.seats[side].as_ref()?.player.as_deref()
    }

    /// The ids of the players who hold its seats.
    pub fn players(&self) -> impl Iterator<Item = String> {
        Side::BOTH.into_iter().filter_map(|side| self.player(side).map(str::to_owned))
    }

    pub fn has_both_players(&self) -> bool {
        self.seats.white.is_some() && self.seats.black.is_some()
    }

    /// Whether whoever joins next may get a seat.
    pub fn has_seat_to_give(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.seats[side].as_ref().is_none_or(|seat| seat.provisional))
    }

    /// The side that a claim holds. Its secret counts before its player.
    pub fn side_of(&self, claim: &Seat) -> Option<Side> {
        let side = |holds: &dyn Fn(&Seat) -> bool| {
            Side::BOTH.into_iter().find(|&side| self.seats[side].as_ref().is_some_and(holds))
        };
        side(&|seat| seat.key.is_some() && seat.key == claim.key)
            .or_else(|| side(&|seat| seat.is_same_player(claim)))
    }

    /// The room after someone has joined with this claim; `None` if nothing changes.
    pub fn seating(&self, claim: &Seat) -> Option<Room> {
        let mut room = self.clone();
        match self.side_of(claim) {
            _ if self.contest.outcome.is_some() => return None,
            Some(side) => room.greet(side, claim),
            None => room.give_seat(self.free_side(claim)?, claim),
        }
        (room != *self).then_some(room)
    }

    /// Takes a side from its holder, and gives it to another.
    pub fn give_seat(&mut self, side: Side, claim: &Seat) {
        self.fixture.iter_mut().for_each(|fixture| fixture.arrived[side] = false);
        let has_moved = self.contest.moves.len() > self.given;
        if self.seats[side].replace(claim.clone()).is_none() && self.contest.clock.is_some() && has_moved {
            self.awaited = Some(!side);
        }
    }

    /// A new seat takes a secret, and in a rated game also a player.
    fn free_side(&self, claim: &Seat) -> Option<Side> {
        let sides = [self.first, !self.first];
        let empty = sides.into_iter().find(|&side| self.seats[side].is_none());
        let provisional =
            || sides.into_iter().find(|&side| self.seats[side].as_ref().is_some_and(|seat| seat.provisional));
        empty
            .or_else(provisional)
            .filter(|_| claim.key.is_some() && (claim.player.is_some() || !self.terms.rated))
    }

    /// Takes note of who now holds a side's secret. A rated game stays with its players, and nobody has both sides.
    fn greet(&mut self, side: Side, claim: &Seat) {
        let may_pass =
            !self.terms.rated && claim.player.is_some() && self.player(!side) != claim.player.as_deref();
        self.fixture.iter_mut().for_each(|fixture| fixture.arrived[side] = true);
        let Some(seat) = &mut self.seats[side] else { return };
        seat.provisional &= claim.provisional;
        if may_pass {
            (seat.player, seat.name) = (claim.player.clone(), claim.name.clone());
        } else if seat.player.is_none() && claim.name.is_some() {
            seat.name.clone_from(&claim.name);
        }
    }
}
