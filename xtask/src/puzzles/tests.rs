//! All that can be checked of the puzzle file without tables.

use std::collections::HashSet;

use merels_rules::{Game, Outcome, Position, Rules};

use super::{
    puzzle::{HEADER, Puzzle},
    themes::Theme,
};

const TEXT: &str = include_str!("../../../data/puzzles.tsv");

fn read(row: &str) -> (Puzzle, u16) {
    let fields: Vec<&str> = row.split('\t').collect();
    let rules: Rules = fields[0].parse().unwrap();
    let mut game = Game::from_position(rules, Position::parse(fields[1], &rules).unwrap());
    fields[2].split(' ').for_each(|mv| game.play(mv.parse().unwrap()).expect(row));
    let outcome = if fields[4].contains("only-defence") { Outcome::Draw } else { Outcome::Win };
    (Puzzle(game, outcome), fields[3].parse().unwrap())
}

#[test]
fn every_line_is_legal_is_rightly_labelled_and_ends_in_the_solvers_capture_or_win() {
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
    assert!(puzzles.len() >= 2000);
    for theme in Theme::ALL {
        let count = puzzles.iter().filter(|puzzle| Theme::of(puzzle).any(|each| each == theme)).count();
        assert!(count >= 50, "{count} for {theme:?}");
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
