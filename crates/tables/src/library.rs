//! All the rule sets that are solved in one folder.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, SystemTime},
};

use merels_rules::Rules;

use crate::{Error, Tablebase, store::Folder};

/// The coarsest clock of a file system. A folder that has changed this lately may change again and keep its time.
const FILE_CLOCK_TICK: Duration = Duration::from_secs(2);

/// Gives each rule set's tables as they now stand, so it finds what is solved, added or removed after it was made.
#[derive(Debug)]
pub struct Library {
    dir: PathBuf,
    /// Tables, each with the time at which a file had last come to their folder or left it.
    opened: Mutex<Vec<(Arc<Tablebase>, SystemTime)>>,
}

/// When a folder last changed, if any further change is sure to show.
fn last_change(folder: &Path) -> Option<SystemTime> {
    let changed = fs::metadata(folder).and_then(|folder| folder.modified()).ok()?;
    (changed.elapsed().unwrap_or_else(|ahead| ahead.duration()) > FILE_CLOCK_TICK).then_some(changed)
}

impl Library {
    /// The tables in `dir`, which need not exist yet.
    pub fn new(dir: PathBuf) -> Library {
        Library { dir, opened: Mutex::default() }
    }

    /// The folder that holds all rule sets.
    pub fn dir(&self) -> &Path {
        &self.dir
    }

    /// The tables for `rules`.
    pub fn tables(&self, rules: &Rules) -> Result<Arc<Tablebase>, Error> {
        let mut opened = self.opened.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(index) = opened.iter().position(|(tables, _)| tables.rules().plays_like(rules)) {
            let (tables, changed) = &opened[index];
            if last_change(&tables.folder.path) == Some(*changed) {
                return Ok(tables.clone());
            }
            opened.swap_remove(index);
        }
        let changed = last_change(&Folder::new(&self.dir, rules)?.path);
        let tables = Arc::new(Tablebase::open(&self.dir, rules)?);
        opened.extend(changed.map(|changed| (tables.clone(), changed)));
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
