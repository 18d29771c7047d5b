//! Lines to tags, comments and phrases.

use crate::{
    MOST_BYTES, Problem,
    error::{At, excerpt},
    header,
    phrase::{Kind, Phrase},
    split::Splitter,
    tags::{bare_position, quoted_tag, tag_name},
    token::Token,
    vocabulary,
    words::{self, first_word, is_gap, plain},
};

/// Reads lines in order, and hands their tokens to a [`Splitter`].
#[derive(Default)]
pub struct Lexer {
    pub games: Splitter,
    line: usize,
    after_blank_line: bool,
    /// Whether a semicolon of this line has parted its cells, so that the others do too.
    in_table: bool,
    /// A comment whose closing brace has yet to come.
    comment: Option<At<String>>,
    phrase: Phrase,
    scratch: Vec<Token>,
}

impl Lexer {
    pub fn read_line(&mut self, number: usize, text: &str) {
        (self.line, self.in_table) = (number, false);
        let line = text.trim();
        if self.after_blank_line && self.comment.is_some() && quoted_tag(line).is_some() {
            self.abandon_comment();
        }
        let mut rest = if self.comment.is_some() { self.comment(line, line) } else { self.line_start(line) };
        while !rest.is_empty() {
            rest = self.token(line, rest.trim_start_matches(is_gap));
        }
        self.end_phrase(line);
        self.after_blank_line = line.is_empty();
    }

    /// Counts a line that cannot be read at all.
    pub fn refuse_line(&mut self, number: usize, problem: Problem) {
        (self.line, self.comment) = (number, None);
        self.push(Token::Bad(Box::new(problem)), 0);
    }

    pub fn finish(&mut self) {
        self.abandon_comment();
        self.games.finish();
    }

    /// Hands on a token that belongs to no phrase, and took this many bytes.
    fn push(&mut self, token: Token, bytes: usize) {
        self.games.push(At { line: self.line, what: token });
        self.games.count_bytes(self.line, bytes);
    }

    fn end_phrase(&mut self, line: &str) {
        self.phrase.end(At { line: self.line, what: line }, self.after_blank_line, &mut self.games);
    }

