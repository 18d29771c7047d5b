//! Files of records, for the commands that read them.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    iter,
    path::PathBuf,
};

use anyhow::{Context, Result, bail};
use clap::Args;
use merels_records::Record;
use merels_rules::Rules;

#[derive(Args)]
pub struct RecordFile {
    /// The rules of games that do not name their own [default: twelve, or nine if only that fits]
    #[arg(long, value_name = "RULES")]
    rules: Option<String>,
    /// PGN, a Sanmill or PlayOK record, or moves typed by hand; - is standard input
    file: PathBuf,
}

impl RecordFile {
    /// Calls `visit` with each good game and its number. A bad game is reported at once, and makes this
    /// fail after all the others.
    pub fn for_each_game(&self, mut visit: impl FnMut(usize, Record) -> Result<()>) -> Result<()> {
        let rules: Option<Rules> =
            self.rules.as_deref().map(str::parse).transpose().context("bad --rules")?;
        let cannot_read = || format!("cannot read {}", self.file.display());
        let (mut games, mut bad, mut assumed, mut failure) = (0, 0, Vec::new(), Ok(()));
        let text = chars(self.open().with_context(cannot_read)?, &mut failure);
        for game in merels_records::read(text, rules) {
            games += 1;
            let record = match game {
                Ok(record) => record,
                Err(error) => {
                    bad += 1;
                    let guess = error.legal_part.as_ref().filter(|part| part.rules_assumed);
                    let guess = guess.map(|part| format!(" (assuming the rules {})", part.tree.rules()));
                    eprintln!("Game {games}, {error}{}", guess.unwrap_or_default());
                    continue;
                }
            };
            let rules = *record.tree.rules();
            if record.rules_assumed && !assumed.contains(&rules) {
                assumed.push(rules);
                eprintln!("Game {games} names no rules, so {rules} is assumed; --rules chooses others.");
            }
            if let Some(step) = record.unfinished {
                eprintln!(
                    "Game {games} stops before the capture of its last move, {step}, which is left out."
                );
            }
            if let Some(line) = record.garbled {
                eprintln!(
                    "Game {games}, line {line}: some letters are lost, because the text is not in UTF-8; \
                     save the file as UTF-8 to keep them."
                );
            }
            visit(games, record)?;
        }
        failure.with_context(cannot_read)?;
        match (bad, games) {
            (0, _) => Ok(()),
            (_, 1) => bail!("the record could not be read"),
            _ => bail!("{bad} of {games} games could not be read"),
        }
    }

    fn open(&self) -> io::Result<Box<dyn Read>> {
        if self.file.as_os_str() == "-" {
            return Ok(Box::new(io::stdin()));
        }
        let file = File::open(&self.file)?;
        if file.metadata()?.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { Ok(Box::new(file)) }
    }
}

/// The text of `input`. It ends at an error, which is left in `failure`.
fn chars(input: impl Read, failure: &mut io::Result<()>) -> impl Iterator<Item = char> {
    let (mut input, mut decoder, mut ended) =
        (BufReader::new(input), encoding_rs::UTF_8.new_decoder(), false);
    let chunks = iter::from_fn(move || {
        let bytes = (!ended).then(|| input.fill_buf())?.map_err(|error| *failure = Err(error)).ok()?;
        let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len())?);
        ended = bytes.is_empty();
        let (_, read, _) = decoder.decode_to_string(bytes, &mut text, ended);
        input.consume(read);
        Some(text.chars().collect::<Vec<char>>())
    });
    chunks.flatten()
}
