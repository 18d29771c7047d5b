//! What only a whole game shows: which of its doubtful lines are moves, and in what order its rows go.

use std::mem;

use crate::{
    Problem,
    error::{At, excerpt},
    token::{Link, Mixed, Token},
    words::{self, is_gap, is_like_a_move},
};

/// The most points above a `1.` that are a title, as the names of two teams can be, and not a game.
pub const MOST_TITLE_POINTS: usize = 2;

/// Leaves no [`Token::Mixed`], and the moves in the order in which they were played.
///
/// The plainest lines of a game are its moves. Where they are numbered, other lines are prose, and the numbers will
/// show if a move is lost by that. Where they are not, a line that could go either way is a fault.
pub fn settle(mut tokens: Vec<At<Token>>) -> Vec<At<Token>> {
    let is_numbered = tokens.iter().any(|token| matches!(token.what, Token::MoveNumber(_)));
    let has_numbered_points =
        is_numbered && tokens.iter().any(|token| matches!(token.what, Token::Number(_)));
    if !tokens.iter().any(is_point) && !has_numbered_points {
        tokens = with_mixed_moves(tokens);
    }
    if is_numbered {
        take_title_points(&mut tokens);
    } else {
        refuse_doubtful_lines(&mut tokens);
    }
    for token in &mut tokens {
        if let Token::Mixed(line) = &mut token.what {
            token.what = Token::Prose(mem::take(&mut line.text));
        }
    }
    in_column_order(tokens)
}

fn is_point(token: &At<Token>) -> bool {
    matches!(token.what, Token::Point(_))
}

/// Takes the moves from lines such as `Ann: d6` and `We played d6 d2 b4`. After the first of them, each must give
/// one move, and its speaker must be another than the last.
fn with_mixed_moves(tokens: Vec<At<Token>>) -> Vec<At<Token>> {
    let (mut settled, mut last_speaker) = (Vec::new(), None);
    for At { line, what: token } in tokens {
        let Token::Mixed(mixed) = token else {
            settled.push(At { line, what: token });
            continue;
        };
        let is_capture = mixed.moves.first() == Some(&Token::Link(Link::Capture));
        let follows = |last: &Option<String>| mixed.plies == 1 && (mixed.speaker != *last || is_capture);
        if !mixed.can_be_moves() || !last_speaker.as_ref().is_none_or(follows) {
            let is_doubtful = last_speaker.is_some() || mixed.opening_moves > 0;
            let what = if is_doubtful { Token::Bad(Box::new(unclear(&mixed))) } else { Token::Mixed(mixed) };
            settled.push(At { line, what });
            continue;
        }
        if mixed.plies > 1 {
            let title = mixed.text.split_whitespace().take_while(|word| !is_like_a_move(word));
            settled.push(At { line, what: Token::Prose(title.collect::<Vec<_>>().join(" ")) });
        }
        settled.extend(mixed.moves.into_iter().map(|what| At { line, what }));
        last_speaker = Some(mixed.speaker);
    }
    let is_empty = last_speaker.is_none() && !settled.iter().any(|token| matches!(token.what, Token::Tag(_)));
    for token in settled.iter_mut().filter(|_| is_empty) {
        if let Token::Mixed(mixed) = &token.what {
            token.what = Token::Bad(Box::new(unclear(mixed)));
        }
    }
    settled
}

/// Makes text of a point or two that stand on lines above the game's `1.`.
fn take_title_points(tokens: &mut [At<Token>]) {
    let first = tokens.iter().find(|token| matches!(token.what, Token::MoveNumber(_)));
    let Some(&At { line, what: Token::MoveNumber(1) }) = first else { return };
    let above = tokens.iter().take_while(|token| token.line < line).count();
    if tokens[..above].iter().filter(|token| is_point(token)).count() > MOST_TITLE_POINTS {
        return;
    }
    for token in &mut tokens[..above] {
        match token.what {
            Token::Point(point) => token.what = Token::Comment(point.name().to_uppercase()),
            Token::Turn(side) => token.what = Token::Comment(side.to_string()),
            _ => {}
        }
    }
}

