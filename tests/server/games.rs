//! Invitations, pairing, and clocks while saves fail.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{database, support::Server};

fn timed() -> Value {
    json!({ "time": { "minutes": 5, "increment": 0 } })
}

fn runs(game: &Value) -> bool {
    game["clockRunsIn"].is_number()
}

#[test]
fn an_invitation_waits_for_a_sender_whose_line_has_gone_silent_even_across_a_restart() {
    let data = tempdir().unwrap();
    let mut server = Server::start(data.path());
    let (id, _silent) = server.game_with_a_move(timed());
    assert_eq!(server.join(&id, "friend").play(1, "d6"), Ok(()));
    for _ in 0..2 {
        let game = server.join(&id, "friend").next("game");
        assert!(!runs(&game) && game["players"]["white"]["claimableIn"].is_null(), "{game}");
        assert_eq!((&game["awaited"], &game["canAbort"]), (&json!("white"), &json!(true)));
        drop(server);
        server = Server::start(data.path());
    }
    let game = server.join(&id, "white").next("game");
    assert!(runs(&game) && game["awaited"].is_null(), "{game}");
}

#[test]
fn the_clock_of_a_sender_who_has_stayed_starts_by_itself() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let (id, mut white) = server.game_with_a_move(timed());
    assert_eq!(server.join(&id, "friend").play(1, "d6"), Ok(()));
    assert!(white.wait_for(runs).is_some());
}

#[test]
fn clocks_stand_while_saves_fail_and_run_again_with_no_move_tried() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let id = server.open_game(timed());
    let (mut white, mut black) = (server.join(&id, "white"), server.join(&id, "black"));
    assert_eq!((white.play(0, "a7"), black.play(1, "d6")), (Ok(()), Ok(())));
    database::fail(&server, data.path(), true);
    assert_eq!(server.request("POST /api/games", &[], "{}").0, 507);
    for _ in 0..3 {
        let game = white.wait_for(|game| game["clockRunsIn"].as_u64() > Some(0)).expect("the clock runs");
        assert_eq!(game["clock"]["white"], 300_000);
    }
    database::fail(&server, data.path(), false);
    assert!((0..600).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        server.get("/api/health").0 == 200
    }));
}

#[test]
fn a_seeker_is_told_of_being_replaced_and_waiting_uses_up_nothing() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let seek = |player| {
        let mut tab = server.connect("pairing", "seek", player);
        tab.send(json!({ "type": "ping" }));
        tab
    };
    let mut waiting = seek("one");
    waiting.next("pong");
    for _ in 0..250 {
        let mut replaced = std::mem::replace(&mut waiting, seek("one"));
        assert_eq!(replaced.next("refused")["why"], "replaced");
        assert_eq!(replaced.wait_for(|_| true), None);
    }
    let mut other = seek("two");
    assert_eq!(waiting.next("paired")["id"], other.next("paired")["id"]);
    assert_eq!(server.request("POST /api/games", &[], "{}").0, 200);
}
