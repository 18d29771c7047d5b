//! A process's place among those that share a database: a row that it keeps fresh, and a lock that ends with its
//! connection. Whoever finds another's lock free or its row stale takes it off the list, and pardons every clock.

use std::time::Duration;

use merels_online::Millis;
use serde::Serialize;
use tokio::sync::mpsc;
use tokio_postgres::{Client, Notification};

use super::{
    CHANGES, notifications,
    url::{PostgresUrl, within},
};
use crate::database::{DatabaseError, schema::VERSION};

/// The channel for what is not stored.
const GOSSIP: &str = "merels_gossip";
const PATIENCE: Duration = Duration::from_secs(3);
/// A process that has not been seen for this many milliseconds has gone, even if its connection lingers.
const SILENCE: Millis = 3000;
const NOW: &str = "(extract(epoch FROM clock_timestamp()) * 1000)::bigint";

pub struct Membership {
    /// A process has a new id with each connection.
    pub id: i64,
    client: Client,
    pub heard: mpsc::UnboundedReceiver<Notification>,
}

/// What a heartbeat finds. The times are the database's, so all processes have one clock.
pub struct Roll {
    pub now: Millis,
    pub pardon: Millis,
    /// Every process has been alive since this moment, and has no older move in hand.
    pub all_seen: Millis,
    pub processes: Vec<i64>,
}

impl Membership {
    /// The first to join pardons the time in which nobody ran.
    pub async fn join(url: &PostgresUrl) -> Result<Membership, DatabaseError> {
        let ((client, heard), id) = (url.connect().await?, rand::random_range(1 << 32..i64::MAX));
        // If these writes are lost in a crash, that crash leads to a pardon anyway.
        let joining = format!(
            "SET synchronous_commit = off; LISTEN {CHANGES}; LISTEN {GOSSIP}; SELECT pg_advisory_lock({id});
             UPDATE merels SET pardon = {NOW} WHERE NOT EXISTS (SELECT 1 FROM processes);
             INSERT INTO processes VALUES ({id}, {NOW}, {NOW})"
        );
        within(PATIENCE, client.batch_execute(&joining)).await?;
        Ok(Membership { id, client, heard })
    }

    /// Shows that this process lives, and looks who else does. One that has had trouble itself `asks_pardon`, and one whose
    /// work on the database has taken `busy` milliseconds so far vouches only for the time before.
    pub async fn beat(&self, asks_pardon: bool, busy: Millis) -> Result<Roll, DatabaseError> {
        let id = self.id;
        let steps = [
            format!(
                "WITH gone AS (DELETE FROM processes
                    WHERE id <> {id} AND (seen < {NOW} - {SILENCE} OR pg_try_advisory_xact_lock(id)) RETURNING id)
                 UPDATE merels SET pardon = {NOW} WHERE {asks_pardon} OR EXISTS (SELECT 1 FROM gone)
                    OR EXISTS (SELECT 1 FROM processes WHERE id = {id} AND seen < {NOW} - {SILENCE})"
            ),
            format!("UPDATE processes SET seen = {NOW}, clear = {NOW} - {busy} WHERE id = {id}"),
        ];
        for step in steps {
            within(PATIENCE, self.client.batch_execute(&step)).await?;
        }
        let roll = format!(
            "SELECT {NOW}, pardon, (SELECT coalesce(min(clear), 0) FROM processes), array(SELECT id FROM processes), version, oldest
             FROM merels"
        );
        let row = within(PATIENCE, self.client.query_typed(&roll, &[]))
            .await?
            .pop()
            .ok_or(DatabaseError::Foreign)?;
        let (number, processes) = (|column| row.get::<_, i64>(column) as u64, row.get::<_, Vec<i64>>(3));
        if number(5) > VERSION.into() {
            return Err(DatabaseError::Newer(number(4) as u32));
        }
        let roll = Roll { now: number(0), pardon: number(1), all_seen: number(2), processes };
        if roll.processes.contains(&id) { Ok(roll) } else { Err(DatabaseError::TakenForDead) }
    }

    /// Tells all processes something that is not stored.
    pub async fn gossip(&self, messages: &[impl Serialize]) -> Result<(), DatabaseError> {
        let sql = "SELECT pg_notify($1, payload) FROM unnest($2::text[]) payload";
        within(PATIENCE, self.client.execute(sql, &[&GOSSIP, &notifications(self.id, messages)]))
            .await
            .map(drop)
    }
}
