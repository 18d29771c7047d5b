//! Reading and writing the tables. All the SQL beside this file goes through a [`Transaction`].

use std::{
    cell::{Cell, RefCell},
    time::UNIX_EPOCH,
};

use merels_online::{Millis, Refused};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use tracing::error;

use super::{Database, DatabaseError, Revision, backend::Backend};

/// What a commit has done that someone may be waiting to hear. Other processes are sent it as this JSON.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    /// `played` says that it was made by the game in this process's memory. Any other copy must catch up.
    Game {
        id: String,
        players: Vec<String>,
        played: bool,
        revision: Option<Revision>,
    },
    Player(String),
    Seek(String),
    Tournament(String),
}

/// Why work in a transaction has stopped. A refusal undoes that work alone, and the database's failure the whole commit.
#[derive(Debug)]
pub enum Halt {
    Refused(Refused),
    Failed(DatabaseError),
}

pub type Done<T> = Result<T, Halt>;

impl From<Refused> for Halt {
    fn from(refused: Refused) -> Halt {
        Halt::Refused(refused)
    }
}

impl From<DatabaseError> for Halt {
    fn from(error: DatabaseError) -> Halt {
        Halt::Failed(error)
    }
}

/// Which process asks for some work, and when by the games' clock.
#[derive(Clone, Copy, Default)]
pub struct Stamp {
    pub process: i64,
    pub moment: Millis,
}

pub struct Transaction<'a> {
    backend: RefCell<&'a mut dyn Backend>,
    /// In seconds since 1970.
    pub now: i64,
    pub stamp: Stamp,
    changes: Vec<Change>,
    /// Whether the work in hand can be undone. That costs two statements, so it waits for the first write.
    has_savepoint: Cell<bool>,
    is_open: Cell<bool>,
    has_written: Cell<bool>,
}

impl Transaction<'_> {
    /// Does `work` whole or not at all.
    pub fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Done<T>,
    ) -> Result<Result<T, Refused>, DatabaseError> {
        let known = self.changes.len();
        let done = match work(self) {
            Ok(done) => Ok(done),
            Err(Halt::Failed(error)) => return Err(error),
            Err(Halt::Refused(refused)) => Err(refused),
        };
        if done.is_err() {
            self.changes.truncate(known);
        }
        if self.has_savepoint.replace(false) {
            if done.is_err() {
                self.backend.get_mut().execute("ROLLBACK TO work", &[])?;
            }
            self.backend.get_mut().execute("RELEASE work", &[])?;
        }
        Ok(done)
    }

    /// Has a change made known once it is on disk.
    pub fn announce(&mut self, change: Change) {
        self.changes.push(change);
    }

    /// Makes the reads that follow see the tables as of one moment.
    pub(super) fn hold_still(&self) -> Done<()> {
        if self.is_open.replace(true) { Ok(()) } else { Ok(self.backend.borrow_mut().begin_reading()?) }
    }

    /// Gives the number of rows changed. `values` is a tuple or an array.
    pub(super) fn execute(&self, sql: &str, values: impl Serialize) -> Done<usize> {
        let mut backend = self.backend.borrow_mut();
        if !self.has_savepoint.replace(true) {
            backend.execute("SAVEPOINT work", &[])?;
        }
        let changed = backend.execute(sql, &listed(values))?;
        self.has_written.update(|before| before || changed > 0);
        Ok(changed)
    }

    /// Says for each set of values whether it changed a row. No refusal undoes this.
    pub(super) fn execute_each(
        &self,
        sql: &str,
        each: impl Iterator<Item = impl Serialize>,
    ) -> Result<Vec<bool>, DatabaseError> {
        let changed = self.backend.borrow_mut().execute_each(sql, &Vec::from_iter(each.map(listed)))?;
        self.has_written.update(|before| before || changed.iter().any(|&rows| rows > 0));
        Ok(changed.into_iter().map(|rows| rows > 0).collect())
    }

    /// Each row as a tuple.
    pub(super) fn rows<T: DeserializeOwned>(&self, sql: &str, values: impl Serialize) -> Done<Vec<T>> {
        let rows = self.backend.borrow_mut().query(sql, &listed(values))?;
        rows.into_iter().map(|row| readable(serde_json::from_value(Value::Array(row)))).collect()
    }

    pub(super) fn ids(&self, sql: &str, values: impl Serialize) -> Done<Vec<String>> {
        Ok(self.rows(sql, values)?.into_iter().map(|(id,)| id).collect())
    }
}

fn listed(values: impl Serialize) -> Vec<Value> {
    let Ok(Value::Array(values)) = serde_json::to_value(values) else { return Vec::new() };
    values.into_iter().map(|value| value.as_bool().map_or(value, |flag| u8::from(flag).into())).collect()
}

fn readable<T>(read: serde_json::Result<T>) -> Done<T> {
    Ok(read
        .inspect_err(|cause| error!(%cause, "a stored value cannot be read"))
        .map_err(|_| Refused::NotRead)?)
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored is plain data")
}

pub(super) fn from_json<T: DeserializeOwned>(json: &str) -> Done<T> {
    readable(serde_json::from_str(json))
}

/// What a transaction has come to.
pub struct Committed<T> {
    pub done: T,
    pub changes: Vec<Change>,
    /// If not, it has not shown that the database takes writes.
    pub has_written: bool,
}

impl Database {
    /// Does `work`. If it `writes`, that is one transaction, which is on disk when this returns.
    pub(crate) fn transact<T>(
        &mut self,
        writes: bool,
        work: impl FnOnce(&mut Transaction) -> Result<T, DatabaseError>,
    ) -> Result<Committed<T>, DatabaseError> {
        self.backend.check()?;
        let committed = run(&mut *self.backend, writes, work).inspect_err(|_| self.backend.roll_back());
        self.backend.check().and(committed)
    }
}

fn run<T>(
    backend: &mut dyn Backend,
    writes: bool,
    work: impl FnOnce(&mut Transaction) -> Result<T, DatabaseError>,
) -> Result<Committed<T>, DatabaseError> {
    if writes {
        backend.begin_writing()?;
    }
    let mut transaction = Transaction {
        backend: RefCell::new(backend),
        now: UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64,
        stamp: Stamp::default(),
        changes: Vec::new(),
        has_savepoint: Cell::new(false),
        is_open: Cell::new(writes),
        has_written: Cell::new(false),
    };
    let done = work(&mut transaction)?;
    let Transaction { backend, changes, is_open, has_written, .. } = transaction;
    if is_open.get() {
        backend.into_inner().commit(&changes)?;
    }
    Ok(Committed { done, changes, has_written: has_written.get() })
}
