//! `merels serve` and `merels backup`, as a host runs them.
#![cfg(target_os = "linux")]

mod database;
mod door;
mod games;
mod limits;
mod lobby;
mod players;
mod process;
mod storage;
mod support;
mod tables;
mod tournaments;
