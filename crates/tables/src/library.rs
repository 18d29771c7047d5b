//! All the rule sets that are solved in one folder.

use std::{
    fs,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use merels_rules::Rules;

use crate::{Error, Tables};

/// Opens each rule set's tables when they are first asked for, so it also finds those solved after it was made.
#[derive(Debug)]
pub struct Library {
    dir: PathBuf,
    opened: Mutex<Vec<Arc<Tables>>>,
}

impl Library {
    /// The tables in `dir`, which need not exist yet.
    pub fn new(dir: PathBuf) -> Library {
        Library { dir, opened: Mutex::default() }
    }

    /// The tables for `rules`.
    pub fn tables(&self, rules: &Rules) -> Result<Arc<Tables>, Error> {
        let mut opened = self.opened.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(tables) = opened.iter().find(|tables| tables.rules().plays_like(rules)) {
            return Ok(tables.clone());
        }
        let tables = Arc::new(Tables::open(&self.dir, rules)?);
        opened.push(tables.clone());
        Ok(tables)
    }

    /// The rule sets that are solved to the end, in the order of their names.
    pub fn solved(&self) -> Vec<Rules> {
        let entries = fs::read_dir(&self.dir).into_iter().flatten().flatten();
        let named = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        let mut solved: Vec<Rules> = named.filter(|rules| self.tables(rules).is_ok()).collect();
        solved.sort_by_key(Rules::to_string);
        solved
    }
}
