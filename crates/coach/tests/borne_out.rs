//! Whatever the coach says of a move can be seen in the line that it shows.

use merels_coach::{Coach, Fault, Merit};
use merels_engine::{Engine, Knowledge, Level};
use merels_rules::{Game, Move, Point, PointSet, Preset, Reason, Rules, Side};

fn play(game: &Game, moves: &[Move]) -> Game {
    let mut game = game.clone();
    moves.iter().for_each(|&mv| game.play(mv).unwrap());
    game
}

/// Each move of `side` in a line, with the game before it.
fn turns(game: &Game, line: &[Move], side: Side) -> Vec<(Game, Move)> {
    let all = (0..line.len()).map(|ply| (play(game, &line[..ply]), line[ply]));
    all.filter(|(before, _)| before.position().turn() == side).collect()
}

fn mills(game: &Game, line: &[Move], side: Side) -> Vec<Point> {
    let closes = |(before, mv): &(Game, Move)| before.position().closes_mill(before.rules(), *mv);
    turns(game, line, side).into_iter().filter(closes).map(|(_, mv)| mv.to).collect()
}

fn forks(game: &Game, line: &[Move], side: Side, by: Move, points: [Point; 2]) -> bool {
    let threatens = |(before, mv): &(Game, Move)| {
        let open = play(before, &[*mv]).position().threats(game.rules(), side);
        *mv == by && points.iter().all(|&point| open.contains(point))
    };
    turns(game, line, side).iter().any(threatens) && mills(game, line, side).contains(&points[0])
}

fn lead(game: &Game, line: &[Move], side: Side) -> i32 {
    let taken = |side| turns(game, line, side).iter().filter(|(_, mv)| mv.capture.is_some()).count() as i32;
    taken(side) - taken(!side)
}

fn ends_blocked(game: &Game, line: &[Move], loser: Side) -> bool {
    let ending = play(game, line).ending();
    ending.is_some_and(|ending| ending.reason == Reason::Blocked && ending.winner == Some(!loser))
}

fn is_cramped(game: &Game, line: &[Move], side: Side) -> bool {
    turns(game, line, side).iter().filter(|(before, _)| before.legal_moves().len() <= 2).count() >= 3
}

fn shows_fault(game: &Game, line: &[Move], better: Move, fault: Fault) -> bool {
    let us = game.position().turn();
    match fault {
        Fault::EndsGame { reason } => play(game, &line[..1]).ending().unwrap().reason == reason,
        Fault::WrongCapture { taken, better: other } => {
            line[0].capture == Some(taken) && better == line[0].taking(other)
        }
        Fault::LetsFly => play(game, &line[..1]).position().flies(game.rules(), !us),
        Fault::MissedBlock { point } | Fault::Unblocked { point } | Fault::AllowsMill { point } => {
            mills(game, &line[..2], !us) == [point]
        }
        Fault::MissedMill { point } => mills(game, &[better], us) == [point],
        Fault::DoubleThreat { by, points } => forks(game, line, !us, by, points),
        Fault::Blockade => ends_blocked(game, line, us),
        Fault::Swing { points } => points.iter().all(|point| mills(game, line, !us).contains(point)),
        Fault::HemmedIn => is_cramped(game, line, us),
        Fault::LosesPieces { count } => lead(game, line, !us) == count as i32,
    }
}

fn shows_merit(game: &Game, line: &[Move], merit: Merit) -> bool {
    let us = game.position().turn();
    match merit {
        Merit::Wins => play(game, &line[..1]).ending().unwrap().winner == Some(us),
        Merit::Mill { point } => mills(game, &line[..1], us) == [point],
        Merit::DoubleThreat { points } => forks(game, line, us, line[0], points),
        Merit::Block { point } => line[0].to == point,
        Merit::Blockade => ends_blocked(game, line, !us),
        Merit::Combination { by, points } => forks(game, line, us, by, points),
        Merit::Swing { points } => points.iter().all(|point| mills(game, line, us).contains(point)),
        Merit::HemsIn => is_cramped(game, line, !us),
        Merit::WinsPieces { count } => lead(game, line, us) == count as i32,
        Merit::Threat { point } => line[1].to == point,
    }
}

#[test]
fn in_games_between_weak_players() {
    let (engine, coach) = (Engine::new(Knowledge::embedded()), Coach::new(Knowledge::embedded()));
    let mut reasons = 0;
    for (seed, preset) in (0..12).zip(Preset::ALL.into_iter().cycle()) {
        let mut game = Game::new(preset.rules());
        while game.moves().len() < 40
            && let Some(mv) = engine.choose(&game, Level::new(2).unwrap(), seed)
        {
            game.play(mv).unwrap();
        }
        for judgement in coach.review(&game.clone()) {
            let played = game.undo().unwrap();
            let Some(mistake) = judgement.mistake else { continue };
            let tried = coach.refute(&game, played, &mistake.better, PointSet::EMPTY).unwrap();
            for (answer, fault) in [(mistake.punishment, mistake.fault), (tried.moves, tried.fault)] {
                let line = [&[played], &answer[..]].concat();
                let holds = fault.is_none_or(|fault| shows_fault(&game, &line, mistake.better[0], fault));
                assert!(holds, "{fault:?} in {line:?} after {:?}", game.moves());
                reasons += usize::from(fault.is_some());
            }
            let holds = mistake.merit.is_none_or(|merit| shows_merit(&game, &mistake.better, merit));
            assert!(holds, "{:?} in {:?} after {:?}", mistake.merit, mistake.better, game.moves());
        }
    }
    assert!(reasons >= 30, "only {reasons} reasons were checked");
}

fn after(moves: &str) -> Game {
    play(&Game::new(Rules::default()), &Vec::from_iter(moves.split(' ').map(|mv| mv.parse().unwrap())))
}

#[test]
fn a_capture_that_would_keep_is_shown_at_once() {
    let judgement = Coach::new(Knowledge::embedded()).judge(&after("d7 f6 b2 f2"), Move::place(Point::B4));
    let mistake = judgement.unwrap().mistake.unwrap();
    assert_eq!(mistake.punishment[0].step(), Move::place(Point::F4));
}

#[test]
fn the_reply_lands_where_it_is_asked_to() {
    let (coach, game) = (Coach::new(Knowledge::embedded()), after("d7 f6 b2 f2"));
    let refutation = coach.refute(&game, Move::place(Point::B4), &[Move::place(Point::F4)], Point::A1.into());
    assert_eq!(refutation.unwrap().moves[0], Move::place(Point::A1));
}
