//! The games, one row each.

use std::time::Duration;

use merels_online::Room;
use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior};

use super::{Database, DatabaseError};

/// A game as it is about to be written.
pub struct Row {
    id: String,
    revision: u32,
    joined: bool,
    running: bool,
    room: String,
}

impl Row {
    pub fn new(id: &str, revision: u32, room: &Room) -> Row {
        let json = serde_json::to_string(room).expect("a room is plain data");
        let (joined, running) = (room.has_both_players(), room.deadline().is_some());
        Row { id: id.to_owned(), revision, joined, running, room: json }
    }

    /// Whether it was written, which it is not over the same revision or a later one.
    fn write(&self, connection: &Connection) -> rusqlite::Result<bool> {
        let mut upsert = connection.prepare_cached(
            "INSERT INTO games VALUES (?1, ?2, ?3, unixepoch(), ?4, ?5) ON CONFLICT (id) DO UPDATE
             SET revision = ?2, joined = ?3, updated = unixepoch(), room = ?4, running = ?5 WHERE revision < ?2",
        )?;
        Ok(upsert.execute((&self.id, self.revision, self.joined, &self.room, self.running))? == 1)
    }
}

impl Database {
    /// Writes groups of rows in one transaction, which is on disk when this returns. A group is refused, with
    /// `false`, if its first game has been changed since it was read.
    pub(crate) fn write<'a>(
        &mut self,
        groups: impl Iterator<Item = &'a [Row]>,
    ) -> Result<Vec<bool>, DatabaseError> {
        self.checked(|connection| {
            let transaction = Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
            let write = |group: &[Row]| {
                group.iter().try_fold(true, |accepted, row| Ok(accepted && row.write(&transaction)?))
            };
            let written = groups.map(write).collect::<rusqlite::Result<_>>()?;
            transaction.commit().map(|()| written)
        })
    }

    /// Deletes the games that have had a free seat for too long, and counts them.
    pub(crate) fn expire(&mut self, age: Duration) -> Result<usize, DatabaseError> {
        let delete = "DELETE FROM games WHERE NOT joined AND updated < unixepoch() - ?1";
        self.checked(|connection| connection.execute(delete, [age.as_secs_f64()]))
    }

    /// A game and its revision.
    pub(crate) fn read(&mut self, id: &str) -> Result<Option<(Room, u32)>, DatabaseError> {
        let row = self.checked(|connection| {
            let mut select = connection.prepare_cached("SELECT room, revision FROM games WHERE id = ?1")?;
            select.query_row([id], |row| Ok((row.get::<_, String>(0)?, row.get(1)?))).optional()
        })?;
        row.map(|(json, revision)| Ok((serde_json::from_str(&json)?, revision))).transpose()
    }

    /// The ids of the games whose clocks run.
    pub(crate) fn running(&mut self) -> Result<Vec<String>, DatabaseError> {
        self.checked(|connection| {
            connection
                .prepare("SELECT id FROM games WHERE running")?
                .query_map([], |row| row.get(0))?
                .collect()
        })
    }
}
