//! The tables, and the steps from each earlier version of them.

use rusqlite::{Connection, TransactionBehavior};

use super::DatabaseError;

/// Each step takes the schema to the next version, which `PRAGMA user_version` holds. Only ever add one.
const MIGRATIONS: [&str; 3] = [
    "CREATE TABLE games (
        id TEXT NOT NULL UNIQUE,
        revision INTEGER NOT NULL,
        joined INTEGER NOT NULL,
        updated INTEGER NOT NULL,
        room TEXT NOT NULL
    ) STRICT;
    CREATE INDEX unjoined ON games (updated) WHERE NOT joined;",
    // Version 1 does not say whether White has seen the opponent, so a clock that has yet to start waits.
    "ALTER TABLE games ADD COLUMN running INTEGER NOT NULL DEFAULT 0;
    UPDATE games SET
        running = json_array_length(room, '$.moves') > 1,
        room = iif(json_array_length(room, '$.moves') = 1, json_set(room, '$.awaited', 'white'), room)
    WHERE joined AND json_valid(room) AND room ->> 'clock' IS NOT NULL AND room ->> 'outcome' IS NULL;
    CREATE INDEX running ON games (id) WHERE running;",
    include_str!("version-3.sql"),
];

pub const VERSION: u32 = MIGRATIONS.len() as u32;

fn version(connection: &Connection) -> rusqlite::Result<u32> {
    connection.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// Refuses a database that neither this Merels nor an earlier one has made.
pub fn check(connection: &Connection) -> Result<(), DatabaseError> {
    match version(connection)? {
        later if later > VERSION => Err(DatabaseError::Newer(later)),
        1.. if connection.column_exists(None, "games", "room")? => Ok(()),
        _ => Err(DatabaseError::Foreign),
    }
}

pub fn migrate(connection: &mut Connection) -> rusqlite::Result<()> {
    let migration = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for step in MIGRATIONS.iter().skip(version(&migration)? as usize) {
        migration.execute_batch(step)?;
    }
    migration.pragma_update(None, "user_version", VERSION)?;
    migration.commit()
}
