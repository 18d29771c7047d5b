use merels_online::Seat;
use merels_rules::Side;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use super::*;
use crate::limits::UNJOINED_TIME;

const VERSION_1: &str = include_str!("../../samples/version-1.sql");

fn folder_with(sql: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    Connection::open(folder.path().join(folder::FILE)).unwrap().execute_batch(sql).unwrap();
    folder
}

#[test]
fn sqlite_is_of_a_version_that_keeps_a_log_safely() {
    assert!(rusqlite::version_number() >= 3_051_003);
}

#[test]
fn the_first_version_opens_and_only_its_unjoined_game_expires() {
    let folder = folder_with(VERSION_1);
    let mut database = Database::open(folder.path()).unwrap();
    assert_eq!(database.expire(UNJOINED_TIME).unwrap(), 1);
    assert!(database.read("unjoined").unwrap().is_none());
    let (room, _) = database.read("played").unwrap().unwrap();
    let black = Seat::new(format!("{:x}", Sha256::digest("b".repeat(22))), None);
    assert_eq!(room.side_of(&black), Some(Side::Black));
    assert_eq!((room.state(0).moves.len(), room.state(0).clock.unwrap().white), (3, 181_000));
}

#[test]
fn the_first_versions_clocks_run_on_or_wait() {
    let changed = |id: &str, change: &str| {
        format!("INSERT INTO games SELECT '{id}', 1, 1, 0, {change} FROM games WHERE id = 'played';")
    };
    let others = [
        changed("invited", "json_set(room, '$.moves', json_array('a7'))"),
        changed("untimed", "json_set(room, '$.clock', NULL)"),
        changed("over", "json_set(room, '$.outcome', json_object('winner', 'white', 'reason', 'time'))"),
        changed("damaged", "'{'"),
    ];
    let folder = folder_with(&[VERSION_1, &others.concat()].concat());
    let mut database = Database::open(folder.path()).unwrap();
    assert_eq!(database.running().unwrap(), ["played"]);
    let awaited =
        ["played", "invited", "untimed", "over"].map(|id| database.read(id).unwrap().unwrap().0.awaited());
    assert_eq!(awaited, [None, Some(Side::White), None, None]);
}

#[test]
fn the_second_version_opens() {
    let folder = folder_with(include_str!("../../samples/version-2.sql"));
    let (room, _) = Database::open(folder.path()).unwrap().read("awaited").unwrap().unwrap();
    assert_eq!((room.awaited(), room.state(0).moves.len()), (Some(Side::White), 2));
}

#[test]
fn a_revision_is_written_once() {
    let folder = folder_with(VERSION_1);
    let mut database = Database::open(folder.path()).unwrap();
    let (room, revision) = database.read("played").unwrap().unwrap();
    let change = [Row::new("played", revision + 1, &room)];
    assert_eq!(database.write([&change[..], &change[..]].into_iter()).unwrap(), [true, false]);
}

#[test]
fn a_later_schema_and_another_programs_database_are_left_alone() {
    for (sql, complaint) in [
        ("PRAGMA user_version = 99", "version 99"),
        ("CREATE TABLE recipes (name)", "not a Merels database"),
        ("CREATE TABLE games (white, black); PRAGMA user_version = 1", "not a Merels database"),
    ] {
        let folder = folder_with(sql);
        let bytes = || fs::read(folder.path().join(folder::FILE)).unwrap();
        let before = bytes();
        assert!(Database::open(folder.path()).err().unwrap().to_string().contains(complaint));
        assert!(bytes() == before);
    }
}

#[test]
fn checkpoints_are_not_taken_for_a_replacement_and_an_earlier_state_of_the_file_is() {
    let folder = folder_with(VERSION_1);
    let (mut database, file) = (Database::open(folder.path()).unwrap(), folder.path().join(folder::FILE));
    let ((room, _), earlier) = (database.read("played").unwrap().unwrap(), fs::read(&file).unwrap());
    let other_program = Connection::open(&file).unwrap();
    for revision in 10..14 {
        database.write([&[Row::new("played", revision, &room)][..]].into_iter()).unwrap();
        other_program.execute_batch("PRAGMA wal_checkpoint").unwrap();
        database.tidy(true).unwrap();
    }
    assert_eq!(fs::metadata(&file).unwrap().len(), earlier.len() as u64);
    fs::write(&file, earlier).unwrap();
    assert!(matches!(database.read("played"), Err(DatabaseError::Replaced)));
}

#[test]
fn a_busy_servers_log_stays_short() {
    let folder = folder_with(VERSION_1);
    let mut database = Database::open(folder.path()).unwrap();
    let (room, _) = database.read("played").unwrap().unwrap();
    let mut log_after = |round: u32| {
        let rows: Vec<Row> =
            (0..=LONGEST_LOG).map(|game| Row::new(&game.to_string(), round, &room)).collect();
        database.write([&rows[..]].into_iter()).unwrap();
        assert!(database.needs_tidying(false));
        database.tidy(false).unwrap();
        fs::metadata(folder.path().join(folder::LOG)).unwrap().len()
    };
    let lengths: Vec<u64> = (1..10).map(&mut log_after).collect();
    assert!(lengths[8] < 2 * lengths[0], "{lengths:?}");
}
