//! What a position's moves come to in practice, beside their value with perfect play.

use merels_engine::{Engine, Opponent};
use merels_rules::{Game, Move, Outcome, Position, Rules, Symmetry};
use serde::Serialize;
use ts_rs::TS;

use crate::{Coach, Strength, practical::Tactics};

/// The opponents whose play stands for that of most people: levels 2 to 5, and those between.
const USUAL: std::ops::RangeInclusive<Opponent> = Opponent::Tortoise..=Opponent::Fox;
/// How often each of them is asked for a move.
const SAMPLES: u64 = 40;

/// A move, with those that differ from it only by a symmetry of the position.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Explored {
    /// Never empty.
    pub moves: Vec<Move>,
    /// How often the ladder's middle opponents play one of them, from 0 to 1. It is counted only while placing.
    pub played: Option<f32>,
    /// What the mover goes on to score between such players.
    pub chance: f32,
    /// If the move is proved to lose, and so is the worth of each reply: how many of those keep the win, and of how many.
    pub resistance: Option<(u32, u32)>,
    /// Whether another move keeps more pieces within two turns.
    #[serde(rename = "dropsPiece")]
    pub drops_piece: bool,
}

impl Explored {
    /// How easy it makes a win: less is more stubborn. Dropping a piece may leave one winning reply, but not one that is
    /// hard to find.
    pub fn meekness(&self) -> (bool, Option<u32>) {
        (self.drops_piece, self.resistance.map(|(winning, _)| winning))
    }
}

impl Coach<'_> {
    /// The legal moves, the best in practice first. In a position that is proved lost, the most stubborn come first.
    pub fn explore(&self, game: &Game) -> Vec<Explored> {
        let (rules, position) = (game.rules(), game.position());
        let usual: Vec<Opponent> =
            Opponent::ALL.iter().copied().filter(|each| USUAL.contains(each)).collect();
        let strength = Strength::from(usual[usual.len() / 2]);
        let asked = usual
            .iter()
            .filter(|_| position.is_placing())
            .flat_map(|&each| (0..SAMPLES).map(move |seed| (each, seed)));
        let choices: Vec<Move> = asked
            .filter_map(|(each, seed)| {
                Engine::new(self.knowledge).choose(game, each, seed + SAMPLES * each as u64)
            })
            .collect();
        let gain = |mv| Tactics::near(rules).gain_by(position, mv);
        let most = game.legal_moves().into_iter().map(gain).max();
        let explored = |moves: Vec<Move>| {
            let (after, times) =
                (position.play(rules, moves[0]), choices.iter().filter(|mv| moves.contains(mv)).count());
            Explored {
                played: (!choices.is_empty()).then(|| times as f32 / choices.len() as f32),
                chance: if game.would_repeat(&after) {
                    0.5
                } else {
                    self.chance(rules, &after, position.turn(), strength)
                },
                resistance: self.winning_replies(rules, &after).filter(|_| after.turn() != position.turn()),
                drops_piece: Some(gain(moves[0])) < most,
                moves,
            }
        };
        let mut rows: Vec<Explored> = alike(game).into_iter().map(explored).collect();
        rows.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        if rows.iter().all(|row| row.resistance.is_some()) {
            rows.sort_by_key(Explored::meekness);
        }
        rows
    }

    /// The outcome for the side to move, if the rules, the opening table or solved tables prove it.
    pub fn proved(&self, rules: &Rules, position: &Position) -> Option<Outcome> {
        let by_rules = position.ending(rules).map(|ending| Outcome::of_ending(ending, position.turn()));
        let by_tables = || Some(self.tables?.evaluation(rules, position)?.outcome(position.turn()));
        by_rules.or_else(|| self.knowledge.solved(rules, position)).or_else(by_tables)
    }

    /// In a won position, how many moves keep the win, and how many there are.
    fn winning_replies(&self, rules: &Rules, position: &Position) -> Option<(u32, u32)> {
        (position.ending(rules).is_none() && self.proved(rules, position)? == Outcome::Win).then_some(())?;
        position.legal_moves(rules).into_iter().try_fold((0, 0), |(winning, all), reply| {
            Some((
                winning + u32::from(self.proved(rules, &position.play(rules, reply))? == Outcome::Loss),
                all + 1,
            ))
        })
    }
}

/// The legal moves, in groups that the position's own symmetries turn into each other.
fn alike(game: &Game) -> Vec<Vec<Move>> {
    let kept = Symmetry::keeping(game.position());
    let images = |mv: Move| {
        let mut images: Vec<Move> = kept.iter().map(|symmetry| symmetry.of_move(mv)).collect();
        images.sort_by_key(Move::to_string);
        images.dedup();
        images
    };
    game.legal_moves().into_iter().filter_map(|mv| Some(images(mv)).filter(|group| group[0] == mv)).collect()
}
