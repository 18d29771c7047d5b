//! Options that several commands share.
//!
//! They are read after the command line is parsed, so that a bad value is bad input (exit 1), not bad usage.

use anyhow::{Context, Result};
use clap::Args;
use merels_rules::{Position, Rules};

#[derive(Args)]
pub struct RulesOption {
    /// A preset (twelve, morabaraba, nerenchi, nine), then any changes, as in `morabaraba,flying=4`
    #[arg(long, default_value = "twelve", value_name = "RULES")]
    rules: String,
}

impl RulesOption {
    pub fn read(&self) -> Result<Rules> {
        self.rules.parse().context("bad --rules")
    }
}

#[derive(Args)]
pub struct PositionOption {
    /// Start from this position, as in "W../.B./.../....../.../.../... w 11 11" [default: the empty board]
    #[arg(long)]
    position: Option<String>,
}

impl PositionOption {
    pub fn read(&self, rules: &Rules) -> Result<Position> {
        match &self.position {
            Some(text) => Position::parse(text, rules).context("bad --position"),
            None => Ok(Position::start(rules)),
        }
    }
}
