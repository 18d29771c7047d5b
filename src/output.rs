//! Printing that outlives its reader.
//!
//! The standard macros panic once a pipe is closed. These take their place throughout the command, so that a
//! solver, a check or a server goes on with its work and ends with its true status. A command whose only work is
//! its output uses `writeln!` instead, and stops at the error.

use std::{
    fmt::Arguments,
    io::{self, ErrorKind, Write},
    process,
};

macro_rules! println {
    ($($format:tt)+) => { $crate::output::result(format_args!($($format)+)) };
}

macro_rules! eprint {
    ($($format:tt)+) => { $crate::output::note(format_args!($($format)+)) };
}

macro_rules! eprintln {
    ($($format:tt)+) => { eprint!("{}\n", format_args!($($format)+)) };
}

/// Whether the reader has had enough, as `head` has. That is no failure.
pub fn is_closed(error: &io::Error) -> bool {
    error.kind() == ErrorKind::BrokenPipe
}

/// Prints a line of results. If it is lost while someone wants it, as on a full disk, the command fails.
pub fn result(line: Arguments) {
    if let Err(error) = writeln!(io::stdout(), "{line}")
        && !is_closed(&error)
    {
        eprintln!("Error: cannot write the output: {error}");
        process::exit(1);
    }
}

/// Prints to standard error, whose own failure has nowhere to be reported.
pub fn note(text: Arguments) {
    let _ = io::stderr().write_fmt(text);
}
