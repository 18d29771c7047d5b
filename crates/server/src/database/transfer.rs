//! Moving a SQLite server's data to PostgreSQL.

use std::path::Path;

use serde_json::Value;

use super::{DatabaseError, PostgresUrl, backend::Backend, postgres::Postgres, sqlite::Sqlite};

/// These say only who is connected.
const PASSING: [&str; 2] = ["processes", "seeks"];
const ROWS_AT_ONCE: usize = 200;

/// Copies all that a stopped server's data folder holds into a database that is not in use yet, whole or not at all.
/// Gives the number of rows in each table. This blocks.
pub fn move_to_postgres(folder: &Path, url: PostgresUrl) -> Result<Vec<(String, usize)>, DatabaseError> {
    let (mut source, mut target) = (Sqlite::open_existing(folder)?, Postgres::open_patiently(url)?);
    target.begin_writing()?;
    let tables = names(
        &mut source,
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
    )?;
    let mut counts = Vec::new();
    for table in tables.into_iter().filter(|table| !PASSING.contains(&&table[..])) {
        if !target.query(&format!("SELECT 'row' FROM {table} LIMIT 1"), &[])?.is_empty() {
            return Err(DatabaseError::NotEmpty);
        }
        counts.push((table.clone(), copy(&mut source, &mut target, &table)?));
    }
    // A process that is running already knows nothing of these games' clocks.
    target.execute("DELETE FROM processes", &[])?;
    source.check()?;
    target.commit(&[])?;
    target.execute("ANALYZE", &[])?;
    Box::new(source).close().map(|()| counts)
}

fn names(source: &mut Sqlite, sql: &str) -> Result<Vec<String>, DatabaseError> {
    Ok(source.query(sql, &[])?.iter().filter_map(|row| row[0].as_str().map(str::to_owned)).collect())
}

fn copy(source: &mut Sqlite, target: &mut Postgres, table: &str) -> Result<usize, DatabaseError> {
    let columns = names(source, &format!("SELECT name FROM pragma_table_info('{table}')"))?;
    let (width, columns) = (columns.len(), columns.join(", "));
    let select =
        format!("SELECT {columns}, rowid FROM {table} WHERE rowid > ?1 ORDER BY rowid LIMIT {ROWS_AT_ONCE}");
    let (mut last, mut copied) = (Value::from(0), 0);
    loop {
        let mut rows = source.query(&select, &[last.take()])?;
        if rows.is_empty() {
            return Ok(copied);
        }
        rows.iter_mut().for_each(|row| last = row.pop().unwrap_or_default());
        let places = |row: usize| {
            Vec::from_iter((1..=width).map(|column| format!("?{}", row * width + column))).join(", ")
        };
        let values = Vec::from_iter((0..rows.len()).map(places)).join("), (");
        copied +=
            target.execute(&format!("INSERT INTO {table} ({columns}) VALUES ({values})"), &rows.concat())?;
    }
}
