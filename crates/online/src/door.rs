//! Opening a server to its local network.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum DoorCommand {
    Open,
    Close,
    /// Ends the program.
    Quit,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DoorState {
    pub open: bool,
    /// Whether it was started open, and so cannot be closed.
    pub fixed: bool,
    /// Where others reach it, the likeliest first.
    pub addresses: Vec<String>,
    /// Whether it has no terminal in which to be stopped.
    pub can_quit: bool,
}
