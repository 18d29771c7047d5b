//! What the tags of a game say: its rules, start and result.

use merels_rules::{Move, ParsePositionError, ParseRulesError, Preset, Rules, Setup};

use crate::{
    GameResult, Problem,
    error::{At, excerpt},
    sanmill,
    words::{self, Token},
};

/// Tags that are written from the game itself, and so are not kept as text.
const DERIVED_TAGS: [&str; 6] = ["Rules", "Variant", "FEN", "SetUp", "Result", "PlyCount"];

/// Tags that people type above a game, as in `White: Thandi`.
const TYPED_TAGS: [&str; 8] = ["Event", "Site", "Date", "White", "Black", "Result", "Rules", "Variant"];

pub fn is_derived(name: &str) -> bool {
    DERIVED_TAGS.iter().any(|derived| derived.eq_ignore_ascii_case(name))
}

/// The tags of one game.
pub struct Header(Vec<At<(String, String)>>);

/// A set-up position.
#[derive(Clone, Copy)]
pub struct Start {
    pub setup: Setup,
    /// A move from it that has been made, and has yet to capture.
    pub step: Option<Move>,
}

impl Header {
    /// Takes the tags out of a game's tokens.
    pub fn take(tokens: &mut Vec<At<Token>>) -> Header {
        let (mut tags, mut above_moves) = (Vec::new(), true);
        tokens.retain_mut(|token| {
            above_moves &= !matches!(token.what, Token::Point(_));
            let tag = match &mut token.what {
                Token::Tag(tag) => Some(std::mem::take(&mut **tag)),
                Token::Prose(text) if above_moves => typed_tag(text),
                _ => None,
            };
            tag.map(|what| tags.push(At { line: token.line, what })).is_none()
        });
        Header(tags)
    }

    fn get(&self, name: &str) -> Option<At<&str>> {
        let tag = self.0.iter().find(|tag| tag.what.0.eq_ignore_ascii_case(name))?;
        Some(At { line: tag.line, what: tag.what.1.trim() }).filter(|value| !matches!(value.what, "" | "?"))
    }

    /// The rules that the tags name, or else those `chosen`.
    pub fn rules(&self, chosen: Option<Rules>) -> Result<Option<Rules>, At<Problem>> {
        if let Some(At { line, what: text }) = self.get("Rules") {
            let rules = text.parse().or_else(|error: ParseRulesError| {
                let problem = Problem::Rules { text: excerpt(text), detail: excerpt_of_error(&error) };
                sanmill::preset_named(text).map(Preset::rules).ok_or(At { line, what: problem })
            });
            return rules.map(Some);
        }
        if self.get("Site").is_some_and(|site| site.what.to_ascii_lowercase().contains("playok")) {
            return Ok(Some(Preset::Nine.rules()));
        }
        let Some(At { line, what: name }) = self.get("Variant") else { return Ok(chosen) };
        match sanmill::preset_named(name) {
            // Sanmill once gave this name to Morabaraba too, so a choice stands above it.
            Some(Preset::Twelve) => Ok(Some(chosen.unwrap_or_default())),
            Some(preset) => Ok(Some(preset.rules())),
            None if name.eq_ignore_ascii_case(sanmill::CUSTOM) => Ok(chosen),
            None => Err(At { line, what: Problem::Variant { text: excerpt(name) } }),
        }
    }

    pub fn start(&self) -> Result<Option<At<Start>>, At<Problem>> {
        let Some(At { line, what: text }) = self.get("FEN") else { return Ok(None) };
        read_start(text).map(|what| Some(At { line, what })).map_err(|what| At { line, what })
    }

    pub fn result(&self) -> Option<GameResult> {
        words::result(self.get("Result")?.what).map(|(result, _)| result)
    }

    /// The tags that a record keeps as text.
    pub fn into_kept(self) -> Vec<(String, String)> {
        self.0.into_iter().map(|tag| tag.what).filter(|(name, _)| !is_derived(name)).collect()
    }
}

/// Reads a position in our notation or Sanmill's, without checking that it is possible.
pub fn read_setup(text: &str) -> Result<Setup, Problem> {
    read_start(text).map(|start| start.setup)
}

fn read_start(text: &str) -> Result<Start, Problem> {
    if text.contains(['O', '@', '*']) {
        return sanmill::read_position(text);
    }
    let unreadable = |error: ParsePositionError| Problem::Position {
        text: excerpt(text),
        detail: excerpt_of_error(&error),
    };
    Ok(Start { setup: text.replace('…', "...").parse().map_err(unreadable)?, step: None })
}

/// A message that may quote its input, cut to a length that can be shown.
fn excerpt_of_error(error: &dyn std::error::Error) -> String {
    error.to_string().chars().take(240).collect()
}

fn typed_tag(text: &str) -> Option<(String, String)> {
    let (name, value) = text.split_once(':')?;
    let name = TYPED_TAGS.iter().find(|known| known.eq_ignore_ascii_case(name.trim()))?;
    Some(((*name).to_owned(), value.trim().to_owned()))
}
