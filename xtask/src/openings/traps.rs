//! The early moves by which the ladder's middle opponents most often lose a position that was not lost.

use std::{cmp::Reverse, collections::HashMap};

use anyhow::Result;
use fastrand::Rng;
use merels_api::Sentence;
use merels_coach::{Coach, Fault, practical::Tactics};
use merels_rules::{Game, Move, Outcome, Position, Rules, Symmetry};
use rayon::prelude::*;

use super::{Kind, Line, Trap, after, course, keeping, outcome};
use crate::games;

const PLIES: usize = 8;
const TRAPS: usize = 10;
/// A position met less often than this says too little of how many fall for it.
const LEAST_SEEN: u32 = 40;
/// A move is common if so many in a hundred play it.
const LEAST_PERCENT: u32 = 7;
const MOST_TURNS: usize = 4;

fn key(position: &Position) -> u64 {
    Symmetry::to_canonical(position).position(position).key()
}

/// The trap, if `played` loses a position that was not lost, quietly, and to a short combination.
fn trap(coach: &Coach, game: &Game, played: Move, percent: u8) -> Result<Option<Line>> {
    let (rules, sprung, had) = (game.rules(), after(game, played), outcome(coach, game)?);
    let is_quiet = sprung.position().threats(rules, sprung.position().turn()).is_empty();
    if had == Outcome::Loss || !is_quiet || outcome(coach, &sprung)? != Outcome::Win {
        return Ok(None);
    }
    let turns = course::win(coach, sprung.clone(), |game| course::stubborn_reply(coach, game))?;
    let shown = turns.iter().flat_map(|turn| [Some(turn.right), turn.reply]).flatten();
    let bad: Vec<Move> = [played].into_iter().chain(shown).collect();
    let kept = keeping(coach, game)?;
    let better = coach.explore(game).into_iter().map(|row| row.moves[0]).find(|mv| kept.contains(mv));
    let trap = better.filter(|_| turns.len() <= MOST_TURNS).and_then(|better| {
        let fault = Fault::of(game, &bad, &Tactics::far(rules).line(game.position(), better))?;
        Some(Trap { reason: Sentence::of_fault(fault, played), better, had, percent })
    });
    let line = |trap| Line {
        kind: Kind::Trap,
        given: sprung.moves().to_vec(),
        turns,
        outcome: Outcome::Win,
        trap: Some(trap),
    };
    Ok(trap.map(line))
}

pub fn lines(coach: &Coach, rules: Rules, games: u64) -> Result<Vec<Line>> {
    let play = |seed| games::between_levels(2..=5, rules, PLIES, &mut Rng::with_seed(seed));
    let games: Vec<Game> = (0..games).into_par_iter().map(play).collect();
    // For each position how often it stood, and for each move how often it was made, with a game that has it.
    let (mut seen, mut made) =
        (HashMap::<u64, u32>::new(), HashMap::<(u64, u64), (u32, usize, usize)>::new());
    for (index, game) in games.iter().enumerate() {
        for (ply, pair) in game.positions().windows(2).enumerate() {
            *seen.entry(key(&pair[0])).or_default() += 1;
            made.entry((key(&pair[0]), key(&pair[1]))).or_insert((0, index, ply)).0 += 1;
        }
    }
    made.retain(|(from, _), (times, ..)| {
        seen[from] >= LEAST_SEEN && 100 * *times >= LEAST_PERCENT * seen[from]
    });
    let mut common = Vec::from_iter(made);
    common.sort_by_key(|&(keys, (times, ..))| (Reverse(times), keys));
    let (mut lines, mut used) = (Vec::<Line>::new(), Vec::new());
    for ((from, _), (times, index, ply)) in common {
        let moves = games[index].moves();
        let game = Game::replay(rules, Position::start(&rules), moves[..ply].iter().copied())?;
        if lines.len() < TRAPS
            && !used.contains(&from)
            && let Some(line) = trap(coach, &game, moves[ply], (100 * times / seen[&from]) as u8)?
        {
            used.push(from);
            lines.push(line);
        }
    }
    Ok(lines)
}
