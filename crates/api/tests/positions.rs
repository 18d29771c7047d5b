//! Every call that takes a position takes Sanmill's notation too.

use merels_api::GameSpec;

#[test]
fn a_game_may_start_from_sanmills_fen() {
    let start = Some("********/********/*******O b p p 1 11 0 12 0 0 -1 -1 -1 -1 0 0 1 ids:nodes".to_owned());
    let game = GameSpec { rules: Default::default(), start, moves: Vec::new(), pending: None };
    assert_eq!(game.replay().unwrap().start().to_string(), "W../.../.../....../.../.../... b 11 12");
}
