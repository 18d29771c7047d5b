//! The SQLite file, from opening to closing.

mod copy;
mod folder;
mod statements;
#[cfg(test)]
mod tests;
mod version;
mod watch;

use std::{
    fs::{self, File},
    mem,
    path::Path,
    time::{Duration, UNIX_EPOCH},
};

pub use copy::back_up;
use folder::Folder;
pub use folder::{FILE, LOG};
use rusqlite::{Connection, OpenFlags, config::DbConfig};
use tracing::error;
use watch::Watch;

use super::{DatabaseError, backend::Backend};

/// How long another program's lock is waited for.
const PATIENCE: Duration = Duration::from_secs(5);
/// The rows that may gather in the log while the server is busy.
const LONGEST_LOG: u64 = 1000;
/// More than there are statements, so that each is prepared once.
const STATEMENTS: usize = 100;

pub struct Sqlite {
    connection: Connection,
    watch: Watch,
    folder: Folder,
    /// Whether another program has replaced or deleted the files. Nothing more is then read or written.
    replaced: bool,
    /// Whether the last checkpoint failed, which is often the first sign of a full disk.
    untidy: bool,
    /// The connection's count of changed rows at the last checkpoint.
    checkpointed: u64,
    _lock: File,
}

impl Sqlite {
    pub fn open_existing(folder: &Path) -> Result<Sqlite, DatabaseError> {
        if folder.join(FILE).exists() { Sqlite::open(folder) } else { Err(DatabaseError::Missing) }
    }

    /// Opens the database in a data folder, making both if need be.
    pub fn open(folder: &Path) -> Result<Sqlite, DatabaseError> {
        let folder = Folder::new(folder)?;
        let _lock = folder.lock()?;
        let mut connection = match folder.connect(OpenFlags::SQLITE_OPEN_READ_WRITE) {
            Err(DatabaseError::Missing) => {
                let mut empty = Connection::open_in_memory()?;
                version::migrate(&mut empty)?;
                copy::write(&empty, &folder.file())?;
                folder.connect(OpenFlags::SQLITE_OPEN_READ_WRITE)
            }
            existing => existing,
        }?;
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
             PRAGMA wal_autocheckpoint = 0; PRAGMA temp_store = MEMORY",
        )?;
        connection.set_prepared_statement_cache_capacity(STATEMENTS);
        version::migrate(&mut connection)?;
        connection.execute_batch("DELETE FROM seeks; INSERT OR IGNORE INTO processes VALUES (0, 0, 0)")?;
        let watch = Watch::new(&folder)?;
        let mut database =
            Sqlite { connection, watch, folder, replaced: false, untidy: false, checkpointed: 0, _lock };
        database.mark()?;
        database.checked(|connection| checkpoint(connection, "TRUNCATE", Duration::ZERO))?;
        Ok(database)
    }

    /// Does `work`, which counts only if the files were the server's own both before and after.
    fn checked<T>(
        &mut self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, DatabaseError> {
        self.check()?;
        let done = work(&self.connection);
        self.check()?;
        Ok(done?)
    }

    /// Commits a new mark for the [`Watch`]. It changes no game, so it also tests whether the disk takes writes.
    fn mark(&mut self) -> Result<(), DatabaseError> {
        let mark = rand::random();
        self.checked(|connection| connection.pragma_update(None, "application_id", mark))?;
        self.watch.expect(mark);
        Ok(())
    }

    /// Whether the log has grown long or, at an idle moment, holds any game.
    fn needs_tidying(&self, idle: bool) -> bool {
        self.connection.total_changes() - self.checkpointed > if idle { 0 } else { LONGEST_LOG }
    }

    fn tidy_if_due(&mut self, idle: bool) {
        if !self.needs_tidying(idle) {
            return;
        }
        let tidied = self.move_log(idle);
        if let (Err(cause), false) = (&tidied, mem::replace(&mut self.untidy, tidied.is_err())) {
            error!(%cause, "the database's log cannot be checkpointed");
        }
    }

    /// Moves the log into the file, under a new mark.
    fn move_log(&mut self, idle: bool) -> Result<(), DatabaseError> {
        // A log that is full takes no mark, and needs the checkpoint all the more.
        let marked = self.mark();
        let mode = if idle { "TRUNCATE" } else { "PASSIVE" };
        let whole = self.checked(|connection| checkpoint(connection, mode, Duration::ZERO));
        // What is left over is tried again at the next idle moment.
        let left_over = u64::from(!matches!(whole, Ok(true)));
        self.checkpointed = self.connection.total_changes().saturating_sub(left_over);
        whole.and(marked)
    }

    /// Leaves every game in the one file or, if that has been replaced, in a new one beside it.
    fn finish(mut self) -> Result<(), DatabaseError> {
        let cause = match self.checked(|connection| checkpoint(connection, "TRUNCATE", PATIENCE)) {
            Ok(true) => return Ok(()),
            Ok(false) => DatabaseError::BeingRead,
            Err(DatabaseError::Replaced) => return self.rescue(),
            Err(cause) => cause,
        };
        Err(DatabaseError::Unfinished(cause.into()))
    }

    /// Saves what can be saved, and leaves any file that has taken the database's place as it is.
    fn rescue(mut self) -> Result<(), DatabaseError> {
        self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        let moment = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs().to_string();
        let rescued = self.folder.0.join(format!("games-rescued-{moment}.sqlite"));
        fs::create_dir_all(&self.folder.0)?;
        let copied = copy::write(&self.connection, &rescued);
        if self.watch.is_unchanged()? {
            // The file may only have been moved. Whatever this leaves in the log is set aside.
            let _ = checkpoint(&self.connection, "TRUNCATE", PATIENCE);
        }
        drop(self.connection);
        self.watch.set_log_aside(&moment)?;
        Err(copied.map_or_else(
            |cause| DatabaseError::NotRescued(cause.into()),
            |()| DatabaseError::Rescued(rescued),
        ))
    }
}

/// Moves the log into the file, and says whether readers have let all of it in.
fn checkpoint(connection: &Connection, mode: &str, patience: Duration) -> rusqlite::Result<bool> {
    connection.busy_timeout(patience)?;
    let whole = connection.query_row(&format!("PRAGMA wal_checkpoint({mode})"), [], |row| {
        let (logged, moved): (i64, i64) = (row.get(1)?, row.get(2)?);
        Ok(logged >= 0 && logged == moved)
    });
    connection.busy_timeout(PATIENCE)?;
    whole
}
