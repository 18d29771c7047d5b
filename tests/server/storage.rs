//! The data folder: stops, backups, and files that are not what they should be.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::{
    process::{Exit, MERELS},
    support::Server,
};

const FILE: &str = "games.sqlite";
const LOG: &str = "games.sqlite-wal";

fn names(folder: &Path) -> Vec<String> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

/// Runs `merels` after a line of shell.
fn run(prelude: &str, words: &[&str], paths: &[&Path]) -> Exit {
    let script = format!("{prelude}; exec \"$@\"");
    let output =
        Command::new("sh").args(["-c", &script, "sh", MERELS]).args(words).args(paths).output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

fn back_up(prelude: &str, data: &Path, copy: &Path) -> Exit {
    run(prelude, &["backup", "--data"], &[data, copy])
}

#[track_caller]
fn assert_fails((code, log): Exit, naming: &str) {
    assert!(code == Some(1) && log.contains(naming), "{code:?}: {log}");
}

#[track_caller]
fn assert_does_not_start(data: &Path, naming: &str) {
    assert_fails(Server::try_start(data, &[]).err().expect("it started"), naming);
}

/// A folder with only a copy of this file as its database.
fn restored(file: &Path) -> TempDir {
    let folder = tempdir().unwrap();
    fs::copy(file, folder.path().join(FILE)).unwrap();
    folder
}

/// A folder with one game, of a server that has been stopped by this signal.
fn stopped(signal: &str) -> (TempDir, String) {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let (id, _white) = server.game_with_a_move(json!({}));
    server.stop(signal);
    (data, id)
}

#[test]
fn after_a_stop_the_one_file_holds_every_game() {
    for signal in ["TERM", "INT"].repeat(10) {
        let (data, id) = stopped(signal);
        assert_eq!(names(data.path()), [FILE]);
        assert_eq!(Server::start(restored(&data.path().join(FILE)).path()).moves(&id), json!(["a7"]));
    }
}

#[test]
fn a_stop_on_a_full_disk_says_that_the_log_is_needed() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path());
    let (id, _) = server.game_with_a_move(json!({}));
    server.processes[0].fill_disk(true);
    let (code, log) = server.stop("TERM");
    let in_the_file = Server::start(restored(&data.path().join(FILE)).path()).moves(&id) == json!(["a7"]);
    assert!(in_the_file || code == Some(1) && log.contains("only in games.sqlite-wal"), "{log}");
    assert_eq!(Server::start(data.path()).moves(&id), json!(["a7"]));
}

#[test]
fn a_backup_is_whole_or_is_not_there() {
    let ((data, id), elsewhere) = (stopped("KILL"), tempdir().unwrap());
    let (_running, copy) = (Server::start(data.path()), elsewhere.path().join(FILE));
    for blocks in [0, 9] {
        assert_fails(back_up(&format!("ulimit -f {blocks}"), data.path(), &copy), "cannot back up");
        assert_eq!(names(elsewhere.path()), [""; 0]);
    }
    assert_eq!(back_up(":", data.path(), &copy).0, Some(0));
    assert_eq!(names(elsewhere.path()), [FILE]);
    assert_fails(back_up(":", data.path(), &copy), "exists already");
    assert_eq!(Server::start(elsewhere.path()).moves(&id), json!(["a7"]));
}

#[test]
fn a_file_that_is_no_database_is_neither_served_nor_backed_up() {
    let (data, _) = stopped("TERM");
    let (file, copy) = (data.path().join(FILE), data.path().join("copy"));
    let sound = fs::read(&file).unwrap();
    for (bytes, cause) in
        [(&[][..], "is empty"), (&[b'x'; 200], "not a Merels"), (&sound[..4096], "malformed")]
    {
        fs::write(&file, bytes).unwrap();
        assert_does_not_start(data.path(), cause);
        assert_fails(back_up(":", data.path(), &copy), cause);
        assert!(fs::read(&file).unwrap() == bytes && !copy.exists());
    }
}

