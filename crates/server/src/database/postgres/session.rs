//! One connection to PostgreSQL for a thread that blocks, with a limit on every wait.

use std::{collections::HashMap, time::Duration};

use futures_util::future::try_join_all;
use serde_json::Value;
use tokio::{
    runtime::{Builder, Runtime},
    sync::mpsc,
};
use tokio_postgres::{
    Client, Notification, Row, Statement,
    types::{ToSql, Type},
};

use super::url::{PostgresUrl, within};
use crate::database::DatabaseError;

/// A move is acknowledged once it is on disk, whatever the server's own default.
const DURABLE: &str = "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";
const SETUP_TIME: Duration = Duration::from_secs(3);

/// The runtime that drives a connection. It may be dropped inside another, where waiting for it would panic.
struct Driver(Option<Runtime>);

impl Driver {
    fn run<T>(&self, work: impl Future<Output = T>) -> T {
        self.0.as_ref().expect("it is there until it is dropped").block_on(work)
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        self.0.take().into_iter().for_each(Runtime::shutdown_background);
    }
}

pub struct Session {
    client: Client,
    statements: HashMap<String, Statement>,
    _kept_open: mpsc::UnboundedReceiver<Notification>,
    driver: Driver,
}

/// PostgreSQL's text cannot hold a NUL. No stored text has one, but an id that someone asks for may.
fn parameter(value: &Value, kind: &Type) -> Box<dyn ToSql + Sync> {
    match *kind {
        Type::INT8 => Box::new(value.as_i64()),
        Type::FLOAT8 => Box::new(value.as_f64()),
        _ => Box::new(value.as_str().map(|text| text.replace('\0', "\u{FFFD}"))),
    }
}

fn parameters(statement: &Statement, values: &[Value]) -> Vec<Box<dyn ToSql + Sync>> {
    values.iter().zip(statement.params()).map(|(value, kind)| parameter(value, kind)).collect()
}

fn cell(row: &Row, column: usize) -> Result<Value, tokio_postgres::Error> {
    match *row.columns()[column].type_() {
        Type::INT8 => row.try_get::<_, Option<i64>>(column).map(Value::from),
        Type::FLOAT8 => row.try_get::<_, Option<f64>>(column).map(Value::from),
        _ => row.try_get::<_, Option<String>>(column).map(Value::from),
    }
}

impl Session {
    pub fn open(url: &PostgresUrl) -> Result<Session, DatabaseError> {
        let driver = Driver(Some(Builder::new_current_thread().enable_all().build()?));
        let (client, _kept_open) = driver.run(url.connect())?;
        let session = Session { client, statements: HashMap::new(), _kept_open, driver };
        session.script(DURABLE, SETUP_TIME).map(|()| session)
    }

    pub fn script(&self, sql: &str, patience: Duration) -> Result<(), DatabaseError> {
        self.driver.run(within(patience, self.client.batch_execute(sql)))
    }

    /// Sends them all before it waits for any, so that they cost one round trip.
    pub fn execute_each(
        &mut self,
        sql: &str,
        each: &[impl AsRef<[Value]>],
        patience: Duration,
    ) -> Result<Vec<usize>, DatabaseError> {
        let statement = self.prepare(sql, patience)?;
        let sent = each
            .iter()
            .map(|values| self.client.execute_raw(&statement, parameters(&statement, values.as_ref())));
        Ok(self
            .driver
            .run(within(patience, try_join_all(sent)))?
            .into_iter()
            .map(|rows| rows as usize)
            .collect())
    }

    pub fn query(
        &mut self,
        sql: &str,
        values: &[Value],
        patience: Duration,
    ) -> Result<Vec<Vec<Value>>, DatabaseError> {
        let statement = self.prepare(sql, patience)?;
        let values = parameters(&statement, values);
        let values: Vec<_> = values.iter().map(Box::as_ref).collect();
        let rows = self.driver.run(within(patience, self.client.query(&statement, &values)))?;
        Ok(rows
            .iter()
            .map(|row| (0..row.len()).map(|column| cell(row, column)).collect())
            .collect::<Result<_, _>>()?)
    }

    fn prepare(&mut self, sql: &str, patience: Duration) -> Result<Statement, DatabaseError> {
        if !self.statements.contains_key(sql) {
            let prepared = self.driver.run(within(patience, self.client.prepare(&sql.replace('?', "$"))))?;
            self.statements.insert(sql.to_owned(), prepared);
        }
        Ok(self.statements[sql].clone())
    }
}
