//! `merels show`.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use clap::Args;
use merels_records::{GameResult, Record};
use merels_rules::{Move, Reason, Rules};
use serde::Serialize;

use crate::{diagram::diagram, record_file::RecordFile};

/// Replay the games in a record, and show how each stands at its end
#[derive(Args)]
pub struct Show {
    #[command(flatten)]
    games: RecordFile,
    /// Print one JSON object a line for each game
    #[arg(long)]
    json: bool,
    /// Print each game as clean PGN, with its comments and variations
    #[arg(long, conflicts_with = "json")]
    pgn: bool,
}

#[derive(Serialize)]
struct Replayed<'a> {
    rules: Rules,
    rules_assumed: bool,
    start: String,
    moves: &'a [Move],
    position: String,
    legal: Vec<Move>,
    result: &'static str,
    reason: Option<Reason>,
    recorded_result: Option<GameResult>,
}

impl Show {
    pub fn run(self) -> Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        let shown = self.games.for_each_game(|number, record| match (self.json, self.pgn) {
            (true, _) => write_json(&mut out, &record),
            (_, true) => Ok(writeln!(out, "{record}")?),
            _ => write_text(&mut out, number, &record),
        });
        out.flush()?;
        shown
    }
}

fn write_json(out: &mut impl Write, record: &Record) -> Result<()> {
    let game = record.game();
    let replayed = Replayed {
        rules: *game.rules(),
        rules_assumed: record.rules_assumed,
        start: game.start().to_string(),
        moves: game.moves(),
        position: game.position().to_string(),
        legal: game.legal_moves(),
        result: game.ending().map_or("*", |ending| ending.result()),
        reason: game.ending().map(|ending| ending.reason),
        recorded_result: record.result,
    };
    Ok(writeln!(out, "{}", serde_json::to_string(&replayed)?)?)
}

fn write_text(out: &mut impl Write, number: usize, record: &Record) -> Result<()> {
    let game = record.game();
    let name =
        |side| record.tag(side).filter(|&name| name != "?").unwrap_or(side).replace(char::is_control, " ");
    writeln!(out, "Game {number}: {} against {}, rules {}", name("White"), name("Black"), game.rules())?;
    let (mut number, mut column) = (0, 0);
    for (_, node) in record.tree.main_line() {
        let mut text = format!("{} ", node.played);
        if node.number != number {
            number = node.number;
            text =
                format!("{number}.{} {text}", if node.side == merels_rules::Side::White { "" } else { ".." });
            if column > 56 {
                column = 0;
                writeln!(out)?;
            }
        }
        column += text.len();
        write!(out, "{text}")?;
    }
    writeln!(out, "\n\n{}Position: {}", diagram(game.rules(), game.position()), game.position())?;
    match game.ending() {
        Some(ending) => writeln!(out, "{ending}")?,
        None => writeln!(out, "{} to move", game.position().turn())?,
    }
    if let Some(result) = record.result {
        writeln!(out, "Recorded result: {}", result.text())?;
    }
    Ok(writeln!(out)?)
}
