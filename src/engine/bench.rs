//! `merels bench`: a node count that changes only when the engine's play does, and its speed.

use std::{
    io::{self, Write},
    time::Instant,
};

use anyhow::Result;
use merels_engine::{Knowledge, Limits, Search, TranspositionTable};
use merels_rules::{Game, Position, Rules};

/// Each with its rules and iterations.
const POSITIONS: [(&str, &str, u8); 8] = [
    ("twelve", ".../.../.../....../.../.../... w 12 12", 23),
    ("twelve", ".../W.B/..W/.B..W./.../B.W/..B w 8 8", 24),
    ("twelve", "B.W/W.B/.BW/.B..W./W../B.W/..B w 6 6", 24),
    ("twelve", "BWW/W.B/BBW/.BW.WB/W.B/BWW/.BB w 0 0", 14),
    ("twelve", "W../.WB/B.W/.B..W./W../B../..B b 0 0", 11),
    ("morabaraba", "WWW/..B/.B./.B..W./W../B.W/..B w 0 0", 11),
    ("nerenchi", ".../W.B/..W/.B..W./.../B.W/..B w 8 8", 9),
    ("nine", "B.W/W.B/.BW/.B..W./W../B.W/..B w 3 3", 24),
];

pub fn run() -> Result<()> {
    let (knowledge, mut table) = (Knowledge::embedded(), TranspositionTable::with_bytes(4 << 20)?);
    let (started, mut nodes) = (Instant::now(), 0);
    for (rules, position, depth) in POSITIONS {
        let rules: Rules = rules.parse()?;
        let game = Game::from_position(rules, Position::parse(position, &rules)?);
        let limits = Limits { depth, ..Limits::nodes(u64::MAX) };
        table.clear();
        nodes += Search::new(knowledge, &table, &game, &|| false).run(limits, &mut |_| {}).nodes;
    }
    let rate = nodes as f64 / started.elapsed().as_secs_f64();
    Ok(writeln!(io::stdout(), "{nodes} nodes {rate:.0} nps")?)
}
