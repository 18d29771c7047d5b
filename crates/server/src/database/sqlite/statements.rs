//! Running statements on the file.

use rusqlite::{params_from_iter, types::ValueRef};
use serde_json::Value;
use tracing::error;

use super::Sqlite;
use crate::database::{Change, DatabaseError, backend::Backend};

fn parameter(value: &Value) -> ValueRef<'_> {
    let number = || value.as_i64().map(ValueRef::Integer).or(value.as_f64().map(ValueRef::Real));
    value.as_str().map(ValueRef::from).or_else(number).unwrap_or(ValueRef::Null)
}

fn cell(value: ValueRef) -> Value {
    match value {
        ValueRef::Null => Value::Null,
        ValueRef::Integer(number) => number.into(),
        ValueRef::Real(number) => number.into(),
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => String::from_utf8_lossy(bytes).into(),
    }
}

impl Backend for Sqlite {
    fn execute(&mut self, sql: &str, values: &[Value]) -> Result<usize, DatabaseError> {
        Ok(self.connection.prepare_cached(sql)?.execute(params_from_iter(values.iter().map(parameter)))?)
    }

    fn query(&mut self, sql: &str, values: &[Value]) -> Result<Vec<Vec<Value>>, DatabaseError> {
        let mut select = self.connection.prepare_cached(sql)?;
        let width = select.column_count();
        let cells = |row: &rusqlite::Row| (0..width).map(|column| row.get_ref(column).map(cell)).collect();
        Ok(select
            .query_map(params_from_iter(values.iter().map(parameter)), cells)?
            .collect::<Result<_, _>>()?)
    }

    fn begin_writing(&mut self) -> Result<(), DatabaseError> {
        self.execute("BEGIN IMMEDIATE", &[]).map(drop)
    }

    fn begin_reading(&mut self) -> Result<(), DatabaseError> {
        self.execute("BEGIN", &[]).map(drop)
    }

    fn commit(&mut self, _changes: &[Change]) -> Result<(), DatabaseError> {
        self.execute("COMMIT", &[]).map(drop)
    }

    fn roll_back(&mut self) {
        // SQLite has ended the transaction itself after some failures.
        let _ = self.execute("ROLLBACK", &[]);
    }

    fn check(&mut self) -> Result<(), DatabaseError> {
        self.replaced = self.replaced || !self.watch.is_intact()?;
        if self.replaced { Err(DatabaseError::Replaced) } else { Ok(()) }
    }

    fn is_lost(&self) -> bool {
        self.replaced
    }

    fn tidy(&mut self) {
        self.tidy_if_due(false);
    }

    fn tend(&mut self, is_idle: bool, is_failing: bool) -> Option<Result<(), DatabaseError>> {
        self.check().inspect_err(|cause| error!(%cause, "the database cannot be used")).ok()?;
        self.tidy_if_due(is_idle);
        (is_idle && (self.untidy || is_failing)).then(|| self.mark())
    }

    fn close(self: Box<Self>) -> Result<(), DatabaseError> {
        self.finish()
    }
}
