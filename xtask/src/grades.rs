//! `cargo xtask grades`: how well practical grades serve games between levels 2 to 5.

use std::{collections::BTreeMap, time::Instant};

use anyhow::Result;
use clap::Args;
use fastrand::Rng;
use merels_coach::{Assessment, Coach, Grade, Graded};
use merels_engine::Knowledge;
use merels_rules::{Game, Move, Position, Rules, Side};
use rayon::prelude::*;

use crate::games;

const MOST_PLIES: usize = 200;

/// Grade fresh games between levels 2 to 5, with no tables, and count what a learner is told
#[derive(Args)]
pub struct Grades {
    #[arg(long, default_value = "twelve")]
    rules: Rules,
    #[arg(long, default_value_t = 1000)]
    games: u64,
    /// The first game's seed
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Whether the side to move can capture by force within so many of its turns, by plain minimax.
fn can_capture(rules: &Rules, position: &Position, turns: u8) -> bool {
    let forces = |mv: Move| {
        let after = position.play(rules, mv);
        let replies = after.legal_moves(rules);
        !replies.is_empty()
            && replies.into_iter().all(|reply| can_capture(rules, &after.play(rules, reply), turns - 1))
    };
    position.legal_moves(rules).into_iter().any(|mv| mv.capture.is_some() || turns > 1 && forces(mv))
}

/// Whether a move allows a capture when another allows none for two turns, with material within one piece.
fn gives_away(rules: &Rules, before: &Position, played: Move) -> bool {
    let allows = |mv, turns| can_capture(rules, &before.play(rules, mv), turns);
    before.material(Side::White).abs_diff(before.material(Side::Black)) <= 1
        && allows(played, 1)
        && before.legal_moves(rules).into_iter().any(|other| !allows(other, 2))
}

fn reason(graded: &Graded) -> Option<String> {
    Some(serde_json::json!(graded.lapse.as_ref()?.fault?)["fault"].as_str()?.to_owned())
}

fn mean(values: impl Iterator<Item = impl Into<f64>>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value.into(), count + 1.0));
    sum / count
}

impl Grades {
    pub fn run(self) -> Result<()> {
        let play = |seed| games::between_levels(2..=5, self.rules, MOST_PLIES, &mut Rng::with_seed(seed));
        let games: Vec<Game> = (self.seed..self.seed + self.games).into_par_iter().map(play).collect();
        let started = Instant::now();
        let assessed: Vec<Assessment> =
            games.par_iter().map(|game| Coach::new(Knowledge::embedded()).assess(game)).collect();
        let each = started.elapsed() * rayon::current_num_threads() as u32 / self.games as u32;
        let both = || games.iter().zip(&assessed);
        let plies = || {
            both().flat_map(|(game, assessment)| {
                assessment.moves.iter().enumerate().map(move |(ply, graded)| (game, ply, graded))
            })
        };
        let marks = || plies().map(|(_, _, graded)| graded).filter(|graded| graded.grade > Grade::Good);
        let percent = |name: &str, share: f64| println!("{name}: {:.1}%", 100.0 * share);

        let told = both().filter_map(|(game, assessment)| {
            let loser = !game.ending()?.winner?;
            let is_lesson = |graded: &Graded| {
                graded.side == loser && graded.grade >= Grade::Mistake && reason(graded).is_some()
            };
            Some(assessment.moves.iter().any(is_lesson))
        });
        percent("Losers who are given a mistake with a reason", mean(told));
        let given = plies()
            .filter(|&(game, ply, _)| gives_away(game.rules(), &game.positions()[ply], game.moves()[ply]));
        percent(
            "Marked, of moves that needlessly allow a capture",
            mean(given.map(|(_, _, graded)| graded.grade > Grade::Good)),
        );
        percent("Marks that have a reason", mean(marks().map(|graded| reason(graded).is_some())));
        let errors =
            plies().filter(|&(game, ply, _)| game.positions()[ply].is_placing()).map(|(game, _, graded)| {
                let winner = game.ending().and_then(|ending| ending.winner);
                (graded.chance - winner.map_or(0.5, |winner| f32::from(winner == Side::White))).powi(2)
            });
        println!("Squared error while placing: {:.4}", mean(errors));
        let a_game = |count: usize| count as f64 / self.games as f64;
        print!("A game has {:.1} moves, of which", a_game(plies().count()));
        for grade in [Grade::Great, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder] {
            print!(
                " {:.2} {grade:?}",
                a_game(plies().filter(|(_, _, graded)| graded.grade == grade).count())
            );
        }
        let mut reasons = BTreeMap::new();
        marks().filter_map(reason).for_each(|reason| *reasons.entry(reason).or_insert(0) += 1);
        println!(
            "\nReasons: {reasons:?}\nStrength: {:.0} on average. Time: {each:.0?} a game",
            mean(assessed.iter().map(|it| it.strength.0))
        );
        Ok(())
    }
}
