//! What can go wrong in solving and probing.

use std::{
    io,
    path::{Path, PathBuf},
};

use merels_rules::{Position, Rules};
use thiserror::Error;

/// Why tables give no answer. No error ever stands in for a value.
#[derive(Debug, Error)]
pub enum Error {
    /// The rules have an option that the solver does not model.
    #[error("{option}={value} cannot be solved")]
    Unsupported {
        /// The option's name.
        option: &'static str,
        /// Its value, and any other option with which it clashes.
        value: &'static str,
    },
    /// The rules have not been solved in this folder, or not to the end.
    #[error("{rules} is not solved: {} is missing; run `merels solve --rules {rules}`", .path.display())]
    Missing {
        /// The rules asked for.
        rules: Rules,
        /// The folder or file that is not there.
        path: PathBuf,
    },
    /// The tables were solved for outcomes only, and the task needs plies.
    #[error("{0} is solved for outcomes only; run `merels solve --rules {0}` to add the plies")]
    NoPlies(Rules),
    /// The task needs plies, and the rules have a ban or the ten-move draw.
    #[error("tables for {0} hold outcomes, and not the plies to the end")]
    NeverPlies(Rules),
    /// A game is played under other rules than the tables were solved for.
    #[error("tables for {tables} say nothing about {game}")]
    OtherRules {
        /// The game's rules.
        game: Rules,
        /// The tables' rules.
        tables: Rules,
    },
    /// The position has pieces in hand, and no game reaches it.
    #[error("the tables do not cover {0}: no game reaches it")]
    OutOfScope(Position),
    /// A file is not what the solver wrote.
    #[error("{} is damaged ({damage}); run `merels solve` again to repair it", .path.display())]
    Corrupt {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        damage: Damage,
    },
    /// A file could not be read or written.
    #[error("cannot use {}", .path.display())]
    Io {
        /// The file or folder.
        path: PathBuf,
        /// The system's reason.
        source: io::Error,
    },
    /// The length asked about ends before placing does.
    #[error("the length must be at least the {plies} plies of placing")]
    WhilePlacing {
        /// The plies of placing.
        plies: u8,
    },
    /// The machine is too small for the work.
    #[error(transparent)]
    Shortage(#[from] crate::Shortage),
    /// The system refused memory.
    #[error("cannot get memory for the solver")]
    Memory(#[source] io::Error),
    /// The solver was asked to stop.
    #[error("the solver was stopped")]
    Stopped,
    /// Another process is solving into the same folder.
    #[error("another solver is at work in {}", .0.display())]
    Busy(PathBuf),
    /// A win is longer than the files can record.
    #[error("a win takes more than 509 plies, which tables cannot record; solve with --outcomes-only")]
    TooDeep,
}

/// The way in which a file is damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Damage {
    /// It does not begin with this format's name and version.
    #[error("it is not a table of this version")]
    Version,
    /// It was solved for other rules, or holds another part of them.
    #[error("it holds another table than its name says")]
    Label,
    /// It is cut short or has grown.
    #[error("it has the wrong length")]
    Length,
    /// A block does not match its checksum.
    #[error("block {0} fails its checksum")]
    Block(usize),
}

/// Turns the system's error about `path` into ours.
pub(crate) fn io_at(path: &Path) -> impl Fn(io::Error) -> Error {
    move |source| Error::Io { path: path.to_owned(), source }
}
