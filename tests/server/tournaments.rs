//! What goes wrong in a classroom, and who may put it right.

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::support::{Server, key, open, text};

struct Hall {
    server: Server,
    path: String,
    data: TempDir,
}

/// A tournament whose first round has begun. The first of `players` has White on board 1.
fn hall(mut settings: Value, players: &[&str]) -> Hall {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    settings["name"] = "Cup".into();
    let path =
        format!("tournaments/{}", text(&server.post("Teacher", "tournaments", settings).unwrap()["id"]));
    let hall = Hall { server, path, data };
    for player in players {
        hall.server.player(player);
        hall.give(player, json!({ "do": "join" })).unwrap();
    }
    hall.give("Teacher", json!({ "do": "start", "round": 1 })).unwrap();
    hall
}

impl Hall {
    fn give(&self, player: &str, command: Value) -> Result<Value, String> {
        self.server.post(player, &self.path, command)
    }

    fn view(&self, wanted: impl Fn(&Value) -> bool) -> Value {
        self.server.eventually(&self.path, wanted)
    }

    fn game_of(&self, player: &str) -> Value {
        let is_open = |told: &Value| told["type"] == "standing" && told["game"]["outcome"].is_null();
        self.server.enter(player).wait_for(is_open).unwrap()["id"].take()
    }
}

fn first_board(view: &Value) -> &Value {
    &view["rounds"][0]["boards"][0]
}

#[test]
fn only_the_organiser_commands_and_only_its_player_takes_a_seat() {
    let hall = hall(json!({}), &["Ann", "Bo"]);
    let (before, game) = (hall.view(|_| true), hall.game_of("Ann"));
    let all =
        json!({ "names": ["Cy"], "name": "Cy", "entrant": 1, "round": 1, "board": 1, "result": "white" });
    for action in
        ["add", "rename", "remove", "restore", "unplug", "link", "start", "result", "real-board", "close"]
    {
        let mut command = all.clone();
        command["do"] = action.into();
        for player in ["Ann", "stranger"] {
            assert_eq!(hall.give(player, command.clone()), Err("not-organiser".into()), "{action}");
        }
    }
    assert_eq!(hall.give("stranger", json!({ "do": "withdraw" })), Err("no-entrant".into()));
    assert_eq!(hall.give("stranger", json!({ "do": "join" })), Err("no-name".into()));
    assert_eq!(
        hall.server.post("Teacher", "me", json!({ "do": "leave", "game": game })),
        Err("watching".into())
    );
    assert_eq!(
        ["Teacher", "stranger"].map(|player| hall.server.sit(&game, player).1),
        [Value::Null, Value::Null]
    );
    assert_eq!(hall.give("Teacher", json!({ "do": "start", "round": 2 })), Err("unfinished".into()));
    assert_eq!(hall.view(|_| true), before);
    let mut white = hall.server.sit(&game, "Ann").0;
    white.order(4, "abort", None);
    assert_eq!(white.next("refused")["why"], "not-now");
    hall.give("Teacher", json!({ "do": "remove", "entrant": 1 })).unwrap();
    assert_eq!(hall.give("Bo", json!({ "do": "join" })), Err("removed".into()));
}

#[test]
fn one_who_does_not_come_forfeits_also_after_a_restart_and_sits_out_until_they_are_back() {
    let mut hall = hall(json!({ "patience": 5 }), &["Ann", "Bo", "Cy", "Di"]);
    hall.server.sit(&hall.game_of("Cy"), "Cy");
    drop(hall.server);
    hall.server = Server::start(hall.data.path());
    let view =
        hall.view(|view| [0, 1].iter().all(|board| view["rounds"][0]["boards"][board]["result"].is_string()));
    assert_eq!(
        [0, 1].map(|board| text(&view["rounds"][0]["boards"][board]["result"])),
        ["black-by-forfeit", "neither"]
    );
    assert_eq!(hall.give("Teacher", json!({ "do": "start", "round": 2 })), Err("too-few".into()));
    hall.give("Bo", json!({ "do": "join" })).unwrap();
    hall.give("Teacher", json!({ "do": "start", "round": 2 })).unwrap();
    assert_eq!(hall.game_of("Bo"), hall.game_of("Cy"));
}

#[test]
fn a_place_is_given_back_in_mid_game_and_the_lost_phone_only_watches() {
    let hall = hall(json!({ "rounds": 1 }), &["Ann", "Bo"]);
    let game = hall.game_of("Ann");
    let ((mut lost, _), (mut black, _)) = (hall.server.sit(&game, "Ann"), hall.server.sit(&game, "Bo"));
    let ply = open(&mut lost, &mut black);
    let redeem = json!({ "do": "redeem", "code": hall.give("Teacher", json!({ "do": "link", "entrant": 0 })).unwrap()["code"] });
    assert_eq!(hall.server.post("Bo", "me", redeem.clone()), Err("already-entered".into()));
    hall.server.post("borrowed", "me", redeem.clone()).unwrap();
    assert_eq!(lost.next("seat")["side"], Value::Null);
    assert_eq!((hall.game_of("borrowed"), hall.server.sit(&game, "borrowed").1), (game, json!("white")));
    black.order(ply, "resign", None);
    let top = &hall.view(|view| view["over"] == true)["standings"][0];
    assert_eq!((&top["name"], &top["points"]), (&json!("Ann"), &json!(1.0)));
    hall.give("Teacher", json!({ "do": "remove", "entrant": 0 })).unwrap();
    hall.server.post("borrowed", "me", redeem).unwrap();
    assert_eq!(hall.give("borrowed", json!({ "do": "join" })), Err("removed".into()));
}

