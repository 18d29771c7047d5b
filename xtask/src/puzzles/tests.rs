//! All that can be checked of the puzzle file without tables.

use std::collections::HashSet;

use merels_rules::{Move, Position, Preset, Rules, Side};

use super::{
    puzzle::{HEADER, Puzzle},
    themes::Theme,
};

const TEXT: &str = include_str!("../../../data/puzzles.tsv");

fn read(row: &str) -> (Puzzle, u16) {
    Puzzle::of_row(row).expect(row)
}

/// Whether `side` wins within `plies` against every defence, by plain minimax.
fn wins_within(position: &Position, rules: &Rules, side: Side, plies: u8) -> bool {
    if let Some(ending) = position.ending(rules) {
        return ending.winner == Some(side);
    }
    let wins = |mv| plies > 0 && wins_within(&position.play(rules, mv), rules, side, plies - 1);
    let mut moves = position.legal_moves(rules).into_iter();
    if position.turn() == side { moves.any(wins) } else { moves.all(wins) }
}

/// A move that shows a puzzle to be false, to a minimax that shares nothing with the solver: another that wins, or
/// its own if that loses or, where the line ends in a win, lets that slip.
fn refutation(puzzle: &Puzzle) -> Option<Move> {
    puzzle.turns().find_map(|(game, line)| {
        let (rules, position, us) = (game.rules(), game.position(), game.position().turn());
        let wins = |mv, side, plies| wins_within(&position.play(rules, mv), rules, side, plies);
        let must_win = puzzle.0.ending().is_some() && line.len() <= 3;
        let fails = wins(line[0], !us, 3) || must_win && !wins(line[0], us, 2);
        let other = game.legal_moves().into_iter().find(|&mv| mv != line[0] && wins(mv, us, 2));
        other.or(fails.then_some(line[0]))
    })
}

#[test]
fn minimax_refutes_no_puzzle_but_does_refute_false_ones() {
    for row in TEXT.lines().skip(1) {
        assert_eq!(refutation(&read(row).0), None, "{row}");
    }
    for (solution, why) in [("g4-g7xa1", "g4-g7xd1"), ("g4-f4", "g4-g7xa1")] {
        let puzzle = read(&format!("twelve\tWW./.../.../.....W/..B/.../BB. w 0 0\t{solution}\t0\t")).0;
        assert_eq!(refutation(&puzzle).map(Move::step), why.parse().ok().map(Move::step));
    }
}

#[test]
fn themes_are_those_that_a_player_would_name() {
    for (position, solution, themes) in [
        ("BBB/WWW/.../BW..W./.../.../W.. w 0 0", "f4-g4", "blockade moving"),
        ("B../WW./.../..BB.B/.../.B./W.. w 0 0", "a1-f6xa7", "flying right-capture moving"),
        (".W./B../.../....BW/..B/..W/... w 9 9", "g7 g1 a7xb6", "double-threat placing"),
        ("WWW/W.W/.../..BB.B/.../.B./B.. w 0 0", "d7-d6xa1", "running-mill right-capture moving"),
    ] {
        let puzzle = read(&format!("twelve\t{position}\t{solution}\t0\t")).0;
        assert_eq!(Vec::from_iter(Theme::of(&puzzle).map(Theme::name)).join(" "), themes, "{position}");
    }
}

#[test]
fn every_line_is_legal_has_todays_labels_and_ends_in_the_solvers_capture_or_win() {
    assert_eq!(TEXT.lines().next(), Some(HEADER));
    for row in TEXT.lines().skip(1) {
        let (puzzle, rating) = read(row);
        assert_eq!(puzzle.row(rating), row);
        let Puzzle(game, _) = puzzle;
        let won = game.ending().is_some_and(|ending| ending.winner == Some(game.start().turn()));
        assert!(game.moves().len() % 2 == 1, "{row}");
        assert!(won || game.moves().last().unwrap().capture.is_some(), "{row}");
    }
}

#[test]
fn there_are_thousands_with_every_theme_and_no_position_is_asked_twice() {
    let puzzles: Vec<Puzzle> = TEXT.lines().skip(1).map(|row| read(row).0).collect();
    for (preset, count) in super::COUNTS {
        let own = || puzzles.iter().filter(|puzzle| *puzzle.0.rules() == preset.rules());
        assert_eq!(own().count(), count);
        // With nine pieces, a blockade is too rare to make a theme.
        for theme in
            Theme::ALL.into_iter().filter(|&theme| (preset, theme) != (Preset::Nine, Theme::Blockade))
        {
            let count = own().filter(|puzzle| Theme::of(puzzle).any(|each| each == theme)).count();
            assert!(count >= 20, "{count} for {theme:?} under {preset:?}");
        }
    }
    let mut asked = HashSet::new();
    assert!(puzzles.iter().flat_map(Puzzle::questions).all(|question| asked.insert(question)));
}

#[test]
fn a_mirror_image_with_the_colours_swapped_is_the_same_question() {
    let question = |row| read(row).0.questions().next();
    let first = question("twelve\tWW./.../.../.....W/..B/.../BB. w 0 0\tg4-g7xa1\t0\t");
    assert_eq!(first, question("twelve\t.BB/.../.../B...../W../.../.WW b 0 0\ta4-a7xg1\t0\t"));
    assert_ne!(first, question("twelve\t.BB/.../.../B...../.W./.../.WW b 0 0\ta4-a7xg1\t0\t"));
}
