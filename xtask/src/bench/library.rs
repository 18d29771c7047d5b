//! The crates, called directly.

use std::{fs, path::Path};

use anyhow::Result;
use merels_engine::{Engine, Knowledge, Level};
use merels_rules::{Game, Position};
use merels_tables::Tablebase;

use super::{Inputs, print_median, row, timed};

const NAME: &str = "Library";

pub fn time(Inputs { folder, played, usual, long }: &Inputs, tables: Option<&Path>) -> Result<()> {
    let rules = *usual.rules();
    row(NAME, "Perft 7 from the empty board", || Ok(Position::start(&rules).perft(&rules, 7)))?;
    for game in [usual, long] {
        let replay = || Ok(Game::replay(rules, *game.start(), game.moves().iter().copied())?);
        row(NAME, &format!("Replay {} plies", game.moves().len()), replay)?;
    }
    let tree = fs::read_to_string(folder.join("tree.pgn"))?;
    let rewrite = || {
        merels_records::read(tree.chars(), None)
            .map(|record| Ok(record?.to_string()))
            .collect::<Result<String>>()
    };
    row(NAME, "Read and write the deep tree", rewrite)?;
    let engine = Engine::new(Knowledge::embedded());
    let placing = Game::replay(rules, *usual.start(), usual.moves()[..12].iter().copied())?;
    for game in [&placing, long] {
        let job = format!("Level 8's move after {} plies", game.moves().len());
        row(NAME, &job, || Ok(engine.choose(game, Level::STRONGEST, 0)))?;
    }
    let Some(dir) = tables else { return Ok(()) };
    let tables = Tablebase::open(dir, &rules)?;
    for (job, placing) in [("Probe while placing", true), ("Probe with empty hands", false)] {
        let positions =
            played.iter().flat_map(Game::positions).filter(|position| position.is_placing() == placing);
        // The first pass brings the files into the system's cache. No unpacked block is kept between probes.
        let pass =
            || positions.clone().map(|position| timed(|| Ok(tables.value(position)?))).collect::<Result<_>>();
        print_median(NAME, job, pass().and_then(|_| pass())?);
    }
    Ok(())
}
