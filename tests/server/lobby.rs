//! Who is paired with whom.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::{Client, Server, key, text};

fn seek(server: &Server, player: &str, minutes: u8, more: Value) -> Client {
    let time = json!({ "minutes": minutes, "increment": 2 });
    let mut seek =
        json!({ "type": "seek", "secret": key(player), "name": player, "rules": "twelve", "time": time });
    seek.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    let mut client = server.greet("pairing", seek);
    client.send(json!({ "type": "ping" }));
    client
}

fn waiting(server: &Server, player: &str, minutes: u8, more: Value) -> Client {
    let mut client = seek(server, player, minutes, more);
    client.next("pong");
    client
}

fn challenges(server: &Server, count: usize) -> Value {
    let mut page = server.greet("lobby", json!({ "type": "enter" }));
    page.send(json!({ "type": "follow", "lobby": true }));
    page.wait_for(|lobby| lobby["challenges"].as_array().is_some_and(|all| all.len() == count)).unwrap()["challenges"].take()
}

#[test]
fn close_clocks_find_each_other_unless_both_insist() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let mut five = waiting(&server, "five", 5, json!({ "flexible": true }));
    let _others = [(30, json!({ "flexible": true })), (5, json!({ "flexible": true, "rules": "nine" }))]
        .map(|(minutes, more)| waiting(&server, "far", minutes, more));
    let mut ten = seek(&server, "ten", 10, json!({}));
    let game = five.next("paired")["id"].take();
    assert_eq!(ten.next("paired")["id"], game);
    assert_eq!(server.get(&format!("/api/games/{}", text(&game))).1["time"]["minutes"], 10);
    let _exact =
        [("three", 3), ("four", 4)].map(|(player, minutes)| waiting(&server, player, minutes, json!({})));
    challenges(&server, 4);
}

#[test]
fn a_challenge_is_accepted_once() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let mut ann = waiting(&server, "Ann", 5, json!({}));
    let accept = json!({ "challenge": challenges(&server, 1)[0]["id"] });
    let mut bo = seek(&server, "Bo", 5, accept.clone());
    assert_eq!(ann.next("paired")["id"], bo.next("paired")["id"]);
    assert_eq!(seek(&server, "Cy", 5, accept).next("refused")["why"], "no-challenge");
}

#[test]
fn a_line_that_has_gone_silent_is_passed_over_and_waits_again_once_it_answers() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let mut silent = waiting(&server, "silent", 5, json!({}));
    let (mut ann, mut bo) = (waiting(&server, "Ann", 5, json!({})), waiting(&server, "Bo", 5, json!({})));
    let ann = std::thread::spawn(move || ann.next("paired"));
    assert_eq!(bo.next("paired")["id"], ann.join().unwrap()["id"]);
    let silent = std::thread::spawn(move || silent.next("paired"));
    challenges(&server, 1);
    assert_eq!(seek(&server, "Cy", 5, json!({})).next("paired")["id"], silent.join().unwrap()["id"]);
}
