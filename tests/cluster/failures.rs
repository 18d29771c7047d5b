//! Processes and databases that die or fall silent.

use merels_scratch_postgres::{PASSWORD, Postgres};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    database,
    support::{Client, Server},
};

/// A timed game in which White, on the first process, is to move, and Black is on the second.
fn begun(server: &Server) -> (String, Client, Client) {
    let id = server.open_game(json!({ "time": { "minutes": 1, "increment": 0 } }));
    let (mut white, mut black) = (server.via(0).join(&id, "white"), server.via(1).join(&id, "black"));
    assert_eq!((white.play(0, "a7"), black.play(1, "d6")), (Ok(()), Ok(())));
    white.wait_for(|game| game["moves"][1] == "d6" && game["players"]["black"]["connected"] == true).unwrap();
    (id, white, black)
}

fn is_excused(game: &Value) -> bool {
    game["clockRunsIn"].as_u64() > Some(0) && game["clock"]["white"] == 60_000
}

/// Leaves White so many milliseconds in every game, and has the processes hear of that in this one.
fn run_down(data: &std::path::Path, id: &str, left: u32) {
    let now = "(extract(epoch FROM now()) * 1000)::bigint";
    let change = json!([0, [{ "game": { "id": id, "players": [], "played": false } }]]);
    let room = format!(r#"replace(room, '"white":60000', '"white":{left}')"#);
    database::run(
        data,
        &format!(
            "UPDATE games SET began = {now}, deadline = {now} + {left}, revision = revision + 1, room = {room};
             NOTIFY merels_changes, '{change}'"
        ),
    );
}

#[test]
fn a_killed_process_costs_its_player_no_move_and_no_time() {
    let data = tempdir().unwrap();
    let mut server = Server::start(data.path());
    let (id, _white, mut black) = begun(&server);
    server.processes.remove(0);
    let told =
        black.wait_for(|game| is_excused(game) && game["players"]["white"]["connected"] == false).unwrap();
    assert!(told["players"]["white"]["claimableIn"].as_u64() > Some(0));
    assert_eq!(server.join(&id, "white").play(2, "d7"), Ok(()));
    black.wait_for(|game| game["moves"] == json!(["a7", "d6", "d7"])).unwrap();
}

#[test]
fn time_that_runs_out_while_the_movers_process_is_silent_is_given_back() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let (id, _white, mut black) = begun(&server);
    server.processes[0].signal("STOP");
    run_down(data.path(), &id, 100);
    let told =
        black.wait_for(|game| game["clockRunsIn"].as_u64() > Some(0) || game["outcome"].is_object()).unwrap();
    assert_eq!(told["outcome"], Value::Null);
    server.processes[0].signal("CONT");
    assert_eq!(server.via(1).join(&id, "white").play(2, "d7"), Ok(()));
    server.via(0).eventually(&format!("games/{id}"), |game| game["moves"][2] == "d7");
}

#[test]
fn time_that_runs_out_while_all_is_well_loses_even_in_a_game_that_no_process_holds() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let (id, _white, mut black) = begun(&server);
    let copy = "CREATE TEMP TABLE copy AS SELECT * FROM games; UPDATE copy SET id = 'orphan'; INSERT INTO games SELECT * FROM copy";
    database::run(data.path(), copy);
    run_down(data.path(), &id, 500);
    assert_eq!(black.ending()["outcome"], json!({ "winner": "black", "reason": "time" }));
    server.eventually("health", |_| {
        database::run(data.path(), "SELECT result FROM games WHERE id = 'orphan'") == "black"
    });
}

/// The connections on which the processes read and write, the first process's first. The others hold a lock.
const WORKING: &str = "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'merels'
    AND pid NOT IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND classid <> 0) ORDER BY backend_start";

#[test]
fn a_commit_that_no_process_has_heard_of_is_found_after_a_lost_connection() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let (_, white, black) = begun(&server);
    let offer = r#"replace(room, '"offer":null', '"offer":{"by":"white","what":"draw"}')"#;
    database::run(data.path(), &format!("UPDATE games SET revision = revision + 1, room = {offer}"));
    database::run(data.path(), &format!("SELECT pg_terminate_backend(pid) FROM ({WORKING}) working"));
    for mut player in [white, black] {
        player.wait_for(|game| game["offer"]["what"] == "draw").unwrap();
    }
}

#[test]
fn a_wish_that_comes_back_after_an_outage_yields_to_its_players_later_one() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let [mut earlier, mut later] = [0, 1].map(|process| {
        database::run(data.path(), "DELETE FROM seeks");
        let mut tab = server.via(process).connect("pairing", "seek", "one");
        tab.send(json!({ "type": "ping" }));
        tab.next("pong");
        tab
    });
    database::run(data.path(), &format!("SELECT pg_terminate_backend(pid) FROM ({WORKING} LIMIT 1) working"));
    assert_eq!(earlier.next("refused")["why"], "replaced");
    let mut other = server.via(0).connect("pairing", "seek", "two");
    assert_eq!(later.next("paired")["id"], other.next("paired")["id"]);
}

#[test]
fn a_process_that_alone_cannot_save_sends_its_players_to_the_others() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let (id, mut white, _black) = begun(&server);
    let pid = database::run(data.path(), &format!("{WORKING} LIMIT 1"));
    database::admit(data.path(), false);
    database::cut(&format!("pid = {pid}"));
    assert_eq!(white.wait_for(|game| game["outcome"].is_object()), None);
    let mut white = server.via(1).join(&id, "white");
    assert_eq!((white.next("game")["clock"]["white"].as_u64(), white.play(2, "d7")), (Some(60_000), Ok(())));
}

#[test]
fn a_lone_process_that_has_been_paused_gives_the_time_back() {
    let data = tempdir().unwrap();
    let mut server = Server::start(data.path());
    server.processes.truncate(1);
    server.eventually("health", |_| database::run(data.path(), "SELECT count(*) FROM processes") == "1");
    let (_, mut white, _black) = begun(&server);
    server.processes[0].signal("STOP");
    std::thread::sleep(std::time::Duration::from_secs(4));
    server.processes[0].signal("CONT");
    white.wait_for(is_excused).unwrap();
}

#[test]
fn a_database_that_crashes_or_falls_silent_stops_moves_and_clocks_until_it_is_back() {
    let (postgres, data) = (Postgres::new("fsync = off").unwrap(), tempdir().unwrap());
    let server = Server::of(database::start_at(&postgres.url("postgres"), data.path(), &[]).unwrap());
    let breaks: [&dyn Fn(bool) -> _; 2] =
        [&|is_down| if is_down { postgres.crash() } else { postgres.start() }, &|is_down| {
            postgres.freeze(is_down)
        }];
    for set_down in breaks {
        let (_, mut white, mut black) = begun(&server);
        set_down(true).unwrap();
        assert_eq!(white.play(2, "d7"), Err("not-saved".into()));
        black.wait_for(is_excused).unwrap();
        (0..2).for_each(|process| {
            drop(server.via(process).eventually("health", |health| health["why"] == "not-saved"))
        });
        set_down(false).unwrap();
        (0..2).for_each(|process| {
            drop(server.via(process).eventually("health", |health| health["status"] == "ok"))
        });
        assert_eq!(white.play(2, "d7"), Ok(()));
        let game = black.wait_for(|game| game["moves"][2] == "d7").unwrap();
        assert!(game["clock"]["white"].as_u64() > Some(55_000), "{game}");
    }
    let (code, log) = server.stop("TERM");
    assert!(code == Some(0) && log.contains("cannot be reached") && !log.contains(PASSWORD), "{log}");
}
