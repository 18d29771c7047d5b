//! What can go wrong with the database.

use std::{error::Error as _, io, path::PathBuf};

use thiserror::Error;

use super::{
    schema::VERSION,
    sqlite::{FILE, LOG},
};

/// Why the games' database cannot be used.
#[derive(Debug, Error)]
#[allow(missing_docs)]
pub enum DatabaseError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("{0}")]
    Sqlite(rusqlite::Error),

    #[error("its schema has version {0}, from a later Merels; this one knows {VERSION}")]
    Newer(u32),
    #[error("another Merels is using that folder")]
    InUse,
    #[error("there are no games in that folder")]
    Missing,
    #[error("the copy exists already")]
    CopyExists,
    #[error(
        "{FILE} is empty or is not a Merels database; put a backup in its place, or move it away to begin afresh"
    )]
    Foreign,
    #[error("{LOG} holds moves for a {FILE} that is no longer there; put that file back, or move {LOG} away")]
    StrayLog,
    #[error("{FILE} or its log has been replaced, changed or deleted by another program")]
    Replaced,
    #[error("{}; what the server could still read is in {}", DatabaseError::Replaced, .0.display())]
    Rescued(PathBuf),
    #[error("{}, and its games could not be rescued: {}", DatabaseError::Replaced, .0)]
    NotRescued(Box<DatabaseError>),
    #[error("the latest moves are only in {LOG}, so keep it with {FILE}: {0}")]
    Unfinished(Box<DatabaseError>),
    #[error("another program is reading the database")]
    BeingRead,
    #[error(
        "the address must be like postgres://USER:PASSWORD@HOST:PORT/NAME, with any @, / or ? in the password percent-encoded, \
         and an sslmode of disable, prefer or require"
    )]
    BadUrl,
    #[error("{0}")]
    Postgres(String),
    #[error("the database does not answer")]
    Silent,
    #[error("the other processes have taken this one for dead")]
    TakenForDead,
    #[error("that database has games or players already, so nothing has been moved")]
    NotEmpty,
}

/// Takes the server's own message, but not its details, which may quote a row.
impl From<tokio_postgres::Error> for DatabaseError {
    fn from(error: tokio_postgres::Error) -> Self {
        DatabaseError::Postgres(match (error.as_db_error(), error.source()) {
            (Some(refusal), _) => refusal.message().to_owned(),
            (None, Some(cause)) => format!("{error}: {cause}"),
            (None, None) => error.to_string(),
        })
    }
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        DatabaseError::Sqlite(error)
    }
}
