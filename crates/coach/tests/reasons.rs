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
    for (start, played, bad, good, words) in [
        (EMPTY, "a7 d2 d7", "b4 g7xb4", "g7 b4", "It misses the block on g7."),
        (EMPTY, "a7 d2 d7", "b4 f4", "g7 b4", ""),
        (EMPTY, "a7 a1 d7 d1", "g1 g7", "g7xa1", "It misses the mill on g7."),
        (EMPTY, "b6 d2 f2", "d1 f6 d6 f4xd1", "f6 b2", "It allows f6, with threats on both f4 and d6."),
        (EMPTY, "b6 d2 f2", "d1 f6 d6 a7", "f6 b2", ""),
        (EMPTY, "a7 a1 d7 b4 c4 d1", "g7xb4 g1xc4", "g7xa1", "It takes the wrong piece: b4, not a1."),
        (
            "BBW/..B/.../....../W.W/.../W.. w 0 0",
            "",
            "g7-g4 f6-g7xg4",
            "a1-a4",
            "It leaves g7, where it was blocking a mill.",
        ),
        (
            "WW./.../B../.B...W/..B/.../W.B w 0 0",
            "",
            "g4-g7xc5 b4-f2xa1",
            "a1-b2",
            "It lets the other side fly.",
        ),
        (
            swinging,
            "",
            "c3-c4 d7-d6xc4 d3-d2 d6-d7xd2",
            "c3-b2 a7-a4",
            "It allows a piece to swing between mills on d7 and d6.",
        ),
        (
            "WWB/WB./B../.W..../.../B../B.. w 0 0",
            "",
            "b4-a4 b2-b4",
            "b4-c4 b2-b4",
            "It walks into a blockade.",
        ),
        (
            swinging,
            "c3-c4 a7-a4 c4-c3 a4-b4 c3-c4 b4-a4 c4-c3 a4-b4 c3-c4",
            "b4-a4",
            "b4-b2",
            "It repeats the position a third time.",
        ),
    ] {
        let fault = Fault::of(&game(start, played, &[bad, good]), &moves(bad), &moves(good));
        assert_eq!(fault.map(|fault| fault.to_string()).unwrap_or_default(), words, "{bad}");
    }
}

#[test]
fn merits() {
    for (start, played, line, words) in [
        (EMPTY, "a7 a1 d7 d1", "g7xa1", "closes a mill on g7"),
        (EMPTY, "a7 d2 d7", "g7", "blocks the mill on g7"),
        (EMPTY, "b6 d2 f2 d1", "f6 d6 f4xd1", "threatens mills on both f4 and d6"),
        (EMPTY, "b6 d2", "f6 d6", "forces a block on d6"),
        (EMPTY, "b6 d2", "f6 a1", ""),
        (EMPTY, "b6 d2", "b2 b4 e5 a1 f6 d6 g7xa1", "leads to f6, with threats on both g7 and d6"),
        ("WW./.../.../.....W/..B/.../BB. w 0 0", "", "g4-g7xe3", "wins at once"),
        ("WWB/WB./B../W...../.../B../B.. b 0 0", "", "b2-b4", "wins at once"),
        ("WWB/WB./B../W...../.../B../B.. b 0 0", "", "b2-d2", ""),
    ] {
        let merit = Merit::of(&game(start, played, &[line]), &moves(line));
        assert_eq!(merit.map(|merit| merit.to_string()).unwrap_or_default(), words, "{line}");
    }
}
