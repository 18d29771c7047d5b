//! `cargo xtask openings`: the common traps and the course on the forced win, each move proved by solved tables.

mod course;
#[cfg(test)]
mod tests;
mod traps;

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use merels_api::Tablebases;
use merels_coach::Coach;
use merels_engine::Knowledge;
use merels_rules::{Game, Move, Outcome, Preset};
use serde::Serialize;

use crate::workspace;

/// The games that the first player wins by force.
const PRESETS: [Preset; 2] = [Preset::Twelve, Preset::Morabaraba];

/// Remake data/openings.json
#[derive(Args)]
pub struct Openings {
    /// The folder of solved tables
    #[arg(long)]
    tables: PathBuf,
    /// The games between levels 2 to 5 in which traps are sought
    #[arg(long, default_value_t = 100_000)]
    games: u64,
}

/// A line to drill. The learner moves first after `given`.
#[derive(Serialize)]
struct Line {
    kind: Kind,
    given: Vec<Move>,
    turns: Vec<Turn>,
    /// What the learner has at its end, with best play.
    outcome: Outcome,
    /// Of a trap: what its last given move does wrong, a move that avoids it, and how many in a hundred fall for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    trap: Option<Trap>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    /// White wins against Black's most stubborn replies.
    Best,
    /// White wins against Black's likeliest replies.
    Likeliest,
    /// Black resists, and takes the chance when White makes a likely error.
    Resistance,
    Trap,
}

#[derive(Serialize)]
struct Turn {
    /// The move to learn, and the answer to it.
    right: Move,
    reply: Option<Move>,
    /// The other moves that do as well.
    also: Vec<Move>,
    /// What the learner has before it. Any other move does worse or, in a lost position, leaves more winning replies.
    holds: Outcome,
    /// In a lost position: how many replies keep the win, and of how many.
    #[serde(skip_serializing_if = "Option::is_none")]
    resistance: Option<(u32, u32)>,
}

#[derive(Serialize)]
struct Trap {
    reason: merels_api::Sentence,
    better: Move,
    /// What the victim had before.
    had: Outcome,
    percent: u8,
}

fn after(game: &Game, mv: Move) -> Game {
    let mut game = game.clone();
    game.play(mv).expect("the move is legal");
    game
}

/// What the side to move has.
fn outcome(coach: &Coach, game: &Game) -> Result<Outcome> {
    coach.proved(game.rules(), game.position()).context("the tables do not cover the opening")
}

/// The moves that keep what the side to move has.
fn keeping(coach: &Coach, game: &Game) -> Result<Vec<Move>> {
    let held = outcome(coach, game)?;
    let kept =
        |mv| outcome(coach, &after(game, mv)).map(|theirs| (!theirs == held).then_some(mv)).transpose();
    game.legal_moves().into_iter().filter_map(kept).collect()
}

/// The turn in which `right` is to be found, in a position that is not lost.
fn turn(coach: &Coach, game: &Game, right: Move, reply: Option<Move>) -> Result<Turn> {
    let mut also = keeping(coach, game)?;
    also.remove(also.iter().position(|&mv| mv == right).context("the move does not keep the outcome")?);
    Ok(Turn { right, reply, also, holds: outcome(coach, game)?, resistance: None })
}

impl Openings {
    pub fn run(self) -> Result<()> {
        let tables = Tablebases::new(self.tables);
        let coach = Coach::new(Knowledge::embedded()).with_tables(Some(&tables));
        let mut books = Vec::new();
        for rules in PRESETS.map(Preset::rules) {
            let mut lines = course::lines(&coach, rules)?;
            lines.extend(traps::lines(&coach, rules, self.games)?);
            let rows: Vec<String> = lines.iter().map(serde_json::to_string).collect::<Result<_, _>>()?;
            books.push(format!("{{\"rules\":\"{rules}\",\"lines\":[\n{}\n]}}", rows.join(",\n")));
        }
        Ok(workspace::shell()?.write_file("data/openings.json", format!("[{}]\n", books.join(",\n")))?)
    }
}
