//! The SQLite file in which online games are kept, one row each.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

use merels_online::Room;
use rusqlite::{Connection, OpenFlags, OptionalExtension, TransactionBehavior};
use thiserror::Error;

const FILE: &str = "games.sqlite";

/// Each step takes the schema to the next version, which `PRAGMA user_version` holds. Only ever add one.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE games (
        id TEXT NOT NULL UNIQUE,
        revision INTEGER NOT NULL,
        joined INTEGER NOT NULL,
        updated INTEGER NOT NULL,
        room TEXT NOT NULL
    ) STRICT;
    CREATE INDEX unjoined ON games (updated) WHERE NOT joined;
"];

/// Why the games' database cannot be used.
#[derive(Debug, Error)]
#[allow(missing_docs)]
pub enum DatabaseError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("{0}")]
    Sqlite(rusqlite::Error),
    #[error("a stored game cannot be read: {0}")]
    Room(#[from] serde_json::Error),
    #[error("its schema has version {0}, from a later Merels; this one knows {known}", known = MIGRATIONS.len())]
    Newer(usize),
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        DatabaseError::Sqlite(error)
    }
}

/// A game as it is about to be written.
pub(super) struct Row {
    id: String,
    revision: u32,
    joined: bool,
    room: String,
}

impl Row {
    pub fn new(id: &str, revision: u32, room: &Room) -> Row {
        let json = serde_json::to_string(room).expect("a room is plain data");
        Row { id: id.to_owned(), revision, joined: room.has_both_players(), room: json }
    }
}

/// The database of online games, with its schema up to date.
pub struct Database {
    pub(super) writer: Writer,
    pub(super) reader: Reader,
}

pub(super) struct Writer(Connection);
pub(super) struct Reader(Connection);

impl Database {
    /// The file that holds the games of a data folder.
    pub fn file(folder: &Path) -> PathBuf {
        folder.join(FILE)
    }

    /// Opens the database in a data folder, making both if need be.
    pub fn open(folder: &Path) -> Result<Database, DatabaseError> {
        fs::create_dir_all(folder)?;
        let mut writer = Connection::open(Self::file(folder))?;
        writer
            .execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
        let migration = writer.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let version =
            migration.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? as usize;
        for step in MIGRATIONS.get(version..).ok_or(DatabaseError::Newer(version))? {
            migration.execute_batch(step)?;
            migration.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
        }
        migration.commit()?;
        Ok(Database { writer: Writer(writer), reader: Reader(Connection::open(Self::file(folder))?) })
    }

    /// Copies a data folder's games to a new file, as of one moment, even while a server uses them.
    pub fn back_up(folder: &Path, copy: &Path) -> Result<(), DatabaseError> {
        let source = Connection::open_with_flags(Self::file(folder), OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        source.execute("VACUUM INTO ?1", [copy.to_string_lossy()])?;
        Ok(fs::File::options().append(true).open(copy)?.sync_all()?)
    }
}

impl Writer {
    /// Writes groups of rows in one transaction, which is on disk when this returns. A group is refused, with
    /// `false`, if another server has changed its first game.
    pub fn write<'a>(&mut self, groups: impl Iterator<Item = &'a [Row]>) -> Result<Vec<bool>, DatabaseError> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let mut upsert = transaction.prepare_cached(
            "INSERT INTO games VALUES (?1, ?2, ?3, unixepoch(), ?4) ON CONFLICT (id) DO UPDATE
             SET revision = ?2, joined = ?3, updated = unixepoch(), room = ?4 WHERE revision < ?2",
        )?;
        let mut written = Vec::new();
        for group in groups {
            let mut accepted = true;
            for row in group {
                accepted = accepted && upsert.execute((&row.id, row.revision, row.joined, &row.room))? == 1;
            }
            written.push(accepted);
        }
        drop(upsert);
        transaction.commit()?;
        Ok(written)
    }

    /// Deletes the games that have had a free seat for too long, and counts them.
    pub fn expire(&self, age: Duration) -> Result<usize, DatabaseError> {
        Ok(self.0.execute(
            "DELETE FROM games WHERE NOT joined AND updated < unixepoch() - ?1",
            [age.as_secs_f64()],
        )?)
    }
}

impl Reader {
    /// A game and its revision.
    pub fn read(&self, id: &str) -> Result<Option<(Room, u32)>, DatabaseError> {
        let mut select = self.0.prepare_cached("SELECT room, revision FROM games WHERE id = ?1")?;
        let row = select.query_row([id], |row| Ok((row.get::<_, String>(0)?, row.get(1)?))).optional()?;
        row.map(|(json, revision)| Ok((serde_json::from_str(&json)?, revision))).transpose()
    }
}

#[cfg(test)]
mod tests {
    use merels_rules::Side;

    use super::*;
    use crate::{limits::UNJOINED_TIME, online::tokens::seat};

    /// A folder with a database as the first schema left it.
    fn first_version() -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        let connection = Connection::open(Database::file(folder.path())).unwrap();
        connection.execute_batch(include_str!("../../samples/version-1.sql")).unwrap();
        folder
    }

    #[test]
    fn the_first_version_opens_and_only_its_unjoined_game_expires() {
        let folder = first_version();
        let Database { writer, reader } = Database::open(folder.path()).unwrap();
        assert_eq!(writer.expire(UNJOINED_TIME).unwrap(), 1);
        assert!(reader.read("unjoined").unwrap().is_none());
        let (room, _) = reader.read("played").unwrap().unwrap();
        assert_eq!(room.side_of(&seat(&"b".repeat(22), None).unwrap()), Some(Side::Black));
        assert_eq!((room.state(0).moves.len(), room.state(0).clock.unwrap().white), (3, 181_000));
    }

    #[test]
    fn a_second_server_cannot_overwrite_a_game() {
        let folder = first_version();
        let Database { mut writer, reader } = Database::open(folder.path()).unwrap();
        let (room, revision) = reader.read("played").unwrap().unwrap();
        let change = [Row::new("played", revision + 1, &room)];
        assert_eq!(writer.write([&change[..], &change[..]].into_iter()).unwrap(), [true, false]);
    }

    #[test]
    fn a_later_schema_is_left_alone() {
        let folder = first_version();
        Connection::open(Database::file(folder.path()))
            .unwrap()
            .pragma_update(None, "user_version", 99)
            .unwrap();
        assert!(matches!(Database::open(folder.path()), Err(DatabaseError::Newer(99))));
    }
}
