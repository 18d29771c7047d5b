//! Solved tables that change while they are served.

use std::{fs, process::Command};

use serde_json::json;
use tempfile::tempdir;

use crate::{process::MERELS, support::Server};

const RULES: &str = "twelve,pieces=3,flying=off";

#[test]
fn a_server_outlives_an_emptied_table_and_finds_its_repair_and_added_plies() {
    let data = tempdir().unwrap();
    let solve = |options: &[&str]| {
        let mut solve = Command::new(MERELS);
        solve.args(["solve", "--rules", RULES, "--tables"]).arg(data.path()).args(options);
        assert!(solve.output().unwrap().status.success());
    };
    solve(&["--outcomes-only"]);
    let server = Server::start(data.path());
    let probe =
        || server.get(&format!("/api/probe?rules={RULES}&position=WW./..W/..B/B...../..B/.../...+w+0+0")).1;
    let sound = probe();
    assert_eq!((&sound["outcome"], &sound["plies"]), (&json!("win"), &json!(null)));

    fs::write(data.path().join(RULES).join("moving-03.wins"), "").unwrap();
    assert!(probe()["error"].as_str().unwrap().contains("moving-03.wins is damaged"));
    solve(&["--outcomes-only"]);
    assert_eq!(probe(), sound);
    solve(&[]);
    assert_eq!(probe()["plies"], 1);
}
