//! Where games, players and tournaments are kept. The queries are written once, for SQLite and PostgreSQL alike.

mod backend;
mod error;
mod games;
mod players;
mod postgres;
mod ratings;
mod revision;
mod schema;
mod seeks;
mod sqlite;
mod tournaments;
mod transaction;
mod transfer;

use std::path::Path;

pub use error::DatabaseError;
pub use players::Target;
pub use postgres::{CHANGES, Membership, PostgresUrl, Roll};
pub use revision::{PlainSave, Revision};
pub use seeks::{Stage, Wish};
pub use sqlite::back_up;
pub use transaction::{Change, Done, Stamp, Transaction};
pub use transfer::move_to_postgres;

use self::{backend::Backend, postgres::Postgres, sqlite::Sqlite};

/// A database with its schema up to date.
pub struct Database {
    pub(crate) backend: Box<dyn Backend>,
    /// Where other processes share it, if they can.
    pub(crate) url: Option<PostgresUrl>,
}

impl Database {
    /// Opens the SQLite file in a data folder, making both if need be. Only one process at a time can have it.
    pub fn open(folder: &Path) -> Result<Database, DatabaseError> {
        Ok(Database { backend: Box::new(Sqlite::open(folder)?), url: None })
    }

    /// Connects to PostgreSQL, and makes or migrates the tables. This blocks.
    pub fn connect(url: PostgresUrl) -> Result<Database, DatabaseError> {
        Ok(Database { backend: Box::new(Postgres::open(url.clone())?), url: Some(url) })
    }
}
