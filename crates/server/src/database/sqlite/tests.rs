use merels_online::{Refused, Room, Seat, Verdict};
use merels_rules::Side;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use super::*;
use crate::{
    database::{Database, Done, Transaction},
    limits::{IDLE_TIME, UNJOINED_TIME},
};

impl Database {
    fn work<T>(&mut self, work: impl FnOnce(&mut Transaction) -> Done<T>) -> Result<T, Refused> {
        self.transact(true, |all| all.attempt(work)).unwrap().done
    }

    fn read(&mut self, id: &str) -> (Room, u32) {
        self.work(|all| all.game(id)).unwrap()
    }
}

const NEVER: u64 = i64::MAX as u64;
const VERSION_1: &str = include_str!("../../../samples/version-1.sql");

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
    assert_eq!(database.work(|all| all.expire_games(UNJOINED_TIME)), Ok(1));
    assert_eq!(database.work(|all| all.game("unjoined")), Err(Refused::NoGame));
    assert_eq!(database.work(|all| all.idle_games(IDLE_TIME)), Ok(Vec::new()));
    let (room, _) = database.read("played");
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
    assert_eq!(database.work(|all| all.games_due(NEVER)).unwrap(), ["played"]);
    let results =
        database.work(|all| all.ids("SELECT id || ' ' || result FROM games WHERE result IS NOT NULL", ()));
    assert_eq!(results.unwrap(), ["over white"]);
    let awaited = ["played", "invited", "untimed", "over"].map(|id| database.read(id).0.awaited());
    assert_eq!(awaited, [None, Some(Side::White), None, None]);
}

#[test]
fn the_second_version_opens() {
    let folder = folder_with(include_str!("../../../samples/version-2.sql"));
    let (room, _) = Database::open(folder.path()).unwrap().read("awaited");
    assert_eq!((room.awaited(), room.state(0).moves.len()), (Some(Side::White), 2));
}

#[test]
fn the_third_version_opens() {
    let folder = folder_with(include_str!("../../../samples/version-3.sql"));
    let mut database = Database::open(folder.path()).unwrap();
    let ann =
        database.work(|all| all.holder(&crate::tokens::hash(&format!("{:-<22}", "Ann")))).unwrap().unwrap();
    let me = database.work(|all| all.me(&ann.id)).unwrap().unwrap();
    assert_eq!((me.ratings[0].rating.value, me.ratings[0].games), (1662, 1));
    let tournament = database.work(|all| all.tournament(&me.tournaments[0].id)).unwrap();
    let table: Vec<_> =
        tournament.standings().into_iter().map(|line| (line.name.unwrap(), line.points)).collect();
    assert_eq!(
        table,
        [("Cy", 1.0), ("Ann", 1.0), ("Bo", 0.0)].map(|(name, points)| (name.to_owned(), points))
    );
    let (room, _) = database.read(&tournament.rounds[0].boards[0].games[0].id);
    assert_eq!((room.rated_verdict(), room.state(0).given), (Some(Verdict::White), 4));
}

#[test]
fn a_revision_is_written_once() {
    let folder = folder_with(VERSION_1);
    let mut database = Database::open(folder.path()).unwrap();
    let (room, revision) = database.read("played");
    let saved =
        [(); 2].map(|()| database.work(|all| all.update_game("played", revision, &room, &room).map(drop)));
    assert_eq!(saved, [Ok(()), Err(Refused::Stale)]);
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
    let ((room, _), earlier) = (database.read("played"), fs::read(&file).unwrap());
    let other_program = Connection::open(&file).unwrap();
    for revision in 6..10 {
        database.work(|all| all.update_game("played", revision, &room, &room)).unwrap();
        other_program.execute_batch("PRAGMA wal_checkpoint").unwrap();
        assert!(database.backend.tend(true, false).is_none());
    }
    assert_eq!(fs::metadata(&file).unwrap().len(), earlier.len() as u64);
    fs::write(&file, earlier).unwrap();
    assert!(matches!(database.backend.check(), Err(DatabaseError::Replaced)));
}

#[test]
fn a_busy_servers_log_stays_short() {
    let folder = folder_with(VERSION_1);
    let mut database = Database::open(folder.path()).unwrap();
    let (room, _) = database.read("played");
    let mut log_after = |round: u32| {
        let save = |all: &Transaction, id: &str| match round {
            0 => all.insert_game(id, &room),
            _ => all.update_game(id, round, &room, &room).map(drop),
        };
        database.work(|all| (0..=LONGEST_LOG).try_for_each(|game| save(all, &game.to_string()))).unwrap();
        database.backend.tidy();
        fs::metadata(folder.path().join(folder::LOG)).unwrap().len()
    };
    let lengths: Vec<u64> = (0..9).map(&mut log_after).collect();
    assert!(lengths[8] < 2 * lengths[0], "{lengths:?}");
}
