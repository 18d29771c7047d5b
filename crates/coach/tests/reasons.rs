//! A reason is given when the lines show it, and only then.

use merels_coach::{Fault, Merit};
use merels_rules::{Game, Move, Position, Rules};

const EMPTY: &str = ".../.../.../....../.../.../... w 12 12";

fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// The game after `played`, in which each of `lines` has been checked to be legal.
fn game(start: &str, played: &str, lines: &[&str]) -> Game {
    let rules = Rules::default();
    let replay =
        |text: &str| Game::replay(rules, Position::parse(start, &rules).unwrap(), moves(text)).unwrap();
    for line in lines {
        replay(&format!("{played} {line}"));
    }
    replay(played)
}

#[test]
fn faults() {
    let swinging = "WWW/W.W/.../...BBB/BB./.../... b 0 0";
    for (start, played, bad, good, reason) in [
        (EMPTY, "a7 d2 d7", "b4 g7xb4", "g7 b4", "MissedBlock { point: G7 }"),
        (EMPTY, "a7 d2 d7", "b4 f4", "g7 b4", ""),
        (EMPTY, "a7 a1 d7 d1", "g1 g7", "g7xa1", "MissedMill { point: G7 }"),
        (EMPTY, "b6 d2 f2", "d1 f6 d6 f4xd1", "f6 b2", "DoubleThreat { by: f6, points: [F4, D6] }"),
        (EMPTY, "b6 d2 f2", "d1 f6 d6 a7", "f6 b2", ""),
        (EMPTY, "a7 a1 d7 b4 c4 d1", "g7xb4 g1xc4", "g7xa1", "WrongCapture { taken: B4, better: A1 }"),
        ("BBW/..B/.../....../W.W/.../W.. w 0 0", "", "g7-g4 f6-g7xg4", "a1-a4", "Unblocked { point: G7 }"),
        (
            "WWW/.../.../B....W/B../.../BB. w 0 0",
            "",
            "a7-b6 a4-a7",
            "g4-f4 a4-b4",
            "OpensIntoBlock { point: A7 }",
        ),
        ("WW./.../B../.B...W/..B/.../W.B w 0 0", "", "g4-g7xc5 b4-f2xa1", "a1-b2", "LetsFly"),
        (swinging, "", "c3-c4 d7-d6xc4 d3-d2 d6-d7xd2", "c3-b2 a7-a4", "Swing { points: [D7, D6] }"),
        ("WWB/WB./B../.W..../.../B../B.. w 0 0", "", "b4-a4 b2-b4", "b4-c4 b2-b4", "Blockade"),
        (
            swinging,
            "c3-c4 a7-a4 c4-c3 a4-b4 c3-c4 b4-a4 c4-c3 a4-b4 c3-c4",
            "b4-a4",
            "b4-b2",
            "EndsGame { reason: Repetition }",
        ),
    ] {
        let fault = Fault::of(&game(start, played, &[bad, good]), &moves(bad), &moves(good));
        assert_eq!(fault.map(|fault| format!("{fault:?}")).unwrap_or_default(), reason, "{bad}");
    }
}

#[test]
fn merits() {
    for (start, played, line, reason) in [
        (EMPTY, "a7 a1 d7 d1", "g7xa1", "Mill { point: G7 }"),
        (EMPTY, "a7 d2 d7", "g7", "Block { point: G7 }"),
        (EMPTY, "b6 d2 f2 d1", "f6 d6 f4xd1", "DoubleThreat { points: [F4, D6] }"),
        (EMPTY, "b6 d2", "f6 d6", "Threat { point: D6 }"),
        (EMPTY, "b6 d2", "f6 a1", ""),
        (EMPTY, "b6 d2", "b2 b4 e5 a1 f6 d6 g7xa1", "Combination { by: f6, points: [G7, D6] }"),
        ("WW./.../.../.....W/..B/.../BB. w 0 0", "", "g4-g7xe3", "Wins"),
        ("WWB/WB./B../W...../.../B../B.. b 0 0", "", "b2-b4", "Wins"),
        ("WWB/WB./B../W...../.../B../B.. b 0 0", "", "b2-d2", ""),
    ] {
        let merit = Merit::of(&game(start, played, &[line]), &moves(line));
        assert_eq!(merit.map(|merit| format!("{merit:?}")).unwrap_or_default(), reason, "{line}");
    }
}
