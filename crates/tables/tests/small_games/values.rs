//! The tables against a naive solver.

use merels_rules::{Position, Setup};
use merels_tables::{Error, Value};

use crate::{OUTCOMES_ONLY, WITH_PLIES, naive::Naive, rules, solve};

/// Compares every position of the game, in bulk, and some of them one at a time.
fn agrees_with_naive(text: &str) {
    let (dir, rules) = (tempfile::tempdir().unwrap(), rules(text));
    let (positions, values): (Vec<Position>, Vec<Value>) = Naive::solve(rules).values().unzip();
    let tables = solve(dir.path(), &rules, OUTCOMES_ONLY);
    let outcomes = tables.outcomes(&positions).unwrap();
    let tables = solve(dir.path(), &rules, WITH_PLIES);
    let mut prober = tables.prober();
    for (number, ((position, value), outcome)) in positions.iter().zip(values).zip(outcomes).enumerate() {
        assert_eq!(outcome, Some(value.outcome()), "{text}: {position}");
        if matches!(value, Value::Win(Some(_)))
            || (number % 16 == 0 && !position.is_placing())
            || number % 256 == 0
        {
            assert_eq!(prober.value(position).unwrap(), value, "{text}: {position}");
        }
    }
    assert_eq!(tables.check_values(200, 1).unwrap(), []);
}

#[test]
fn three_pieces() {
    for changes in
        ["", "diagonals=moves,flying=off", "diagonals=none,flying=4,protect=off,full-board=first-loses"]
    {
        agrees_with_naive(&format!("twelve,pieces=3,{changes}"));
    }
}

#[test]
fn four_pieces() {
    agrees_with_naive("twelve,pieces=4");
}

#[test]
fn four_pieces_that_never_fly_and_have_no_protection() {
    agrees_with_naive("twelve,pieces=4,diagonals=moves,flying=off,protect=off,full-board=first-loses");
}

/// The naive solver would take minutes over so many moves.
#[test]
fn four_pieces_that_all_fly_agree_with_a_one_ply_search() {
    let (dir, rules) = (tempfile::tempdir().unwrap(), rules("twelve,pieces=4,diagonals=none,flying=4"));
    assert_eq!(solve(dir.path(), &rules, WITH_PLIES).check_values(2000, 1).unwrap(), []);
}

/// The smallest game with swings. Every swing is tried, and quiet plies on a share of its positions.
#[test]
#[ignore = "it takes minutes"]
fn morabaraba_with_four_pieces_that_fly() {
    let (dir, rules) = (tempfile::tempdir().unwrap(), rules("morabaraba,pieces=4,flying=4"));
    let (naive, tables) = (Naive::solve(rules), solve(dir.path(), &rules, WITH_PLIES));
    let (positions, values): (Vec<Position>, Vec<Value>) = naive.values().unzip();
    for ((position, value), outcome) in positions.iter().zip(values).zip(tables.outcomes(&positions).unwrap())
    {
        assert_eq!(outcome, Some(value.outcome()), "{position}");
    }
    let moving = || positions.iter().filter(|position| !position.is_placing());
    let has_mills = |at: &&Position| {
        rules.board().in_mills(at.pieces(at.turn())).len() == 3 && !at.threats(&rules, at.turn()).is_empty()
    };
    let after = moving()
        .filter(has_mills)
        .flat_map(|at| at.legal_moves(&rules).into_iter().map(|mv| at.play(&rules, mv)));
    let banned: Vec<Position> = after.filter(|after| after.ban(!after.turn()).is_some()).collect();
    let late =
        |(at, count): (&Position, u8)| Setup { quiet_plies: count, ..at.into() }.validate(&rules).unwrap();
    for asked in [banned, moving().step_by(97).zip((0..=20).cycle()).map(late).collect()] {
        assert!(asked.len() > 10_000);
        for (position, outcome) in asked.iter().zip(tables.outcomes(&asked).unwrap()) {
            assert_eq!(outcome, Some(naive.settled(position)), "{position}");
        }
    }
}

/// The smallest game in which the bans of both sides are seen to matter.
#[test]
fn morabaraba_with_six_pieces_agrees_with_a_one_ply_search_and_is_repaired() {
    let (dir, rules) = (tempfile::tempdir().unwrap(), rules("morabaraba,pieces=6"));
    let tables = solve(dir.path(), &rules, WITH_PLIES);
    assert_eq!(tables.check_values(3000, 1).unwrap(), []);
    // In these the defender could swing, and is not saved because of the ban that follows.
    for text in ["W.B/..B/.../WWB..B/.W./.WB/W.B w 0 0", ".W./WW./WW./..W.../BBB/BB./... w 0 0"] {
        let position = Position::parse(text, &rules).unwrap();
        assert_eq!(tables.value(&position).unwrap(), tables.moves(&position).unwrap()[0].value, "{text}");
    }
    let path = dir.path().join("morabaraba,pieces=6/moving-05.losses");
    let before = std::fs::read(&path).unwrap();
    std::fs::write(&path, &before[1..]).unwrap();
    solve(dir.path(), &rules, WITH_PLIES);
    assert!(std::fs::read(path).unwrap() == before);
}

#[test]
fn single_and_bulk_probes_agree_on_what_is_known() {
    let (dir, rules) = (tempfile::tempdir().unwrap(), rules("twelve,pieces=3"));
    let cases = [
        ("WW./B../..B/....../..B/.../..W w 0 0", Some(Value::Win(Some(1)))),
        ("WW./B../.../....../..B/.../... w 1 1", Some(Value::Win(None))),
        ("WWW/B../.../....../..B/.../... b 0 0", Some(Value::Loss(Some(0)))),
    ];
    let positions = cases.map(|(text, _)| Position::parse(text, &rules).unwrap());
    let tables = solve(dir.path(), &rules, WITH_PLIES);
    assert_eq!(tables.values(&positions).unwrap(), cases.map(|(_, value)| value));
    assert_eq!(positions.map(|position| tables.value(&position).ok()), cases.map(|(_, value)| value));
    assert_eq!(tables.moves(&positions[0]).unwrap()[0].value, Value::Win(Some(1)));
    assert_eq!(tables.moves(&positions[2]).unwrap(), []);
}

#[test]
fn a_position_that_no_game_reaches_is_out_of_scope() {
    let (dir, rules) = (tempfile::tempdir().unwrap(), rules("twelve,pieces=4,flying=off"));
    let tables = solve(dir.path(), &rules, OUTCOMES_ONLY);
    let position = Position::parse(".../.../.../....../.../.../... w 3 3", &rules).unwrap();
    assert!(matches!(tables.value(&position), Err(Error::OutOfScope(_))));
    assert!(matches!(tables.moves(&position), Err(Error::OutOfScope(_))));
    assert_eq!(tables.outcomes(&[position]).unwrap(), [None]);
}
