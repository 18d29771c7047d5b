//! Reading and writing the tables. All the SQL beside this file goes through a [`Transaction`].

use std::time::UNIX_EPOCH;

use merels_online::{Member, Refused};
use rusqlite::{Connection, Params, Row, TransactionBehavior};
use serde::{Serialize, de::DeserializeOwned};
use tracing::error;

use super::{Database, DatabaseError};

/// What a commit has done that someone may be waiting to hear.
#[derive(Debug)]
pub enum Change {
    /// `elsewhere` says that it was not made by the game in memory, which must catch up.
    Game {
        id: String,
        players: Vec<String>,
        elsewhere: bool,
    },
    Player(String),
    Renamed(Member),
    /// A player has been barred or deleted, and this is what they are told.
    ShutOut(String, Refused),
    Tournament(String),
}

/// Why work in a transaction has stopped. A refusal undoes that work alone, and the database's failure the whole commit.
#[derive(Debug)]
pub enum Halt {
    Refused(Refused),
    Failed(rusqlite::Error),
}

pub type Done<T> = Result<T, Halt>;

impl From<Refused> for Halt {
    fn from(refused: Refused) -> Halt {
        Halt::Refused(refused)
    }
}

impl From<rusqlite::Error> for Halt {
    fn from(error: rusqlite::Error) -> Halt {
        Halt::Failed(error)
    }
}

pub struct Transaction<'a> {
    connection: &'a Connection,
    /// In seconds since 1970.
    pub now: i64,
    changes: Vec<Change>,
}

impl Transaction<'_> {
    /// Does `work` whole or not at all.
    pub fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Done<T>,
    ) -> rusqlite::Result<Result<T, Refused>> {
        let (connection, known) = (self.connection, self.changes.len());
        let run = |sql| connection.prepare_cached(sql)?.execute(());
        run("SAVEPOINT work")?;
        let done = match work(self) {
            Ok(done) => Ok(done),
            Err(Halt::Failed(error)) => return Err(error),
            Err(Halt::Refused(refused)) => {
                self.changes.truncate(known);
                run("ROLLBACK TO work")?;
                Err(refused)
            }
        };
        run("RELEASE work").map(|_| done)
    }

    /// Has a change made known once it is on disk.
    pub fn announce(&mut self, change: Change) {
        self.changes.push(change);
    }

    /// Gives the number of rows changed.
    pub(super) fn execute(&self, sql: &str, values: impl Params) -> Done<usize> {
        Ok(self.connection.prepare_cached(sql)?.execute(values)?)
    }

    /// Each row as a tuple.
    pub(super) fn rows<T>(&self, sql: &str, values: impl Params) -> Done<Vec<T>>
    where
        T: for<'r> TryFrom<&'r Row<'r>, Error = rusqlite::Error>,
    {
        let mut select = self.connection.prepare_cached(sql)?;
        Ok(select.query_map(values, |row| T::try_from(row))?.collect::<Result<_, _>>()?)
    }

    pub(super) fn ids(&self, sql: &str, values: impl Params) -> Done<Vec<String>> {
        Ok(self.rows(sql, values)?.into_iter().map(|(id,)| id).collect())
    }
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored is plain data")
}

pub(super) fn from_json<T: DeserializeOwned>(json: &str) -> Done<T> {
    let value =
        serde_json::from_str(json).inspect_err(|cause| error!(%cause, "a stored value cannot be read"));
    Ok(value.map_err(|_| Refused::NotRead)?)
}

/// The name of an enum's variant, as the protocol has it.
pub(super) fn to_word(variant: &impl Serialize) -> String {
    to_json(variant).replace('"', "")
}

pub(super) fn from_word<T: DeserializeOwned>(word: &str) -> Done<T> {
    from_json(&to_json(&word))
}

/// What a transaction has come to.
pub struct Committed<T> {
    pub done: T,
    pub changes: Vec<Change>,
    /// If not, it has not shown that the disk takes writes.
    pub has_written: bool,
}

impl Database {
    /// Does `work` in one transaction, which is on disk when this returns.
    pub(crate) fn transact<T>(
        &mut self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&mut Transaction) -> rusqlite::Result<T>,
    ) -> Result<Committed<T>, DatabaseError> {
        self.checked(|connection| {
            let (open, before) =
                (rusqlite::Transaction::new_unchecked(connection, behavior)?, connection.total_changes());
            let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64;
            let mut transaction = Transaction { connection, now, changes: Vec::new() };
            let done = work(&mut transaction)?;
            open.commit()?;
            Ok(Committed {
                done,
                changes: transaction.changes,
                has_written: connection.total_changes() != before,
            })
        })
    }
}
