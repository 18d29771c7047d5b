//! `merels play` and `merels perft`, as a person runs them.

use assert_cmd::cargo::cargo_bin_cmd;

/// The exit code, standard output and standard error.
fn merels(arguments: &str, input: &str) -> (i32, String, String) {
    let output = cargo_bin_cmd!().args(arguments.split(' ')).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn friends_play_to_the_end_through_refusals_and_an_undo() {
    let input = "a7\na7\nzz\nb6\nd1\nundo\nD7\nd6\ng7\nd7\nb6\n";
    let (code, out, err) = merels("play --vs friend --rules twelve,pieces=3", input);
    assert_eq!(code, 0);
    assert!(out.contains("White wins") && out.contains("g7xb6 1-0"), "{out}");
    assert!(
        err.contains("a7 is occupied") && err.contains("\"zz\"") && err.contains("Take one of b6 d6"),
        "{err}"
    );
}

#[test]
fn a_slide_may_be_typed_without_its_dash() {
    let position = "WW./.../.../.....W/..B/.../BB. w 0 0";
    let mut command = cargo_bin_cmd!();
    let output = command.args(["play", "--position", position]).write_stdin("g4g7xa1\n").output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("g4-g7xa1 1-0"));
}

#[test]
fn the_computer_can_move_first_and_be_resigned_to() {
    let (_, out, _) = merels("play --black --level 3 --seed 1", "hint\nresign\n");
    assert!(out.contains("White plays") && out.contains("Try ") && out.contains("Black resigns"), "{out}");
}

#[test]
fn bad_input_exits_1_and_bad_usage_2() {
    assert_eq!(merels("perft 3", "").1, "12144\n");
    let (code, _, err) = merels("perft --rules twelve,flying=5 3", "");
    assert!(code == 1 && err.contains("flying cannot be \"5\""), "{err}");
    assert_eq!(merels("perft", "").0, 2);
}

#[test]
fn a_busy_port_is_an_error_and_not_a_silent_move() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let (code, _, err) = merels(&format!("serve --port {}", taken.local_addr().unwrap().port()), "");
    assert!(code == 1 && err.contains("is in use"), "{err}");
}
