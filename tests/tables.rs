//! `merels solve`, `probe`, `verify` and `wins-within`, as a user runs them.

use std::{fs, path::Path};

use assert_cmd::{Command, assert::Assert};

const RULES: &str = "twelve,pieces=3,flying=off";

fn run(dir: &Path, words: &[&str], input: &str) -> Assert {
    let mut command = Command::new(env!("CARGO_BIN_EXE_merels"));
    command.args(words).arg("--tables").arg(dir).write_stdin(input);
    if !words.contains(&"--rules") {
        command.args(["--rules", RULES]);
    }
    command.assert()
}

fn printed(assert: Assert) -> String {
    String::from_utf8(assert.success().get_output().stdout.clone()).unwrap()
}

#[track_caller]
fn assert_refused(assert: Assert, naming: &str) {
    let message = String::from_utf8(assert.code(1).get_output().stderr.clone()).unwrap();
    assert!(message.contains(naming), "{message}");
}

#[test]
fn solves_and_probes_with_and_without_plies() {
    let dir = tempfile::tempdir().unwrap();
    let (dir, won) = (dir.path(), "WW./..W/..B/B...../..B/.../... w 0 0");
    let input = format!("\u{feff}{won}\r\n\r\n  WW./B../.../....../..B/.../... w 1 1");
    assert!(printed(run(dir, &["solve", "--outcomes-only"], "")).starts_with("Empty board: "));
    assert_eq!(printed(run(dir, &["probe"], &input)), "W\nW\n");
    assert_refused(run(dir, &["wins-within", "9"], ""), "outcomes only");

    run(dir, &["solve"], "").success();
    assert_eq!(printed(run(dir, &["probe"], &input)), "W 1\nW\n");
    assert!(printed(run(dir, &["probe", "--moves"], won)).starts_with("W 1\tf6-g7x"));
    assert_eq!(
        printed(run(dir, &["wins-within", "6"], "")),
        "White wins within 6 plies after: no first move\n"
    );
    assert_refused(run(dir, &["probe"], &format!("{won}\nnonsense\n")), "line 2");
    assert_refused(run(dir, &["probe"], &".".repeat(5000)), "longer than");
}

#[test]
fn a_position_that_no_game_reaches_gets_a_question_mark() {
    let (dir, rules) = (tempfile::tempdir().unwrap(), "twelve,pieces=4,flying=off");
    run(dir.path(), &["solve", "--outcomes-only", "--rules", rules], "").success();
    assert_eq!(
        printed(run(dir.path(), &["probe", "--rules", rules], ".../.../.../....../.../.../... w 3 3")),
        "?\n"
    );
}

#[test]
fn verify_names_a_damaged_file_and_solve_repairs_it() {
    let dir = tempfile::tempdir().unwrap();
    let (dir, verify) = (dir.path(), ["verify", "--positions", "100", "--seed", "1"]);
    run(dir, &["solve"], "").success();
    let path = dir.join(RULES).join("moving-03.wins");
    let mut bytes = fs::read(&path).unwrap();
    bytes[1000] ^= 1;
    fs::write(&path, bytes).unwrap();
    assert_refused(run(dir, &verify, ""), "moving-03.wins is damaged");
    run(dir, &["solve"], "").success();
    assert!(printed(run(dir, &verify, "")).contains("100 random positions agree"));
}

#[test]
fn unsolved_and_unsolvable_rules_are_refused() {
    let dir = tempfile::tempdir().unwrap();
    assert_refused(run(dir.path(), &["probe"], ""), "is not solved");
    assert_refused(
        run(dir.path(), &["solve", "--rules", "nerenchi"], ""),
        "placing-mill=again cannot be solved",
    );
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 0);
}