#[test]
fn a_flat_battery_moves_a_game_to_a_real_board_and_a_result_can_be_corrected() {
    let hall = hall(json!({ "rounds": 1, "rated": true }), &["Ann", "Bo"]);
    let game = hall.game_of("Ann");
    let ((mut white, _), (mut black, _)) = (hall.server.sit(&game, "Ann"), hall.server.sit(&game, "Bo"));
    open(&mut white, &mut black);
    hall.give("Teacher", json!({ "do": "unplug", "entrant": 0 })).unwrap();
    assert_eq!(black.ending()["outcome"]["reason"], "aborted");
    assert!(first_board(&hall.view(|_| true))["result"].is_null());
    for (result, winner) in [("black", "Bo"), ("white", "Ann")] {
        hall.give("Teacher", json!({ "do": "result", "round": 1, "board": 1, "result": result })).unwrap();
        hall.view(|view| view["over"] == true && view["standings"][0]["name"] == winner);
    }
    assert_eq!(hall.server.get("/api/leaderboard/twelve").1["leaders"], json!([]));
    hall.server.post("Ann", "me", json!({ "do": "delete" })).unwrap();
    hall.view(|view| view["standings"][0]["name"].is_null());
}

#[test]
fn the_lobby_shows_nothing_of_an_unlisted_tournament_nor_a_game_with_a_seat_to_take() {
    let hall = hall(json!({ "listed": false }), &["Ann", "Bo"]);
    let [provisional, settled] = [true, false].map(|provisional| {
        let game = hall.server.open_game(json!({ "rated": true }));
        hall.server.sit(&game.as_str().into(), "Cy");
        let join =
            json!({ "type": "join", "secret": key("seat"), "key": key("Di"), "provisional": provisional });
        hall.server.greet(&format!("games/{game}/socket"), join).next("seat");
        game
    });
    let mut page = hall.server.enter("stranger");
    page.send(json!({ "type": "follow", "lobby": true }));
    let lobby = page.next("lobby");
    let games: Vec<&str> = lobby["games"].as_array().unwrap().iter().map(|game| text(&game["id"])).collect();
    assert_eq!((games, &lobby["tournaments"]), (vec![&settled[..]], &json!([])), "{provisional}");
}

#[test]
fn with_no_fair_start_a_pairing_is_two_games_with_the_colours_swapped() {
    let hall = hall(json!({ "rounds": 1, "rules": "nerenchi" }), &["Ann", "Bo"]);
    for players in [["Ann", "Bo"], ["Bo", "Ann"]] {
        let [(mut white, side), (mut black, _)] =
            players.map(|player| hall.server.sit(&hall.game_of(player), player));
        assert_eq!((side, open(&mut white, &mut black)), (json!("white"), 2));
        black.order(2, "resign", None);
        black.ending();
    }
    assert_eq!(first_board(&hall.view(|view| view["over"] == true))["result"], "draw");
}

#[test]
fn an_automatic_tournament_begins_at_its_time() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let starts = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() + 3;
    let cup = server
        .post("Teacher", "tournaments", json!({ "name": "Cup", "automatic": true, "starts": starts }))
        .unwrap();
    let path = format!("tournaments/{}", text(&cup["id"]));
    server.post("Teacher", &path, json!({ "do": "add", "names": ["Ann", " ", "Bo"] })).unwrap();
    server.eventually(&path, |view| first_board(view)["real"] == true);
    assert!(std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() >= starts);
}

#[test]
fn what_is_past_a_limit_is_refused_whole_and_with_the_limit() {
    let hall = hall(json!({}), &["Ann", "Bo"]);
    assert_eq!(hall.give("Teacher", json!({ "do": "add", "names": vec!["Sam"; 999] })), Err("limit".into()));
    assert_eq!(hall.view(|_| true)["standings"].as_array().unwrap().len(), 2);
    let create = |settings: Value| hall.server.post("Teacher", "tournaments", settings);
    assert_eq!(create(json!({ "name": "Cup", "rounds": 21 })), Err("limit".into()));
    assert_eq!(create(json!({ "name": " " })), Err("no-name".into()));
    assert_eq!((0..20).position(|_| create(json!({ "name": "Cup" })) == Err("limit".into())), Some(19));
}
