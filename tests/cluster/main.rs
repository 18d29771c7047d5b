//! The server's suite again, on two processes that share PostgreSQL and take its connections in turn, and what only
//! such a cluster has.
#![cfg(target_os = "linux")]

mod database;
mod failures;
#[path = "../server/games.rs"]
mod games;
#[path = "../server/lobby.rs"]
mod lobby;
mod operating;
#[path = "../server/players.rs"]
mod players;
#[path = "../server/process.rs"]
#[allow(dead_code)]
mod process;
#[path = "../server/support.rs"]
mod support;
#[path = "../server/tournaments.rs"]
mod tournaments;
