//! Commands whose reader has gone, as `head` goes.

use std::{
    io::{self, Write},
    process::{Command, Stdio},
};

const MERELS: &str = env!("CARGO_BIN_EXE_merels");

/// A pipe that nobody reads.
fn closed() -> Stdio {
    io::pipe().unwrap().1.into()
}

fn exit_code(args: &[&str], input: &str, stdout: Stdio, stderr: Stdio) -> Option<i32> {
    let (reader, mut writer) = io::pipe().unwrap();
    writer.write_all(input.as_bytes()).unwrap();
    drop(writer);
    Command::new(MERELS).args(args).stdin(reader).stdout(stdout).stderr(stderr).status().unwrap().code()
}

#[test]
fn every_command_ends_with_its_own_status_when_either_stream_is_closed() {
    let dir = tempfile::tempdir().unwrap();
    let tables = ["--rules", "twelve,pieces=3,flying=off", "--tables", dir.path().to_str().unwrap()];
    let with_tables = |words: &[&'static str]| [words, &tables].concat();
    for (args, input, code) in [
        (with_tables(&["solve"]), "", 0),
        (with_tables(&["verify", "--positions", "10"]), "", 0),
        (with_tables(&["wins-within", "9"]), "", 0),
        (with_tables(&["probe"]), ".../.../.../....../.../.../... w 3 3", 0),
        (vec!["perft", "1"], "", 0),
        (vec!["play"], "d6\nmoves\nresign", 0),
        (vec!["show", "-"], "d6 d2", 0),
        (vec!["show", "-"], "d6 d6", 1),
        (vec!["review", "--no-tables", "-"], "d6", 0),
        (vec!["analyse", "--no-tables", "--nodes", "100"], "", 0),
        (vec!["uci"], "go depth 2\nuci", 0),
        (vec!["completions", "bash"], "", 0),
        (vec!["--help"], "", 0),
        (vec!["nonsense"], "", 2),
    ] {
        assert_eq!(exit_code(&args, input, closed(), closed()), Some(code), "{args:?}");
        assert_eq!(exit_code(&args, input, Stdio::null(), closed()), Some(code), "{args:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_is_lost_on_a_full_disk_is_a_failure() {
    let full = std::fs::File::create("/dev/full").unwrap();
    assert_eq!(exit_code(&["perft", "1"], "", full.into(), Stdio::null()), Some(1));
}
