//! What the suite does differently for SQLite. `tests/cluster` has the same for PostgreSQL.

use std::path::Path;

use crate::{
    process::{Exit, Process},
    support::Server,
};

pub fn start(data: &Path, options: &[&str]) -> Result<Vec<Process>, Exit> {
    Ok(vec![Process::start(data, options)?])
}

/// Makes saves fail, or work again.
pub fn fail(server: &Server, _data: &Path, is_failing: bool) {
    server.processes[0].fill_disk(is_failing);
}

/// Runs SQL while the server is stopped.
pub fn run(data: &Path, sql: &str) {
    rusqlite::Connection::open(data.join("games.sqlite")).unwrap().execute_batch(sql).unwrap();
}
