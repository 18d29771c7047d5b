//! `merels probe`.

use std::io::{self, BufRead, Read, Write};

use anyhow::{Context, Result, ensure};
use clap::Args;
use merels_rules::Position;
use merels_tables::{Error, Prober};

use super::Location;

/// The most bytes in a line. A position takes under 100.
const LONGEST_LINE: u64 = 4096;

/// Give the value of each position on standard input, for the side to move
///
/// Each answer is W, D or L, then the plies to the end where known, or ? if the tables do not cover the position.
/// Blank lines are skipped.
#[derive(Args)]
pub struct Probe {
    #[command(flatten)]
    location: Location,
    /// Follow each value with every move and its value, the best first, separated by tabs
    #[arg(long)]
    moves: bool,
}

impl Probe {
    pub fn run(self) -> Result<()> {
        let tables = self.location.open()?;
        let (mut prober, mut input, mut line) = (tables.prober(), io::stdin().lock(), String::new());
        for number in 1_u64.. {
            line.clear();
            let place = || format!("line {number}");
            let length = input.by_ref().take(LONGEST_LINE + 1).read_line(&mut line).with_context(place)?;
            ensure!(length as u64 <= LONGEST_LINE, "line {number} is longer than {LONGEST_LINE} bytes");
            let text = line.trim_start_matches('\u{feff}').trim();
            if length == 0 {
                break;
            } else if !text.is_empty() {
                let position = Position::parse(text, tables.rules()).with_context(place)?;
                writeln!(io::stdout(), "{}", self.answer(&mut prober, &position)?)?;
            }
        }
        Ok(())
    }

    fn answer(&self, prober: &mut Prober, position: &Position) -> Result<String> {
        let mut fields = match prober.value(position) {
            Err(Error::OutOfScope(_)) => return Ok("?".to_owned()),
            value => vec![value?.to_string()],
        };
        if self.moves {
            fields.extend(
                prober.moves(position)?.iter().map(|valued| format!("{} {}", valued.mv, valued.value)),
            );
        }
        Ok(fields.join("\t"))
    }
}
