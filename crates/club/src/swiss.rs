//! Pairing a round of a Swiss, as the cheapest perfect matching among those who have not met.

use std::{cmp::Reverse, collections::HashSet};

use merels_rules::{BySide, Side};
use mwmatching::{Matching, SENTINEL};

use crate::{Status, Tournament};

/// The costs of a pair, the worst first: one of them would have a colour three times running or three times more than
/// the other colour; each squared half point between them; one would not get the colour that is due; both are in the
/// same half of their score group. Each step between them in [`order`] costs 1.
const BAD_COLOUR: i32 = 50_000_000;
const SCORE_GAP: i32 = 20_000;
const UNDUE_COLOUR: i32 = 1000;
const SAME_HALF: i32 = 20;
/// No pair costs more.
const HIGHEST_COST: i32 = 100_000_000;

/// How many neighbours in the order each player is first offered. The whole graph of a large field would take seconds.
const FIRST_REACH: usize = 16;

#[derive(Default)]
struct History {
    half_points: i32,
    /// 1 for each White and -1 for each Black.
    colours: Vec<i32>,
    met: HashSet<usize>,
    had_bye: bool,
}

impl History {
    /// How much they are due White, or below zero Black. At 4 or more the other colour would be a bad one.
    fn due(&self) -> i32 {
        let surplus: i32 = self.colours.iter().sum();
        match self.colours[..] {
            _ if surplus.abs() > 1 => -3 * surplus,
            [.., before, last] if before == last => -4 * last,
            [.., last] if surplus == 0 => -last,
            _ => -2 * surplus,
        }
    }
}

fn histories(tournament: &Tournament) -> Vec<History> {
    let mut histories: Vec<History> = tournament.entrants.iter().map(|_| History::default()).collect();
    for (history, half_points) in histories.iter_mut().zip(tournament.half_points()) {
        history.half_points = half_points as i32;
    }
    for board in tournament.boards() {
        for (side, colour) in [(Side::White, 1), (Side::Black, -1)] {
            histories[board.entrants[side]].colours.push(colour);
            histories[board.entrants[side]].met.insert(board.entrants[!side]);
        }
    }
    tournament
        .rounds
        .iter()
        .filter_map(|round| round.bye)
        .for_each(|number| histories[number].had_bye = true);
    histories
}

/// Those who play, by score, each with whether they are in the lower half of their score group. The halves are
/// shuffled together, so that each player stands beside their natural opponent.
fn order(tournament: &Tournament, histories: &[History]) -> Vec<(usize, bool)> {
    let entrants = &tournament.entrants;
    let mut playing: Vec<usize> =
        (0..entrants.len()).filter(|&number| entrants[number].status == Status::Playing).collect();
    playing.sort_by_key(|&number| Reverse((histories[number].half_points, entrants[number].seed)));
    let groups = playing.chunk_by(|&one, &other| histories[one].half_points == histories[other].half_points);
    let mut order = Vec::new();
    for group in groups {
        let (upper, lower) = group.split_at(group.len() / 2);
        for (index, &number) in lower.iter().enumerate() {
            order.extend(upper.get(index).map(|&number| (number, false)).into_iter().chain([(number, true)]));
        }
    }
    order
}

fn colour_cost(one: &History, other: &History) -> i32 {
    let (one, other) = (one.due(), other.due());
    match one.abs().min(other.abs()) {
        _ if one * other <= 0 => 0,
        4.. => BAD_COLOUR,
        need => need * UNDUE_COLOUR,
    }
}

/// For each place in the order, that of its opponent. With an odd number, the place after the last is the bye.
fn matching(order: &[(usize, bool)], histories: &[History], reach: usize) -> Option<Vec<usize>> {
    let mut edges = Vec::new();
    for (place, &(number, half)) in order.iter().enumerate() {
        let one = &histories[number];
        for (far, &(opponent, other_half)) in order.iter().enumerate().skip(place + 1).take(reach) {
            let other = &histories[opponent];
            let gap = SCORE_GAP * (one.half_points - other.half_points).pow(2);
            let cost = colour_cost(one, other)
                + gap
                + SAME_HALF * i32::from(half == other_half)
                + (far - place) as i32;
            edges.extend((!one.met.contains(&opponent)).then_some((place, far, HIGHEST_COST - cost)));
        }
        // The bye goes to the lowest who can take it.
        let cost = SCORE_GAP * (one.half_points + 2).pow(2) + 2 * (order.len() - place) as i32;
        edges.extend((order.len() % 2 == 1 && !one.had_bye).then_some((
            place,
            order.len(),
            HIGHEST_COST - cost,
        )));
    }
    let mates = Matching::new(edges).max_cardinality().solve();
    (mates.len() >= order.len() && !mates.contains(&SENTINEL)).then_some(mates)
}

/// The boards of the next round from the top down, and its bye; `None` if someone would meet twice or get a second bye.
pub fn pair(tournament: &Tournament) -> Option<(Vec<BySide<usize>>, Option<usize>)> {
    let histories = histories(tournament);
    let order = order(tournament, &histories);
    let mut reach = FIRST_REACH;
    let (pairs, mates) = loop {
        let found = matching(&order, &histories, reach).map(|mates| {
            let places = (0..order.len()).filter(|&place| (place..order.len()).contains(&mates[place]));
            (places.map(|place| (order[place].0, order[mates[place]].0)).collect::<Vec<_>>(), mates)
        });
        let is_fair =
            |&(one, other): &(usize, usize)| colour_cost(&histories[one], &histories[other]) < BAD_COLOUR;
        if reach >= order.len() || found.as_ref().is_some_and(|(pairs, _)| pairs.iter().all(is_fair)) {
            break found?;
        }
        reach *= 3;
    };
    let seat = |(board, (upper, lower)): (usize, (usize, usize))| {
        let claim = |number: usize| 2 * histories[number].due();
        let upper_has_white = claim(upper) + i32::from(board % 2 == 0) > claim(lower);
        if upper_has_white {
            BySide { white: upper, black: lower }
        } else {
            BySide { white: lower, black: upper }
        }
    };
    Some((
        pairs.into_iter().enumerate().map(seat).collect(),
        mates.get(order.len()).map(|&place| order[place].0),
    ))
}
