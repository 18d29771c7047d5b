use std::collections::HashMap;

use anyhow::{Context, Result};
use merels_rules::Outcome;

const LESSONS: &str = include_str!("../../../data/lessons.json");
const VALUES: &str = include_str!("../../../data/lesson-values.tsv");

fn check(lessons: &str) -> Result<()> {
    let values: HashMap<&str, &str> = VALUES.lines().filter_map(|row| row.split_once('\t')).collect();
    super::check::course(lessons, &mut |position| {
        let is_stored =
            |outcome: &Outcome| values.get(&*position.to_string()) == Some(&&*format!("{outcome:?}"));
        [Outcome::Loss, Outcome::Draw, Outcome::Win]
            .into_iter()
            .find(is_stored)
            .with_context(|| format!("{position} is not proved: run `cargo xtask lessons`"))
    })
}

#[test]
fn every_way_through_every_lesson_is_legal_and_every_claim_is_proved() {
    check(LESSONS).unwrap();
}

#[test]
fn a_faulty_lesson_is_refused() {
    for (turn, cause) in [
        (r#""right": {"d6": null}, "claim": {"right": "win", "others": "win"}"#, "[d6] is a Draw"),
        (r#""right": {"b6": null}, "claim": {"right": "win", "others": "draw"}"#, "is a Win"),
        (r#""right": {"b6": "b6"}"#, "after b6"),
        (r#""right": {"b6": null}, "answers": {"wrong": ["b6"]}"#, "nothing on [B6] punishes"),
        (r#""right": {"b6-d6": null}"#, "no right move is legal"),
        (r#""right": {"b6": null}, "wrong": {"b6": "never"}, "claims": 1"#, "unknown field"),
    ] {
        let lesson = format!(r#"[{{"id": "a", "steps": [{{"turns": [{{"id": "b", {turn}}}]}}]}}]"#);
        let error = format!("{:#}", check(&lesson).unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
}