/// In a game with no move numbers, makes faults of the lines that may hold a move or begin another game.
fn refuse_doubtful_lines(tokens: &mut [At<Token>]) {
    let (Some(first), Some(last)) = (tokens.iter().position(is_point), tokens.iter().rposition(is_point))
    else {
        return;
    };
    // A line that touches a row of one or two moves may be another such row.
    let touching = [(first, tokens[first].line - 1), (last, tokens[last].line + 1)]
        .map(|(row, beside)| (plies_on_line(tokens, tokens[row].line) <= 2).then_some(beside));
    let mut placement_follows = false;
    for place in (0..tokens.len()).rev() {
        let (line, is_among_moves) = (tokens[place].line, (first..last).contains(&place));
        let problem = match &tokens[place].what {
            Token::Point(_) => {
                let next = tokens.get(place + 1).map(|next| &next.what);
                placement_follows = !matches!(next, Some(Token::Link(Link::Slide | Link::Dash)));
                None
            }
            Token::Mixed(mixed) => {
                let is_row = mixed.opening_moves > 0 || place > last && mixed.plies > 0;
                let has_several = mixed.plies.max(mixed.opening_moves) >= 2;
                (is_among_moves || has_several || is_row && touching.contains(&Some(line)))
                    .then(|| unclear(mixed))
            }
            Token::Prose(text)
                if is_among_moves && placement_follows && line > tokens[place - 1].line + 1 =>
            {
                Some(Problem::TitleOrRemark { text: excerpt(text) })
            }
            _ => None,
        };
        if let Some(problem) = problem {
            tokens[place].what = Token::Bad(Box::new(problem));
        }
    }
}

fn plies_on_line(tokens: &[At<Token>], line: usize) -> usize {
    let is_linked = |place: usize| place > 0 && matches!(tokens[place - 1].what, Token::Link(_));
    (0..tokens.len())
        .filter(|&place| tokens[place].line == line && is_point(&tokens[place]) && !is_linked(place))
        .count()
}

fn unclear(line: &Mixed) -> Problem {
    let mut opening = line.text.split(is_gap).filter(|word| !word.is_empty()).take(line.opening_moves);
    match opening.find(|word| words::notation(word, &mut Vec::new()).is_none()) {
        Some(mistyped) => Problem::not_a_move(mistyped),
        None => Problem::MovesOrRemark { text: excerpt(&line.text) },
    }
}

/// Reads a score sheet with several rows on a line down each column, if only that puts its numbers in order.
fn in_column_order(tokens: Vec<At<Token>>) -> Vec<At<Token>> {
    struct Row {
        number: u32,
        column: usize,
        start: usize,
    }
    let (mut rows, mut depth) = (Vec::<Row>::new(), 0_usize);
    for (start, token) in tokens.iter().enumerate() {
        match token.what {
            Token::Open => depth += 1,
            Token::Close => depth = depth.saturating_sub(1),
            Token::MoveNumber(number) if depth == 0 => {
                let beside = rows.last().filter(|last| tokens[last.start].line == token.line);
                rows.push(Row { number, column: beside.map_or(0, |last| last.column + 1), start });
            }
            _ => {}
        }
    }
    if rows.is_sorted_by_key(|row| row.number) {
        return tokens;
    }
    let mut order: Vec<usize> = (0..rows.len()).collect();
    order.sort_by_key(|&index| rows[index].column);
    if !order.is_sorted_by_key(|&index| rows[index].number) {
        return tokens;
    }
    let row = |index: usize| {
        &tokens[rows[index].start..rows.get(index + 1).map_or(tokens.len(), |next| next.start)]
    };
    tokens[..rows[0].start].iter().chain(order.into_iter().flat_map(row)).cloned().collect()
}
