//! PostgreSQL, which any number of processes share. They write in turn, and hear of each other's commits.

mod membership;
mod session;
mod url;

use std::time::Duration;

pub use membership::{Membership, Roll};
use postgres_protocol::escape::escape_literal;
use serde::Serialize;
use serde_json::Value;
use session::Session;
pub use url::PostgresUrl;

use super::{
    Change, DatabaseError,
    backend::Backend,
    schema::{MIGRATIONS, OLDEST_BESIDE, VERSION, for_postgres},
    transaction::to_json,
};

/// The channel on which commits are announced.
pub const CHANGES: &str = "merels_changes";
/// Whoever writes holds this lock, so that each transaction can reason as if it were alone, as with SQLite.
const BEGIN_WRITING: &str = "BEGIN; SELECT pg_advisory_xact_lock(7312)";
/// How long a statement may take while players wait, and while tables are migrated or filled.
const PATIENCE: Duration = Duration::from_secs(4);
const LONG_PATIENCE: Duration = Duration::from_hours(1);
/// PostgreSQL takes a notification of less than 8,000 bytes.
const NOTIFICATION_BYTES: usize = 7800;

/// Notifications of the form `[sender, [message, …]]`, as few as will hold these messages.
fn notifications(sender: i64, messages: &[impl Serialize]) -> Vec<String> {
    let mut lists: Vec<String> = Vec::new();
    for message in messages.iter().map(to_json) {
        match lists.last_mut() {
            Some(list) if list.len() + message.len() < NOTIFICATION_BYTES => list.extend([",", &message]),
            _ => lists.push(message),
        }
    }
    lists.iter().map(|list| format!("[{sender},[{list}]]")).collect()
}

pub struct Postgres {
    url: PostgresUrl,
    /// `None` from a failure until [`Backend::tend`] has connected again, so that work is refused at once meanwhile.
    session: Option<Session>,
    patience: Duration,
}

impl Postgres {
    pub fn open(url: PostgresUrl) -> Result<Postgres, DatabaseError> {
        Ok(Postgres { patience: PATIENCE, ..Postgres::open_patiently(url)? })
    }

    pub fn open_patiently(url: PostgresUrl) -> Result<Postgres, DatabaseError> {
        let mut postgres = Postgres { session: Some(Session::open(&url)?), url, patience: LONG_PATIENCE };
        postgres.migrate().map(|()| postgres)
    }

    /// `merels` has the schema's version, the oldest that may run beside it, and the moment of the last pardon.
    fn migrate(&mut self) -> Result<(), DatabaseError> {
        self.begin_writing()?;
        self.script("CREATE TABLE IF NOT EXISTS merels AS SELECT 0::bigint version, 0::bigint oldest, 0::bigint pardon")?;
        let rows = self.query("SELECT version FROM merels", &[])?;
        let version = rows.first().and_then(|row| row[0].as_u64()).unwrap_or_default() as u32;
        if version > VERSION {
            return Err(DatabaseError::Newer(version));
        }
        for step in &MIGRATIONS[version as usize..] {
            self.script(&for_postgres(step.tables))?;
        }
        if version < VERSION {
            // With room in its page, a game's row is replaced there, and no index changes.
            self.script("ALTER TABLE games SET (fillfactor = 70)")?;
            self.execute(
                "UPDATE merels SET version = ?1, oldest = ?2",
                &[VERSION.into(), OLDEST_BESIDE.into()],
            )?;
        }
        self.commit(&[])
    }

    fn script(&mut self, sql: &str) -> Result<(), DatabaseError> {
        self.with_session(|session, patience| session.script(sql, patience))
    }

    fn with_session<T>(
        &mut self,
        work: impl FnOnce(&mut Session, Duration) -> Result<T, DatabaseError>,
    ) -> Result<T, DatabaseError> {
        let done = work(self.session.as_mut().ok_or(DatabaseError::Silent)?, self.patience);
        done.inspect_err(|_| self.roll_back())
    }
}

impl Backend for Postgres {
    fn execute(&mut self, sql: &str, values: &[Value]) -> Result<usize, DatabaseError> {
        Ok(self.with_session(|session, patience| session.execute_each(sql, &[values], patience))?[0])
    }

    fn execute_each(&mut self, sql: &str, each: &[Vec<Value>]) -> Result<Vec<usize>, DatabaseError> {
        self.with_session(|session, patience| session.execute_each(sql, each, patience))
    }

    fn query(&mut self, sql: &str, values: &[Value]) -> Result<Vec<Vec<Value>>, DatabaseError> {
        self.with_session(|session, patience| session.query(sql, values, patience))
    }

    fn begin_writing(&mut self) -> Result<(), DatabaseError> {
        self.script(BEGIN_WRITING)
    }

    fn begin_reading(&mut self) -> Result<(), DatabaseError> {
        self.script("BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY")
    }

    fn commit(&mut self, changes: &[Change]) -> Result<(), DatabaseError> {
        // In one script, so that the lock is held for one round trip less.
        let notify = |payload: &String| format!("NOTIFY {CHANGES}, {};", escape_literal(payload));
        self.script(
            &(notifications(self.url.sender, changes).iter().map(notify).collect::<String>() + "COMMIT"),
        )
    }

    fn roll_back(&mut self) {
        self.session = None;
    }

    fn tend(&mut self, _is_idle: bool, is_failing: bool) -> Option<Result<(), DatabaseError>> {
        (is_failing || self.session.is_none()).then(|| {
            self.session = Some(Session::open(&self.url)?);
            self.script("UPDATE merels SET version = version")
        })
    }
}
