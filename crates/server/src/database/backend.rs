//! What SQLite and PostgreSQL each provide.

use serde_json::Value;

use super::{Change, DatabaseError};

/// A connection. Statements have the parameters `?1`, `?2` and so on. Values are nulls, numbers and text, and a boolean
/// is written as 0 or 1.
pub trait Backend: Send {
    /// Gives the number of rows changed.
    fn execute(&mut self, sql: &str, values: &[Value]) -> Result<usize, DatabaseError>;

    /// The same for each of several sets of values, in order.
    fn execute_each(&mut self, sql: &str, each: &[Vec<Value>]) -> Result<Vec<usize>, DatabaseError> {
        each.iter().map(|values| self.execute(sql, values)).collect()
    }

    fn query(&mut self, sql: &str, values: &[Value]) -> Result<Vec<Vec<Value>>, DatabaseError>;

    /// Begins a transaction beside which no other writes, in any process.
    fn begin_writing(&mut self) -> Result<(), DatabaseError>;

    /// Begins one that sees the tables as of one moment.
    fn begin_reading(&mut self) -> Result<(), DatabaseError>;

    /// Puts the transaction on disk, and tells any other processes of its changes.
    fn commit(&mut self, changes: &[Change]) -> Result<(), DatabaseError>;

    /// Ends any transaction that is open.
    fn roll_back(&mut self);

    /// Work counts only if this passes both before and after it.
    fn check(&mut self) -> Result<(), DatabaseError> {
        Ok(())
    }

    /// Whether it can never be used again.
    fn is_lost(&self) -> bool {
        false
    }

    /// Upkeep after a commit.
    fn tidy(&mut self) {}

    /// Upkeep every second. Where there has been trouble, it tries a write and says how that went.
    fn tend(&mut self, is_idle: bool, is_failing: bool) -> Option<Result<(), DatabaseError>>;

    fn close(self: Box<Self>) -> Result<(), DatabaseError> {
        Ok(())
    }
}
