//! Tags and positions, as they stand in a line.

use crate::words::{is_gap, plain};

/// The name in `[Name …`, and the text after it.
pub fn tag_name(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start();
    let length = inside.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?;
    inside.starts_with(|c: char| c.is_ascii_alphabetic()).then(|| inside.split_at(length))
}

/// The name and value of `[Name "value"]`, and the text after it. Quotes in the value need no backslash.
pub fn quoted_tag(text: &str) -> Option<(&str, String, &str)> {
    let (name, rest) = tag_name(text)?;
    let mut chars = rest.trim_start().strip_prefix(|c| plain(c) == '"')?.chars();
    let mut value = String::new();
    loop {
        let c = chars.next()?;
        if c == '\\' && chars.as_str().starts_with(['\\', '"']) {
            value.extend(chars.next());
        } else if let Some(rest) =
            (plain(c) == '"').then(|| chars.as_str().trim_start().strip_prefix(']')).flatten()
        {
            return Some((name, value, rest));
        } else {
            value.push(c);
        }
    }
}

/// The position that a line holds alone, in our notation or Sanmill's.
pub fn bare_position(line: &str) -> Option<&str> {
    let labelled = line.split_at_checked(3).filter(|(label, _)| label.eq_ignore_ascii_case("fen"));
    let text = labelled.map_or(line, |(_, rest)| rest).trim_matches(|c| is_gap(c) || c == ':');
    let board = text.split(char::is_whitespace).next()?;
    let is_board = board.chars().all(|c| "WBwb.…O@*X/".contains(c));
    (is_board && board.len() > 8 && board.matches('/').count() >= 2).then_some(text)
}
