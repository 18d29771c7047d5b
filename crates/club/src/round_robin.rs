//! Pairing a round robin. Those who began it follow the circle method, and late entrants fill the gaps.

use std::collections::HashSet;

use merels_rules::BySide;
use mwmatching::{Matching, SENTINEL};

use crate::Tournament;

/// A pair that the schedule names outweighs any others that could be made instead.
const SCHEDULED: i32 = 100_000;

/// The pairs of places in the field that have yet to meet.
fn unmet(tournament: &Tournament, field: &[usize]) -> Vec<(usize, usize)> {
    let both_ways = |&BySide { white, black }: &BySide<usize>| [(white, black), (black, white)];
    let met: HashSet<(usize, usize)> =
        tournament.boards().flat_map(|board| both_ways(&board.entrants)).collect();
    let pairs = (0..field.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
    pairs.filter(|&(earlier, later)| !met.contains(&(field[earlier], field[later]))).collect()
}

/// How many games each place has left.
fn games_left(unmet: &[(usize, usize)], places: usize) -> Vec<usize> {
    let mut left = vec![0; places];
    unmet.iter().flat_map(|&(earlier, later)| [earlier, later]).for_each(|place| left[place] += 1);
    left
}

/// The fewest rounds in which all could still meet.
pub fn rounds_left(tournament: &Tournament) -> usize {
    let field = tournament.field();
    let unmet = unmet(tournament, &field);
    let busiest = games_left(&unmet, field.len()).into_iter().max().unwrap_or(0);
    busiest.max(unmet.len().div_ceil((field.len() / 2).max(1)))
}

pub fn pair(tournament: &Tournament) -> Vec<BySide<usize>> {
    let (field, round) = (tournament.field(), tournament.rounds.len());
    let (unmet, circle) = (unmet(tournament, &field), (tournament.starters - 1) | 1);
    // The place after the circle's last is its centre, which meets whoever would else meet themselves.
    let is_scheduled = |earlier: usize, later: usize| {
        later <= circle && (earlier + if later == circle { earlier } else { later }) % circle == round
    };
    let left = games_left(&unmet, field.len());
    let weigh = |&(earlier, later): &(usize, usize)| {
        (
            earlier,
            later,
            SCHEDULED * i32::from(is_scheduled(earlier, later)) + (left[earlier] + left[later]) as i32,
        )
    };
    let mates = Matching::new(unmet.iter().map(weigh).collect()).solve();
    let pairs = mates.into_iter().enumerate().filter(|&(place, mate)| mate != SENTINEL && place < mate);
    // By this rule each has White against every second opponent.
    let seat = |(earlier, later): (usize, usize)| {
        let (white, black) = if (earlier + later) % 2 == 1 { (earlier, later) } else { (later, earlier) };
        BySide { white: field[white], black: field[black] }
    };
    pairs.map(seat).collect()
}
