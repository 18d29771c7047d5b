//! What the suite does differently for PostgreSQL. Each test's data folder stands for a database in one server.

use std::{path::Path, sync::LazyLock};

use merels_scratch_postgres::Postgres;

use crate::{
    process::{Exit, Process},
    support::Server,
};

static POSTGRES: LazyLock<Postgres> =
    LazyLock::new(|| Postgres::new("fsync = off\nmax_connections = 500").unwrap());

fn name(data: &Path) -> String {
    data.file_name()
        .unwrap()
        .to_str()
        .unwrap()
        .bytes()
        .fold("test".to_owned(), |name, byte| format!("{name}{byte:x}"))
}

/// The address of a folder's database, which is made if need be.
pub fn url(data: &Path) -> String {
    let name = name(data);
    if POSTGRES
        .sql("postgres", &format!("SELECT 1 FROM pg_database WHERE datname = '{name}'"))
        .unwrap()
        .is_empty()
    {
        POSTGRES.sql("postgres", &format!("CREATE DATABASE {name}")).unwrap();
    }
    POSTGRES.url(&name)
}

pub fn start(data: &Path, options: &[&str]) -> Result<Vec<Process>, Exit> {
    start_at(&url(data), data, options)
}

pub fn start_at(url: &str, data: &Path, options: &[&str]) -> Result<Vec<Process>, Exit> {
    (0..2).map(|_| Process::start(data, &[options, &["--database", url]].concat())).collect()
}

/// Cuts the server off from its database, or lets it back.
pub fn fail(_server: &Server, data: &Path, is_failing: bool) {
    admit(data, !is_failing);
    cut(&format!("datname = '{}' AND {is_failing}", name(data)));
}

/// Allows new connections, or refuses them.
pub fn admit(data: &Path, is_open: bool) {
    POSTGRES.sql("postgres", &format!("ALTER DATABASE {} ALLOW_CONNECTIONS {is_open}", name(data))).unwrap();
}

/// Ends the connections that meet a condition.
pub fn cut(condition: &str) {
    let sql = format!("SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE {condition}");
    POSTGRES.sql("postgres", &sql).unwrap();
}

pub fn run(data: &Path, sql: &str) -> String {
    POSTGRES.sql(&name(data), sql).unwrap()
}