    /// Adds to the phrase what stands in `line` from the start of `text` to the start of `rest`.
    fn add<'a>(&mut self, kind: Kind, line: &str, text: &str, rest: &'a str) -> &'a str {
        self.phrase.add(kind, line, line.len() - text.len()..line.len() - rest.len());
        rest
    }

    /// Takes what has a meaning only at the start of a line: an escape, a position or a bullet.
    fn line_start<'a>(&mut self, line: &'a str) -> &'a str {
        if line.starts_with('%') {
            return "";
        }
        if let Some(position) = bare_position(line) {
            self.push(Token::Tag(Box::new(("FEN".to_owned(), position.to_owned()))), line.len());
            return "";
        }
        let item = line.strip_prefix(|c| matches!(plain(c), '-' | '*' | '>'));
        let item = item.and_then(|rest| rest.strip_prefix(' '));
        item.filter(|item| item.starts_with(char::is_alphanumeric)).unwrap_or(line)
    }

    /// Takes one token or word from `text`, which is the end of `line`, and gives the text after it.
    fn token<'a>(&mut self, line: &str, text: &'a str) -> &'a str {
        let (token, rest) = match text.as_bytes().first() {
            None => return text,
            Some(b'{') => {
                self.comment = Some(At { line: self.line, what: String::new() });
                return self.comment(line, text);
            }
            Some(b'[') => return self.square_brackets(line, text),
            Some(b';') => return self.semicolon(line, text),
            Some(b'(') => (Token::Open, &text[1..]),
            Some(b')') => (Token::Close, &text[1..]),
            Some(b'*') if !text[1..].starts_with(|c: char| c == '*' || c.is_alphabetic()) => {
                (Token::End(None), &text[1..])
            }
            Some(_) => match words::result(text) {
                Some((result, rest)) => (Token::End(Some(result)), rest),
                None => return self.word(line, text),
            },
        };
        let closes_variation =
            token == Token::Close && !self.phrase.is_in_brackets() && self.games.is_in_variation();
        if closes_variation {
            self.end_phrase(line);
        }
        let ends_game =
            matches!(token, Token::End(_)) && !self.phrase.is_in_brackets() && !self.phrase.has_words();
        self.add(Kind::Notation(token), line, text, rest);
        if closes_variation || ends_game {
            self.end_phrase(line);
        }
        rest
    }

    fn word<'a>(&mut self, line: &str, text: &'a str) -> &'a str {
        let (word, rest) = text.split_at(first_word(text).len());
        let span = line.len() - text.len()..line.len() - rest.len();
        if words::is_figure(word) {
            self.phrase.add(Kind::Figure, line, span);
        } else if words::notation(word.trim_matches('*'), &mut self.scratch).is_some() {
            self.phrase.add_notation(&mut self.scratch, line, span);
        } else if word.contains(|c: char| c.is_alphanumeric() || c == char::REPLACEMENT_CHARACTER) {
            let after = first_word(rest.trim_start_matches(is_gap));
            let term = vocabulary::term(self.phrase.last_word(line), word, after);
            self.phrase.add(term.map_or(Kind::Word, Kind::Term), line, span);
        }
        rest
    }

    /// A semicolon opens a comment, as in PGN, unless it stands between cells or moves.
    fn semicolon<'a>(&mut self, line: &str, text: &'a str) -> &'a str {
        let rest = &text[1..];
        self.in_table = self.in_table || self.phrase.has_words() || !self.opens_comment(line, rest);
        if self.in_table {
            return rest;
        }
        self.add(Kind::Notation(Token::Comment(rest.to_owned())), line, text, "")
    }

    /// Whether the first semicolon of `line`, which `rest` follows, opens a comment.
    fn opens_comment(&mut self, line: &str, rest: &str) -> bool {
        let before = &line[..line.len() - rest.len() - 1];
        if words::is_figure(before) {
            return false;
        }
        let is_spaced = before.is_empty() || before.ends_with(char::is_whitespace);
        let (cell, is_only) = rest.split_once(';').map_or((rest, true), |(cell, _)| (cell, false));
        let mut cell_words = cell.split(is_gap).filter(|word| !word.is_empty()).peekable();
        let next_number =
            self.phrase.move_number().or(self.games.move_number()).map(|last| last.saturating_add(1));
        let goes_on = cell_words.peek().and_then(|word| words::notation(word, &mut self.scratch)).is_some()
            && self.scratch.first() == next_number.map(Token::MoveNumber).as_ref();
        let has_words = cell_words.any(|word| {
            let word = word.trim_matches(['(', ')']);
            words::notation(word, &mut self.scratch).is_none()
                && !words::is_figure(word)
                && vocabulary::term("", word, "").is_none()
        });
        let is_pgn = self.games.has_tags() && is_only && is_spaced && self.phrase.plies() != 1;
        (before.is_empty() || !goes_on) && (has_words && (is_only || is_spaced) || is_pgn)
    }

    fn square_brackets<'a>(&mut self, line: &str, text: &'a str) -> &'a str {
        let unquoted =
            || text[1..].split_once(']').filter(|(inside, _)| !inside.contains(|c| plain(c) == '"'));
        let tag = |name: &str, value| Token::Tag(Box::new((name.to_owned(), value)));
        let (token, rest) = if let Some((name, value, rest)) = quoted_tag(text) {
            (tag(name, value), rest)
        } else if let Some((inside, rest)) = unquoted() {
            let is_above_moves = !self.games.has_moves() && self.phrase.plies() == 0;
            match tag_name(text).filter(|_| is_above_moves) {
                Some((name, _)) if header::is_known(name) => {
                    let value = inside.trim_start()[name.len()..].trim_matches([' ', ':', '=', '\'']);
                    (tag(name, value.to_owned()), rest)
                }
                _ => {
                    let text_token = if is_above_moves { Token::Prose } else { Token::Comment };
                    return self.add(Kind::Notation(text_token(inside.to_owned())), line, text, rest);
                }
            }
        } else {
            (Token::Bad(Box::new(Problem::Tag { text: excerpt(text) })), "")
        };
        self.end_phrase(line);
        self.push(token, text.len() - rest.len());
        rest
    }

    /// Goes on with the open comment, from its brace or from the start of a later line.
    fn comment<'a>(&mut self, line: &str, text: &'a str) -> &'a str {
        let Some(mut comment) = self.comment.take() else { return text };
        let is_new = comment.what.is_empty();
        let body = &text[usize::from(is_new)..];
        let (inside, rest) = body.split_once('}').map_or((body, None), |(inside, rest)| (inside, Some(rest)));
        if comment.what.len() <= MOST_BYTES {
            comment.what.extend([" ", inside]);
        }
        match rest {
            Some(rest) if is_new => {
                return self.add(Kind::Notation(Token::Comment(comment.what)), line, text, rest);
            }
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
