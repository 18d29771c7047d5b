//! Lines to tokens. This is where moves are told from titles, notes and other text around them.

use crate::{
    MOST_BYTES, Problem,
    error::{At, excerpt},
    split::Splitter,
    words::{self, Token, is_bracket, is_gap, is_like_a_move, plain},
};

/// Reads lines in order, and hands their tokens to a [`Splitter`].
#[derive(Default)]
pub struct Lexer {
    pub games: Splitter,
    line: usize,
    after_blank_line: bool,
    /// A comment whose closing brace has yet to come.
    comment: Option<At<String>>,
    scratch: Vec<Token>,
}

impl Lexer {
    pub fn read_line(&mut self, text: &str) {
        self.line += 1;
        let text = text.trim();
        if self.after_blank_line && self.comment.is_some() && quoted_tag(text).is_some() {
            self.abandon_comment();
        }
        self.after_blank_line = text.is_empty();
        let mut rest = if self.comment.is_some() { self.comment(text) } else { self.line_start(text) };
        while !rest.is_empty() {
            let before = rest.len();
            rest = self.token(rest.trim_start_matches(is_gap));
            self.games.count_bytes(self.line, before - rest.len());
        }
    }

    /// Counts a line that cannot be read at all.
    pub fn refuse_line(&mut self, problem: Problem) {
        self.line += 1;
        self.comment = None;
        self.refuse(problem);
    }

    pub fn finish(&mut self) {
        self.abandon_comment();
        self.games.finish();
    }

    fn push(&mut self, token: Token) {
        self.games.push(At { line: self.line, what: token });
    }

    fn refuse(&mut self, problem: Problem) {
        self.push(Token::Bad(Box::new(problem)));
    }

