//! All that can be checked of data/openings.json without tables.

use merels_coach::Coach;
use merels_engine::Knowledge;
use merels_rules::{Game, Move, Outcome, Position, Rules};
use serde_json::{Value, from_value};

use super::{after, keeping, outcome};

#[test]
fn every_line_is_legal_and_agrees_with_the_opening_table() {
    let file: Value = serde_json::from_str(include_str!("../../../data/openings.json")).unwrap();
    file.as_array().unwrap().iter().for_each(check);
}

fn check(book: &Value) {
    let rules: Rules = from_value(book["rules"].clone()).unwrap();
    let (coach, mut checked) = (Coach::new(Knowledge::embedded()), 0);
    for line in book["lines"].as_array().unwrap() {
        let given: Vec<Move> = from_value(line["given"].clone()).unwrap();
        let mut game = Game::replay(rules, Position::start(&rules), given).unwrap();
        let us = game.position().turn();
        for turn in line["turns"].as_array().unwrap() {
            let (right, holds): (Move, Outcome) =
                (from_value(turn["right"].clone()).unwrap(), from_value(turn["holds"].clone()).unwrap());
            let mut accepted: Vec<Move> = from_value(turn["also"].clone()).unwrap();
            accepted.push(right);
            if let Ok(mut kept) = keeping(&coach, &game) {
                assert_eq!(outcome(&coach, &game).unwrap(), holds, "{line}");
                kept.sort();
                accepted.sort();
                assert!(holds == Outcome::Loss || kept == accepted, "{line}");
                checked += 1;
            }
            game = after(&game, right);
            if let (Outcome::Loss, Ok(winning)) = (holds, keeping(&coach, &game)) {
                assert_eq!(turn["resistance"][0], winning.len(), "{line}");
            }
            game = from_value::<Option<Move>>(turn["reply"].clone())
                .unwrap()
                .into_iter()
                .fold(game, |game, mv| after(&game, mv));
        }
        let is_ahead = game.position().material(us) > game.position().material(!us);
        let is_long = line["turns"].as_array().unwrap().len() >= super::course::MOST_TURNS;
        assert!(line["outcome"] != "win" || is_ahead || is_long || game.ending().is_some(), "{line}");
    }
    assert!(checked > 40, "only {checked} turns were checked");
}
