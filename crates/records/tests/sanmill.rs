//! Games that pass between Merels and Sanmill keep their meaning.

use merels_records::{Record, read};
use merels_rules::Side;

const FULL_BOARD: &str = include_str!("samples/full-board.txt");
const TWELVE: &str = "[Variant \"Twelve Men's Morris\"]\n";

fn only(text: &str) -> Record {
    read(text.chars(), None).next().unwrap().unwrap()
}

#[test]
fn its_twelve_mens_morris_scores_a_full_board_for_black() {
    let ending = only(&format!("{TWELVE}{FULL_BOARD} 0-1")).game().ending().unwrap();
    assert_eq!(ending.winner, Some(Side::Black));
    for (moves, rules) in [
        (FULL_BOARD, "twelve,full-board=first-loses"),
        ("1. d6 d2 0-1", "twelve,full-board=first-loses"),
        ("1. a7 a1 2. d7 d1 3. g7xa1", "twelve"),
        (&format!("{FULL_BOARD} 1/2-1/2"), "twelve"),
        (&format!("[Rules \"twelve\"]\n{FULL_BOARD}"), "twelve"),
    ] {
        assert_eq!(only(&format!("{TWELVE}{moves}")).tree.rules().to_string(), rules, "{moves}");
    }
}

#[test]
fn a_game_has_that_name_only_if_sanmill_would_score_it_alike() {
    for (rules, moves, is_named) in [
        ("twelve,full-board=first-loses", FULL_BOARD, true),
        ("twelve,full-board=first-loses", "d6", true),
        ("twelve", "d6", true),
        ("twelve", FULL_BOARD, false),
    ] {
        let written = only(&format!("[Rules \"{rules}\"]\n{moves}")).to_string();
        assert_eq!(written.contains(TWELVE), is_named, "{written}");
        assert_eq!(only(&written).tree.rules().to_string(), rules);
    }
}

#[test]
fn a_playok_game_is_not_written_under_the_site_that_means_numbered_points() {
    let written = only(include_str!("samples/playok.txt")).to_string();
    assert!(written.contains("[Site \"?\"]") && written.contains("[Source \"PlayOK\"]"), "{written}");
    assert_eq!(only(&written).to_string(), written);
}
