//! A file's version, which `PRAGMA user_version` holds.

use rusqlite::{Connection, TransactionBehavior};

use crate::database::{
    DatabaseError,
    schema::{MIGRATIONS, VERSION},
};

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
        migration.execute_batch(step.tables)?;
        migration.execute_batch(step.old_rows)?;
    }
    migration.pragma_update(None, "user_version", VERSION)?;
    migration.commit()
}
