//! `merels analyse`.

use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::Args;
use merels_api::Sentence;
use merels_coach::{Analysis, Coach, Merit};
use merels_engine::Knowledge;
use merels_rules::{Game, Move, Rules};
use serde::Serialize;

use crate::{
    diagram::diagram,
    options::{PositionOption, ProofOption, RulesOption},
    wording::say,
};

/// How many plies of each line are printed as text.
const SHOWN_PLIES: usize = 10;

/// Say what a position and its best moves are worth
#[derive(Args)]
#[command(alias = "analyze")]
pub struct Analyse {
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    position: PositionOption,
    /// Moves to play first, as in: d6 d2 b4
    moves: Vec<String>,
    /// How many of the best moves to list
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
    lines: u16,
    /// List every legal move
    #[arg(long, conflicts_with = "lines")]
    all: bool,
    /// How many positions to search
    #[arg(long, default_value_t = 2_000_000)]
    nodes: u64,
    #[command(flatten)]
    proof: ProofOption,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    rules: Rules,
    position: String,
    #[serde(flatten)]
    analysis: &'a Analysis,
}

impl Analyse {
    pub fn run(self) -> Result<()> {
        let game = self.game()?;
        let lines = if self.all { usize::MAX } else { self.lines.into() };
        let analysis = self.proof.with(|tables| {
            Ok(Coach::new(Knowledge::embedded()).with_tables(tables).analyse(&game, self.nodes, lines))
        })?;
        let text = if self.json {
            let report =
                Report { rules: *game.rules(), position: game.position().to_string(), analysis: &analysis };
            serde_json::to_string(&report)?
        } else {
            describe(&game, &analysis)?
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }

    fn game(&self) -> Result<Game> {
        let rules = self.rules.read()?;
        let words = self.moves.iter().flat_map(|text| text.split([' ', ','])).filter(|word| !word.is_empty());
        let moves: Vec<Move> = words
            .map(str::parse)
            .collect::<Result<_, _>>()
            .context("bad moves (a position goes after --position)")?;
        Ok(Game::replay(rules, self.position.read(&rules)?, moves)?)
    }
}

fn describe(game: &Game, analysis: &Analysis) -> Result<String> {
    let mut text = diagram(game.rules(), game.position());
    text += &match game.ending() {
        Some(ending) => ending.to_string(),
        None => format!("{} to move: {}\n", game.position().turn(), analysis.evaluation),
    };
    for line in &analysis.lines {
        let moves: Vec<String> = line.moves.iter().take(SHOWN_PLIES).map(Move::to_string).collect();
        let row = format!("\n{:8}  {:32}  {}", moves[0], line.evaluation.to_string(), moves[1..].join(" "));
        text += row.trim_end();
    }
    if let Some(best) = analysis.lines.first()
        && let Some(merit) = Merit::of(game, &best.moves)
    {
        text += &format!("\n\n{}", say(&Sentence::of_merit(merit, best.moves[0]))?);
    }
    Ok(text)
}
