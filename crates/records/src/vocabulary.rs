//! The words in which people spell out moves and head their games.

use merels_rules::Side;

use crate::token::{Link, Token};

const CAPTURES: [&str; 18] = [
    "take",
    "takes",
    "taking",
    "took",
    "capture",
    "captures",
    "capturing",
    "captured",
    "shoot",
    "shoots",
    "shooting",
    "shot",
    "remove",
    "removes",
    "removing",
    "eat",
    "eats",
    "kills",
];
const PLACINGS: [&str; 6] = ["place", "places", "placed", "put", "puts", "drop"];
const FILLERS: [&str; 19] = [
    "move", "moves", "moved", "turn", "ply", "play", "plays", "played", "slide", "slides", "fly", "flies",
    "from", "at", "on", "mill", "sec", "seconds", "min",
];
const GAMES: [&str; 3] = ["game", "round", "match"];
const COUNTS: [&str; 13] = [
    "one", "two", "three", "four", "five", "first", "second", "third", "fourth", "fifth", "next", "new",
    "another",
];

/// A word that is part of a move where it stands among moves, and ordinary text elsewhere.
pub struct Term(pub Option<Token>);

fn is_among(word: &str, known: &[&str]) -> bool {
    let word = word.trim_matches(|c: char| !c.is_alphanumeric());
    known.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// The meaning of `word` between the words `before` and `after` it.
pub fn term(before: &str, word: &str, after: &str) -> Option<Term> {
    let is = |known: &[&str]| is_among(word, known);
    let is_initial = |letter| is(&[letter]) && after.starts_with(char::is_alphabetic);
    let token = if is(&["white"]) || is_initial("w") {
        Some(Token::Turn(Side::White))
    } else if is(&["black"]) || is_initial("b") {
        Some(Token::Turn(Side::Black))
    } else if is(&CAPTURES) {
        Some(Token::Link(Link::Capture))
    } else if is(&["to"]) {
        (!is_among(before, &PLACINGS)).then_some(Token::Link(Link::Slide))
    } else if is(&PLACINGS) || is(&FILLERS) || is(&["and"]) && is_among(after, &CAPTURES) {
        None
    } else {
        return None;
    };
    Some(Term(token))
}

/// Whether a line that opens with these two words heads a game, as `Game 2` and `Second round` do.
pub fn is_heading(first: &str, second: &str) -> bool {
    let is_count = |word: &str| {
        word.trim_start_matches('#').starts_with(|c: char| c.is_ascii_digit()) || is_among(word, &COUNTS)
    };
    is_among(first, &GAMES) && is_count(second) || is_count(first) && is_among(second, &GAMES)
}
