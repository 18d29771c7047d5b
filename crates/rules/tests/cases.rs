//! Known answers, kept as data.

use std::error::Error;

use merels_rules::{Game, Position, Rules};

fn rows(table: &str) -> impl Iterator<Item = [&str; 4]> {
    table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap())
}

#[test]
fn perft_counts_match() {
    for [rules, position, depth, leaves] in rows(include_str!("cases/perft.tsv")) {
        let rules: Rules = rules.parse().unwrap();
        let counted = Position::parse(position, &rules).unwrap().perft(&rules, depth.parse().unwrap());
        assert_eq!(counted.to_string(), leaves, "{rules} {position}");
    }
}

#[test]
fn each_refusal_names_its_reason() {
    for [rules, position, mv, reason] in rows(include_str!("cases/refusals.tsv")) {
        let attempt = || -> Result<(), Box<dyn Error>> {
            let rules: Rules = rules.parse()?;
            Ok(Game::from_position(rules, Position::parse(position, &rules)?).play(mv.parse()?)?)
        };
        let message = attempt().expect_err(position).to_string();
        assert!(message.contains(reason), "{position} {mv}: {message}");
    }
}

#[test]
fn changes_are_written_in_a_fixed_order() {
    let rules: Rules = " Morabaraba, protect=off ,flying=4,remake=no-swing".parse().unwrap();
    assert_eq!(rules.to_string(), "morabaraba,flying=4,protect=off");
    assert!(rules.plays_like(&"twelve,flying=4,remake=no-swing,ten-moves=on,protect=off".parse().unwrap()));
}
