//! Single words: which are notation, and the tokens that they give.

use merels_rules::{Point, Side};

use crate::{
    GameResult, Mark,
    token::{Link, Token},
};

/// The ASCII character that a phone, a word processor or an East Asian keyboard has replaced with `c`.
pub fn plain(c: char) -> char {
    match c {
        _ if c.is_ascii() => c,
        '‐'..='―' | '−' => '-',
        '→' | '➔' => '>',
        '×' | '✕' | '✖' => 'x',
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' => '\'',
        '。' => '.',
        '、' | '•' => ',',
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        _ => c,
    }
}

/// Whether `c` stands between words and means nothing itself.
pub fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(plain(c), ',' | '|' | '"')
}

/// Whether `c` parts the cells of a table.
pub fn is_cell_border(c: char) -> bool {
    matches!(plain(c), '\t' | ',' | '|' | ';')
}

/// The word that `text` opens with.
pub fn first_word(text: &str) -> &str {
    &text[..text.find(|c| is_gap(c) || is_bracket(c)).unwrap_or(text.len())]
}

/// Whether `c` is a token, or opens one, wherever it stands.
pub fn is_bracket(c: char) -> bool {
    matches!(c, '(' | ')' | '{' | '[' | ';')
}

/// Whether a word was probably meant as a move, legal or not: it is short of letters, and one has a digit next.
pub fn is_like_a_move(word: &str) -> bool {
    let letters = word.split(|c: char| !c.is_alphabetic()).map(|run| run.chars().count()).max();
    let mut pairs = word.chars().zip(word.chars().skip(1));
    letters <= Some(3) && pairs.any(|(letter, digit)| letter.is_ascii_alphabetic() && digit.is_ascii_digit())
}

/// Whether a word is a time, a date or a score, such as `1:05`, `12s`, `2026-03-07` or `+0.4`. Two numbers
/// with one dot or dash are left out, since PlayOK writes its moves so.
pub fn is_figure(word: &str) -> bool {
    let is_number = word.trim_end_matches('.').bytes().all(|byte| byte.is_ascii_digit());
    if is_number || !word.starts_with(|c: char| c.is_ascii_digit() || c == '+') {
        return false;
    }
    let digits = word.trim_start_matches('+').trim_end_matches(['.', ':', '-']);
    let bare = ["s", "sec", "m", "min", "am", "pm"].iter().find_map(|unit| digits.strip_suffix(unit));
    let figure = bare.unwrap_or(digits);
    let parts = || figure.split(['.', ':', '/', '-', 'h', 'm']);
    parts().all(|part| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit()))
        && (bare.is_some()
            || word.starts_with('+')
            || figure.contains([':', '/'])
            || parts().count() > 2 && !(figure.contains('.') && figure.contains('-')))
}

/// A result at the start of `text`, and the text after it.
pub fn result(text: &str) -> Option<(GameResult, &str)> {
    fn halves(text: &str) -> Option<(u8, &str)> {
        let scores = [("1/2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];
        scores.into_iter().find_map(|(score, halves)| Some((halves, text.strip_prefix(score)?)))
    }
    let (white, rest) = halves(text)?;
    let (black, rest) =
        halves(rest.trim_start().strip_prefix(|c| matches!(plain(c), '-' | ':'))?.trim_start())?;
    let result = match (white, black) {
        (2, 0) => GameResult::WhiteWins,
        (0, 2) => GameResult::BlackWins,
        (1, 1) => GameResult::Draw,
        _ => return None,
    };
    (!rest.starts_with(char::is_alphanumeric)).then_some((result, rest))
}

/// A number at the start of `bytes`, and the bytes after it.
fn number(bytes: &[u8]) -> (u32, &[u8]) {
    let (digits, rest) = bytes.split_at(bytes.iter().take_while(|byte| byte.is_ascii_digit()).count());
    (
        digits.iter().fold(0, |sum: u32, digit| sum.saturating_mul(10).saturating_add((digit - b'0').into())),
        rest,
    )
}

/// Fills `tokens` with those of a word such as `12.d6-d7xa1!`. Gives `None` if any part of it is no notation.
pub fn notation(word: &str, tokens: &mut Vec<Token>) -> Option<()> {
    let folded: String;
    let mut rest = if word.is_ascii() {
        word.as_bytes()
    } else {
        folded = word.replace('…', "...").chars().map(plain).collect();
        folded.as_bytes()
    };
    tokens.clear();
    while let Some((&first, after)) = rest.split_first() {
        let token;
        (token, rest) = match first.to_ascii_lowercase() {
            file @ b'a'..=b'g' => {
                let (rank, after) = number(after);
                let point = Point::at(file - b'a', u8::try_from(rank.checked_sub(1)?).ok()?)?;
                if matches!(tokens.last(), Some(Token::Point(_))) {
                    tokens.push(Token::Link(Link::Slide));
                }
                (Some(Token::Point(point)), after)
            }
            b'0'..=b'9' => match number(rest) {
                (
                    count,
                    [b'.' | b':', after @ ..]
                    | [b's', b't', after @ ..]
                    | [b'n' | b'r', b'd', after @ ..]
                    | [b't', b'h', after @ ..],
                ) => (Some(Token::MoveNumber(count)), after),
                (count, after) => (Some(Token::Number(count)), after),
            },
            b'$' if after.first().is_some_and(u8::is_ascii_digit) => {
                let (glyph, after) = number(after);
                (Some(Token::Mark(Mark(glyph.try_into().ok()?))), after)
            }
            b'!' | b'?' => {
                let (sign, after) =
                    rest.split_at(rest.iter().take_while(|byte| b"!?".contains(byte)).count());
                (Mark::from_sign(str::from_utf8(&sign[..sign.len().min(2)]).ok()?).map(Token::Mark), after)
            }
            b'-' if tokens.is_empty() || after.is_empty() => (Some(Token::Link(Link::Dash)), after),
            b'-' | b'>' => (Some(Token::Link(Link::Slide)), after),
            b'x' => (Some(Token::Link(Link::Capture)), after),
            b':' | b'/' | b'*' | b'+' | b'=' if !after.is_empty() => (Some(Token::Link(Link::Sign)), after),
            b'.' if matches!(tokens.last(), Some(Token::MoveNumber(_))) => {
                (Some(Token::Turn(Side::Black)), after)
            }
            b'.' | b':' | b'/' | b'+' | b'#' | b'\'' | b'`' => (None, after),
            _ => return None,
        };
        tokens.extend(token);
    }
    Some(())
}
