//! The tables, and the steps from each earlier version of them.

/// A step to the next version.
pub struct Migration {
    /// In SQLite's words, which [`for_postgres`] turns into PostgreSQL's.
    pub tables: &'static str,
    /// What rows from before version 3 need. Only SQLite has ever held those.
    pub old_rows: &'static str,
}

/// Only ever add one. Processes of the release before go on beside a migrated database during a rolling upgrade, so a
/// step may add tables, and columns with defaults. One that does more must raise [`OLDEST_BESIDE`].
pub const MIGRATIONS: [Migration; 3] = [
    Migration {
        tables: "CREATE TABLE games (
            id TEXT NOT NULL UNIQUE,
            revision INTEGER NOT NULL,
            joined INTEGER NOT NULL,
            updated INTEGER NOT NULL,
            room TEXT NOT NULL
        ) STRICT;",
        old_rows: "",
    },
    Migration {
        tables: "ALTER TABLE games ADD COLUMN running INTEGER NOT NULL DEFAULT 0;",
        // Version 1 does not say whether White has seen the opponent, so a clock that has yet to start waits.
        old_rows: "UPDATE games SET
            running = json_array_length(room, '$.moves') > 1,
            room = iif(json_array_length(room, '$.moves') = 1, json_set(room, '$.awaited', 'white'), room)
        WHERE joined AND json_valid(room) AND room ->> 'clock' IS NOT NULL AND room ->> 'outcome' IS NULL;",
    },
    Migration {
        tables: include_str!("version-3.sql"),
        // Nobody was told that a game could be abandoned, so that time is counted from the upgrade.
        old_rows: "DROP INDEX IF EXISTS unjoined;
        DROP INDEX IF EXISTS running;
        UPDATE games SET
            created = updated,
            deadline = iif(running, 0, NULL),
            running = room ->> 'clock' IS NOT NULL AND room ->> 'outcome' IS NULL,
            rules = room ->> '$.terms.rules',
            result = CASE
                WHEN room ->> 'outcome' IS NULL THEN NULL
                WHEN room ->> '$.outcome.reason' = 'aborted' THEN 'neither'
                ELSE coalesce(room ->> '$.outcome.winner', 'draw')
            END
        WHERE json_valid(room);
        UPDATE games SET updated = unixepoch() WHERE joined AND result IS NULL;",
    },
];

pub const VERSION: u32 = MIGRATIONS.len() as u32;
/// The oldest version whose processes may go on running beside these tables.
pub const OLDEST_BESIDE: u32 = 3;

pub fn for_postgres(tables: &str) -> String {
    tables.replace(" STRICT;", ";").replace(" INTEGER", " BIGINT").replace(" REAL", " DOUBLE PRECISION")
}
