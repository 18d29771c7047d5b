//! Moving to PostgreSQL, upgrading, and what a host is told.

use std::{path::Path, process::Command};

use merels_scratch_postgres::PASSWORD;
use serde_json::json;
use tempfile::tempdir;

use crate::{
    database,
    process::{MERELS, Process},
    support::{Server, open, text},
};

/// Whether it worked, and all that it printed.
fn move_data(data: &Path, url: &str) -> (bool, String) {
    let output =
        Command::new(MERELS).args(["move-data", "--database", url, "--data"]).arg(data).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn one_command_moves_a_servers_data_whole_and_only_once() {
    let data = tempdir().unwrap();
    let (url, old) =
        (database::url(data.path()), Server::of(vec![Process::start(data.path(), &[]).unwrap()]));
    let ([ann, _], rated) =
        (["Ann", "Bo"].map(|name| old.player(name)), old.open_game(json!({ "rated": true })).into());
    let ((mut white, _), (mut black, _)) = (old.sit(&rated, "Ann"), old.sit(&rated, "Bo"));
    let ply = open(&mut white, &mut black);
    black.order(ply, "resign", None);
    black.ending();
    let cup = format!(
        "tournaments/{}",
        text(&old.post("Ann", "tournaments", json!({ "name": "Cup ’27" })).unwrap()["id"])
    );
    let names: Vec<String> = (0..450).map(|number| format!("Pupil {number}")).collect();
    old.post("Ann", &cup, json!({ "do": "add", "names": names })).unwrap();
    old.post("Ann", &cup, json!({ "do": "start", "round": 1 })).unwrap();
    let (live, _white) = old.game_with_a_move(json!({}));
    let paths = [cup.clone(), format!("players/{}", text(&ann)), "leaderboard/twelve".into()];
    let answers = |server: &Server| paths.clone().map(|path| server.get(&format!("/api/{path}")));
    let before = answers(&old);
    assert!(move_data(data.path(), &url).1.contains("another Merels is using"));
    drop(old);

    let (has_moved, told) = move_data(data.path(), &url);
    assert!(has_moved && told.contains("entrants: 450"), "{told}");
    assert!(move_data(data.path(), &url).1.contains("nothing has been moved"));
    let new = Server::start(data.path());
    assert_eq!((answers(&new), new.moves(&live)), (before, json!(["a7"])));
    assert_eq!(new.join(&live, "black").play(1, "d6"), Ok(()));
    new.post("Ann", &cup, json!({ "do": "close" })).unwrap();
}

#[test]
fn every_released_version_of_the_file_can_be_moved() {
    for (version, game, moves) in [(1, "played", 3), (2, "awaited", 2), (3, "TtWDDGDpdIRB", 6)] {
        let data = tempdir().unwrap();
        let sample = std::fs::read_to_string(format!("crates/server/samples/version-{version}.sql")).unwrap();
        rusqlite::Connection::open(data.path().join("games.sqlite")).unwrap().execute_batch(&sample).unwrap();
        assert!(move_data(data.path(), &database::url(data.path())).0);
        assert_eq!(Server::start(data.path()).moves(game).as_array().unwrap().len(), moves);
    }
}

#[test]
fn processes_are_replaced_one_by_one_and_go_on_beside_a_later_schema_until_it_shuts_them_out() {
    let data = tempdir().unwrap();
    let (mut server, url) = (Server::start(data.path()), database::url(data.path()));
    let (id, _) = server.game_with_a_move(json!({}));
    for (ply, player, point) in [(1, "black", "d6"), (2, "white", "d7")] {
        let old = server.processes.remove(0);
        old.signal("TERM");
        assert_eq!((old.exit().0, server.join(&id, player).play(ply, point)), (Some(0), Ok(())));
        server.processes.push(Process::start(data.path(), &["--database", &url]).unwrap());
    }
    let later = "ALTER TABLE games ADD COLUMN later TEXT; ALTER TABLE players ADD COLUMN later TEXT; UPDATE merels SET version = 99";
    database::run(data.path(), &format!(r#"{later}; NOTIFY merels_changes, '[0, [{{"later": 1}}]]'"#));
    assert_eq!(server.sit(&server.open_game(json!({})).into(), "Ann").1, "white");
    assert_eq!(server.join(&id, "black").play(3, "g7"), Ok(()));
    let refused = Process::start(data.path(), &["--database", &url]).err().unwrap();
    database::run(data.path(), "UPDATE merels SET oldest = 99");
    for (code, log) in [refused, server.exit()] {
        assert!(code == Some(1) && log.contains("version 99, from a later Merels"), "{log}");
    }
}

#[test]
fn no_error_shows_the_password() {
    let data = tempdir().unwrap();
    let url = database::url(data.path());
    for (bad, cause) in [
        (url.replace(PASSWORD, &format!("{PASSWORD}-not")), "password authentication failed"),
        (format!("{url}-not"), "does not exist"),
        (url.replace(":15432", ":15433"), "refused"),
        (format!("{url}?sslmode=require"), "TLS"),
        (format!("{url}?{PASSWORD}=1"), "must be like"),
        (url.replace("postgres:", "mysql:"), "must be like"),
    ] {
        let (code, log) = Process::start(data.path(), &["--database", &bad]).err().unwrap();
        assert!(code == Some(1) && log.contains(cause) && !log.contains(PASSWORD), "{log}");
        assert!(!move_data(data.path(), &bad).1.contains(PASSWORD));
    }
}

#[test]
fn text_that_postgresql_cannot_hold_is_no_failure_and_people_see_each_other_across_processes() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    assert_eq!(server.post("Ann", "me", json!({ "do": "leave", "game": "a\0b" })), Err("no-game".into()));
    assert_eq!([server.get("/api/games/%00").0, server.get("/api/health").0], [404, 200]);
    ["Ann", "Bo"].into_iter().for_each(|name| drop(server.player(name)));
    let (mut ann, _others) =
        (server.via(0).enter("Ann"), ["Ann", "Bo"].map(|name| server.via(1).enter(name)));
    ann.send(json!({ "type": "follow", "lobby": true }));
    ann.wait_for(|lobby| lobby["people"] == 2 && lobby["here"][1]["name"] == "Bo").unwrap();
}
