//! The `merels` command, from its start to its exit.

use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

use super::{Inputs, row};
use crate::games;

const JOBS: [(&str, &str); 7] = [
    ("Show 60 plies", "show usual.pgn"),
    ("Show 2,000 plies", "show long.pgn"),
    ("Show the deep tree", "show tree.pgn"),
    ("Show 100,000 games as JSON", "show --json many.pgn"),
    ("Analyse, 2 million nodes", "analyse --no-tables d6 d2 b4 f4 a7 c3 g1 e5"),
    ("Review 60 plies", "review --no-tables usual.pgn"),
    ("Review 2,000 plies", "review --no-tables long.pgn"),
];

pub fn time(sh: &Shell, program: &Path, inputs: &Inputs) -> Result<()> {
    let _folder = sh.push_dir(&inputs.folder);
    let merels =
        |words: &str| cmd!(sh, "{program}").args(words.split(' ')).quiet().ignore_stdout().ignore_stderr();
    for (job, words) in JOBS {
        row("Command", job, || Ok(merels(words).run()?))?;
    }
    row("UCI", "Start, until `readyok`", || Ok(merels("uci").stdin("uci\nisready\n").run()?))?;
    for moves in ["d6 d2 b4 f4 a7 c3 g1 e5", &games::text(&inputs.long)] {
        let script = format!("position startpos moves {moves}\ngo nodes 100000\n");
        let job = format!("Start, and search 100,000 nodes after {} plies", moves.split(' ').count());
        row("UCI", &job, || Ok(merels("uci").stdin(&script).run()?))?;
    }
    Ok(())
}
