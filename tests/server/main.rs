//! `merels serve` and `merels backup`, as a host runs them.
#![cfg(target_os = "linux")]

mod door;
mod games;
mod limits;
mod lobby;
mod players;
mod storage;
mod support;
mod tables;
mod tournaments;
