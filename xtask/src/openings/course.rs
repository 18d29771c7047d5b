//! White's forced win, and Black's best tries against it.

use anyhow::{Context, Result};
use merels_coach::{Coach, Explored, practical::Tactics};
use merels_rules::{Game, Move, Outcome, Rules, Side};

use super::{Kind, Line, Turn, after, keeping, outcome, turn};

/// How many of Black's first replies get a line of each kind.
const REPLIES: usize = 4;
/// The most moves that a learner is asked in one line.
pub const MOST_TURNS: usize = 12;
/// An error is likely if the ladder's middle opponents make it this often.
const LIKELY: f32 = 0.05;

/// The moves of a lost side that drop no piece, those that leave the fewest winning replies first.
fn most_stubborn(coach: &Coach, game: &Game) -> Vec<Explored> {
    let mut rows = coach.explore(game);
    rows.retain(|row| !row.drops_piece);
    rows
}

fn likeliest(coach: &Coach, game: &Game) -> Vec<Explored> {
    let mut rows = coach.explore(game);
    rows.sort_by(|a, b| b.played.unwrap_or(0.0).total_cmp(&a.played.unwrap_or(0.0)));
    rows
}

/// Of the moves that keep the outcome, the one that wins most by force, and then the best in practice.
fn plainest(coach: &Coach, game: &Game) -> Result<Move> {
    let kept = keeping(coach, game)?;
    let moves = coach.explore(game).into_iter().map(|row| row.moves[0]).filter(|mv| kept.contains(mv));
    let worth = |&mv: &Move| {
        let gains = [Tactics::far(game.rules()), Tactics::near(game.rules())]
            .map(|sight| sight.gain_by(game.position(), mv));
        std::cmp::Reverse((gains, mv.capture.is_some()))
    };
    moves.min_by_key(worth).context("no move keeps the outcome")
}

/// Plays on from a won position until the winner has taken a piece more than the loser, the game is over or the line is long.
pub fn win(coach: &Coach, mut game: Game, mut reply: impl FnMut(&Game) -> Option<Move>) -> Result<Vec<Turn>> {
    let (us, mut turns) = (game.position().turn(), Vec::new());
    loop {
        let right = plainest(coach, &game)?;
        let next = after(&game, right);
        let is_ahead = next.position().material(us) > next.position().material(!us);
        let answer = if is_ahead || turns.len() + 1 == MOST_TURNS { None } else { reply(&next) };
        turns.push(turn(coach, &game, right, answer)?);
        let Some(answer) = answer else { return Ok(turns) };
        game = after(&next, answer);
    }
}

pub fn stubborn_reply(coach: &Coach, game: &Game) -> Option<Move> {
    most_stubborn(coach, game).first().map(|row| row.moves[0])
}

/// Black resists until White makes a likely error, and then finds what that allows.
fn resist(coach: &Coach, mut game: Game, first: &Explored) -> Result<Option<Line>> {
    let (given, mut turns) = (game.moves().to_vec(), Vec::new());
    while outcome(coach, &game)? == Outcome::Loss && turns.len() < MOST_TURNS / 2 {
        let rows = most_stubborn(coach, &game);
        let best = if turns.is_empty() { first } else { &rows[0] };
        let right = best.moves[0];
        let as_good =
            rows.iter().filter(|row| row.meekness() <= best.meekness()).flat_map(|row| row.moves.clone());
        let next = after(&game, right);
        let (kept, replies) = (keeping(coach, &next)?, likeliest(coach, &next));
        let error = replies
            .iter()
            .find(|row| !kept.contains(&row.moves[0]) && row.played >= Some(LIKELY) && !turns.is_empty());
        let reply = match error {
            Some(row) => row.moves[0],
            None => plainest(coach, &next)?,
        };
        let also = as_good.filter(|&mv| mv != right).collect();
        turns.push(Turn {
            right,
            reply: Some(reply),
            also,
            holds: Outcome::Loss,
            resistance: best.resistance,
        });
        game = after(&next, reply);
    }
    let held = outcome(coach, &game)?;
    match held {
        Outcome::Loss => return Ok(None),
        Outcome::Draw => turns.push(turn(coach, &game, plainest(coach, &game)?, None)?),
        Outcome::Win => turns.extend(win(coach, game, |game| stubborn_reply(coach, game))?),
    }
    Ok(Some(Line { kind: Kind::Resistance, given, turns, outcome: held, trap: None }))
}

pub fn lines(coach: &Coach, rules: Rules) -> Result<Vec<Line>> {
    let start = Game::new(rules);
    let opened = after(&start, plainest(coach, &start)?);
    let mut lines = Vec::new();
    for (kind, order) in
        [(Kind::Likeliest, likeliest as fn(&Coach, &Game) -> Vec<Explored>), (Kind::Best, most_stubborn)]
    {
        for first in order(coach, &opened).iter().take(REPLIES) {
            let game = after(&opened, first.moves[0]);
            let turns = win(coach, game.clone(), |game| order(coach, game).first().map(|row| row.moves[0]))?;
            lines.push(Line { kind, given: game.moves().to_vec(), turns, outcome: Outcome::Win, trap: None });
        }
    }
    assert_eq!(opened.position().turn(), Side::Black);
    for first in most_stubborn(coach, &opened).iter().take(REPLIES) {
        lines.extend(resist(coach, opened.clone(), first)?);
    }
    Ok(lines)
}
