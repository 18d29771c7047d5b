//! `merels uci`: reads commands, and keeps the game and options between them.

use std::io::{self, BufRead, Read, Write};

use anyhow::{Context, Result, anyhow, bail};
use merels_engine::Knowledge;
use merels_rules::{Game, Move, Position};

use super::{go::Go, settings::Settings, thinking::Thinking};

/// The longest command in bytes, enough for a game of 100,000 plies.
const LONGEST_LINE: u64 = 1 << 20;

struct Session {
    settings: Settings,
    /// `None` after a position was refused, so that nothing is played from the one before.
    game: Option<Game>,
    thinking: Option<Thinking>,
}

pub fn run() -> Result<()> {
    // Read now, so that the first search does not pay for it.
    Knowledge::embedded();
    let settings = Settings::new()?;
    let mut session = Session { game: settings.rules.map(Game::new), settings, thinking: None };
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    while input.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut bytes)? > 0 {
        let line = String::from_utf8_lossy(&bytes);
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        let is_cut = bytes.len() as u64 > LONGEST_LINE && !bytes.ends_with(b"\n");
        let reply = if is_cut {
            input.skip_until(b'\n')?;
            Err(session.refuse_long_line(&words))
        } else {
            session.apply(&words)
        };
        let reply = reply.unwrap_or_else(|error| {
            let no_move = if words.first() == Some(&"go") { "bestmove (none)\n" } else { "" };
            format!("info string error: {error:#}\n{no_move}")
        });
        io::stdout().write_all(reply.as_bytes())?;
        if words == ["quit"] {
            break;
        }
        bytes.clear();
    }
    session.finish();
    Ok(())
}

impl Session {
    /// Carries out a command, and gives the lines that answer it at once.
    fn apply(&mut self, words: &[&str]) -> Result<String> {
        match words {
            [] | ["debug" | "register", ..] => {}
            ["uci"] => {
                let (version, options) = (env!("CARGO_PKG_VERSION"), Settings::declarations());
                return Ok(format!(
                    "id name Merels {version}\nid author the Merels project\n{options}\nuciok\n"
                ));
            }
            ["isready"] => return Ok("readyok\n".to_owned()),
            ["ponderhit"] => self.thinking.iter().for_each(Thinking::ponder_hit),
            ["stop" | "quit"] => self.thinking.iter().for_each(Thinking::stop),
            ["ucinewgame"] => {
                self.finish();
                self.settings.forget();
                self.game = self.settings.rules.map(Game::new);
            }
            ["setoption", "name", rest @ ..] => self.set_option(rest)?,
            ["position", rest @ ..] => {
                self.game = None;
                self.game = Some(self.read_game(rest)?);
            }
            ["go", rest @ ..] => {
                self.finish();
                let game =
                    self.game.clone().context("there is no position to search: the last was refused")?;
                let go = Go::parse(rest, &game)?;
                self.settings.open_tables(game.rules())?;
                self.thinking = Some(Thinking::start(game, go, self.settings.clone())?);
            }
            _ => bail!("{:?} is not a command", words.join(" ")),
        }
        Ok(String::new())
    }

    /// Refuses a command of which `words` are only the start, as it would be refused for any other fault.
    fn refuse_long_line(&mut self, words: &[&str]) -> anyhow::Error {
        match words {
            ["position", ..] => self.game = None,
            ["go", ..] => self.finish(),
            ["setoption", "name", name, ..] if name.eq_ignore_ascii_case("rules") => {
                (self.settings.rules, self.game) = (None, None);
            }
            _ => {}
        }
        anyhow!("a command is longer than {LONGEST_LINE} bytes")
    }

    fn finish(&mut self) {
        if let Some(thinking) = self.thinking.take() {
            thinking.finish();
        }
    }

    fn set_option(&mut self, words: &[&str]) -> Result<()> {
        self.finish();
        let (name, value) = split_at_word(words, "value");
        let before = self.settings.rules;
        let done = self.settings.set(&name.join(" "), &value.join(" "));
        if self.settings.rules != before {
            self.game = self.settings.rules.map(Game::new);
        }
        done
    }

    fn read_game(&self, words: &[&str]) -> Result<Game> {
        let rules = self.settings.rules.context("there are no rules: the last were refused")?;
        let (start, moves) = split_at_word(words, "moves");
        let start = match start {
            ["startpos"] => Position::start(&rules),
            ["fen", fields @ ..] => Position::parse(&fields.join(" "), &rules)?,
            _ => bail!("position needs `startpos` or `fen` and a position, then any `moves`"),
        };
        let moves = moves.iter().map(|text| text.parse()).collect::<Result<Vec<Move>, _>>()?;
        Ok(Game::replay(rules, start, moves)?)
    }
}

/// The words before `keyword` and those after it.
fn split_at_word<'a>(words: &'a [&'a str], keyword: &str) -> (&'a [&'a str], &'a [&'a str]) {
    match words.iter().position(|&word| word == keyword) {
        Some(place) => (&words[..place], &words[place + 1..]),
        None => (words, &[]),
    }
}