#[test]
fn a_first_start_that_is_cut_short_does_not_spoil_the_folder() {
    for blocks in [0, 1, 9, 25, 33] {
        let data = tempdir().unwrap();
        let cut_short = run(&format!("ulimit -f {blocks}"), &["serve", "--port=0", "--data"], &[data.path()]);
        assert_fails(cut_short, "cannot keep games");
        Server::start(data.path()).game_with_a_move(json!({}));
    }
}

#[test]
fn a_log_is_not_played_into_a_restored_backup_or_a_new_database() {
    let ((data, id), elsewhere) = (stopped("KILL"), tempdir().unwrap());
    let copy = elsewhere.path().join(FILE);
    back_up(":", data.path(), &copy);
    fs::write(data.path().join(LOG), "moves").unwrap();
    fs::remove_file(data.path().join(FILE)).unwrap();
    assert_does_not_start(data.path(), LOG);
    fs::copy(copy, data.path().join(FILE)).unwrap();
    assert_does_not_start(data.path(), LOG);
    fs::remove_file(data.path().join(LOG)).unwrap();
    assert_eq!(Server::start(data.path()).moves(&id), json!(["a7"]));
}

#[test]
fn a_second_server_is_refused_and_the_first_plays_on() {
    let data = tempdir().unwrap();
    let first = Server::start(data.path());
    assert_does_not_start(data.path(), "another Merels");
    first.game_with_a_move(json!({}));
}

/// Changes the folder of a server with a game in play, and gives that game's id once the server has stopped.
fn meddle(data: &Path, change: impl FnOnce(&Path)) -> String {
    let server = Server::start(data);
    let (id, _white) = server.game_with_a_move(json!({}));
    let mut black = server.join(&id, "black");
    change(&data.join(FILE));
    assert!(black.play(1, "d6").is_err(), "a move was acknowledged");
    assert_fails(server.exit(), "by another program");
    id
}

#[test]
fn a_database_that_is_replaced_stops_the_server_and_the_new_one_is_unharmed() {
    let (other, other_id) = stopped("TERM");
    back_up(":", other.path(), &other.path().join("backup"));
    for (name, in_place) in [(FILE, true), (FILE, false), ("backup", true), ("backup", false)] {
        let (data, replacement) = (tempdir().unwrap(), fs::read(other.path().join(name)).unwrap());
        meddle(data.path(), |file| {
            let written = if in_place { file.to_owned() } else { file.with_extension("new") };
            fs::write(&written, &replacement).and_then(|()| fs::rename(written, file)).unwrap();
        });
        assert!(fs::read(data.path().join(FILE)).unwrap() == replacement);
        assert_eq!(Server::start(data.path()).moves(&other_id), json!(["a7"]));
    }
}

#[test]
fn a_database_that_is_emptied_stops_the_server() {
    let data = tempdir().unwrap();
    meddle(data.path(), |file| fs::write(file, "").unwrap());
    assert_does_not_start(data.path(), "is empty");
}

#[test]
fn the_games_of_a_database_that_is_deleted_or_moved_are_rescued() {
    let changes: [fn(&Path); 4] = [
        |file| fs::remove_file(file).unwrap(),
        |file| fs::remove_file(file.with_file_name(LOG)).unwrap(),
        |file| fs::rename(file, file.with_file_name("moved")).unwrap(),
        |file| fs::remove_dir_all(file.parent().unwrap()).unwrap(),
    ];
    for change in changes {
        let data = tempdir().unwrap();
        let id = meddle(data.path(), change);
        let whole = |name: &String| name.ends_with(".sqlite") || name == "moved";
        let files: Vec<PathBuf> =
            names(data.path()).into_iter().filter(whole).map(|name| data.path().join(name)).collect();
        assert!(!files.is_empty());
        for file in files {
            assert_eq!(Server::start(restored(&file).path()).moves(&id), json!(["a7"]), "{file:?}");
        }
    }
}