    /// Takes what has a meaning only at the start of a line: an escape, a position or a bullet.
    fn line_start<'a>(&mut self, text: &'a str) -> &'a str {
        if text.starts_with('%') {
            return "";
        }
        if let Some(position) = bare_position(text) {
            self.push(Token::Tag(Box::new(("FEN".to_owned(), position.to_owned()))));
            return "";
        }
        let item =
            text.strip_prefix(|c| matches!(plain(c), '-' | '*')).and_then(|rest| rest.strip_prefix(' '));
        item.filter(|item| item.starts_with(char::is_alphanumeric)).unwrap_or(text)
    }

    /// Takes one token or word, and gives the text after it.
    fn token<'a>(&mut self, text: &'a str) -> &'a str {
        let (token, rest) = match text.as_bytes().first() {
            None => return text,
            Some(b'{') => {
                self.comment = Some(At { line: self.line, what: String::new() });
                return self.comment(&text[1..]);
            }
            Some(b'[') => return self.square_brackets(text),
            Some(b';') => return self.semicolon(&text[1..]),
            Some(b'(') => (Token::Open, &text[1..]),
            Some(b')') => (Token::Close, &text[1..]),
            Some(b'*') if !text.starts_with("**") => (Token::End(None), &text[1..]),
            Some(_) => match words::result(text) {
                Some((result, rest)) => (Token::End(Some(result)), rest),
                None => return self.word(text),
            },
        };
        self.push(token);
        rest
    }

    fn word<'a>(&mut self, text: &'a str) -> &'a str {
        let (word, rest) = text.split_at(text.find(|c| is_gap(c) || is_bracket(c)).unwrap_or(text.len()));
        if words::notation(word.trim_matches('*'), &mut self.scratch).is_some() {
            for what in self.scratch.drain(..) {
                self.games.push(At { line: self.line, what });
            }
        } else if word.contains(char::is_alphanumeric) || self.games.has_moves() && word.contains('\u{fffd}')
        {
            return self.prose(text, word);
        }
        rest
    }

    /// Takes text that opens with `word`, which is no notation. It is a title or a note only if no move can be
    /// lost by that.
    fn prose<'a>(&mut self, text: &'a str, word: &str) -> &'a str {
        let end = text.find(['(', ')', '{', '[']).unwrap_or(text.len());
        let prose = text[..end].trim_end();
        let all_words = || prose.split(is_gap);
        let slip = prose.chars().count() <= 2 || word.starts_with(|c: char| c.is_ascii_digit());
        if is_like_a_move(word) || self.games.has_moves() && (slip || all_words().any(is_like_a_move)) {
            let garbled = word.contains('\u{fffd}');
            self.refuse(if garbled { Problem::NotText } else { Problem::NotAMove { text: excerpt(word) } });
            return &text[end..];
        }
        let length = match self.games.has_moves() {
            true => {
                all_words().next_back().and_then(|last| words::result(last).map(|_| prose.len() - last.len()))
            }
            false => self.moves_after_title(prose),
        };
        let (prose, rest) = text.split_at(length.filter(|&length| length > 0).unwrap_or(end));
        self.push(Token::Prose(prose.to_owned()));
        rest
    }

    /// Where the moves begin in a line such as `Friday: 1. d6 d2`.
    fn moves_after_title(&mut self, text: &str) -> Option<usize> {
        let (mut start, mut points, mut found) = (text.len(), 0, None);
        for word in text.split_inclusive(is_gap).rev() {
            let bare = word.trim_end_matches(is_gap);
            if words::result(bare).is_some() || bare == "*" {
                self.scratch.clear();
            } else if words::notation(bare, &mut self.scratch).is_none() && !is_like_a_move(bare) {
                break;
            }
            start -= word.len();
            points += usize::from(is_like_a_move(bare));
            if points > 0 && self.scratch.first() == Some(&Token::MoveNumber(1)) {
                return Some(start);
            }
            if is_like_a_move(bare) && (points >= 3 || points == 2 && text[..start].trim_end().ends_with(':'))
            {
                found = Some(start);
            }
        }
        found
    }

    /// A semicolon opens a comment, except between moves that were typed with no tags.
    fn semicolon<'a>(&mut self, rest: &'a str) -> &'a str {
        let rest = rest.trim_start_matches(|c| is_gap(c) || c == ';');
        let next = rest.split(|c| is_gap(c) || is_bracket(c)).next().unwrap_or_default();
        if !self.games.has_tags()
            && (is_like_a_move(next) || next.chars().filter(|c| c.is_alphabetic()).count() <= 2)
        {
            return rest;
        }
        self.push(Token::Comment(rest.to_owned()));
        ""
    }

    fn square_brackets<'a>(&mut self, text: &'a str) -> &'a str {
        if let Some((name, value, rest)) = quoted_tag(text) {
            self.push(Token::Tag(Box::new((name.to_owned(), value))));
            return rest;
        }
        match text[1..].split_once(']') {
            Some((inside, rest)) if !inside.contains(|c| plain(c) == '"') => {
                self.push(match tag_name(text).filter(|_| !self.games.has_moves()) {
                    Some((name, _)) => {
                        let value = inside.trim_start()[name.len()..].trim_matches([' ', ':', '=', '\'']);
                        Token::Tag(Box::new((name.to_owned(), value.to_owned())))
                    }
                    None => Token::Comment(inside.to_owned()),
                });
                rest
            }
            _ => {
                self.refuse(Problem::Tag { text: excerpt(text) });
                ""
            }
        }
    }

    /// Goes on with the open comment.
    fn comment<'a>(&mut self, text: &'a str) -> &'a str {
        let Some(mut comment) = self.comment.take() else { return text };
        let (inside, rest) = text.split_once('}').map_or((text, None), |(inside, rest)| (inside, Some(rest)));
        if comment.what.len() <= MOST_BYTES {
            comment.what.extend([" ", inside]);
        }
        match rest {
            Some(_) if comment.what.len() > MOST_BYTES => self.refuse(Problem::TooLong),
            Some(_) if comment.line == self.line => self.push(Token::Comment(comment.what)),
            Some(_) => {
                self.games.count_bytes(comment.line, comment.what.len());
                self.games.push(At { line: comment.line, what: Token::Comment(comment.what) });
            }
            None => self.comment = Some(comment),
        }
        rest.unwrap_or_default()
    }

    fn abandon_comment(&mut self) {
        if let Some(At { line, .. }) = self.comment.take() {
            self.games.push(At { line, what: Token::Bad(Box::new(Problem::OpenComment)) });
        }
    }
}

/// The name in `[Name …`, and the text after it.
fn tag_name(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start();
    let length = inside.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?;
    inside.starts_with(|c: char| c.is_ascii_alphabetic()).then(|| inside.split_at(length))
}

/// The name and value of `[Name "value"]`, and the text after it. Quotes in the value need no backslash.
fn quoted_tag(text: &str) -> Option<(&str, String, &str)> {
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
fn bare_position(line: &str) -> Option<&str> {
    let labelled = line.split_at_checked(3).filter(|(label, _)| label.eq_ignore_ascii_case("fen"));
    let text = labelled.map_or(line, |(_, rest)| rest).trim_matches(|c| is_gap(c) || c == ':');
    let board = text.split(char::is_whitespace).next()?;
    let is_board = board.chars().all(|c| "WBwb.…O@*X/".contains(c));
    (is_board && board.len() > 8 && board.matches('/').count() >= 2).then_some(text)
}
