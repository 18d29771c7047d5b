//! The solved tables of one rule set.

use std::{
    path::Path,
    sync::{PoisonError, RwLock},
};

use merels_rules::{Position, Rules};
use rustc_hash::FxHashMap;

use crate::{
    Error, MoveValue, Outcome, Prober, Value,
    store::{Folder, Part, TableFile, TableId},
};

/// The solved tables of one rule set. Share one between threads: each file is opened when it is first needed.
///
/// Its own methods suit single questions. For many, keep a [`Prober`], or ask in bulk with [`Tablebase::outcomes`].
#[derive(Debug)]
pub struct Tablebase {
    pub(crate) folder: Folder,
    /// The files of the parts that are whole.
    files: FxHashMap<TableId, RwLock<Option<TableFile>>>,
    parts: Vec<Part>,
}

impl Tablebase {
    /// Opens the tables of `rules` in `dir`, the folder that holds all rule sets. No file is read yet.
    pub fn open(dir: &Path, rules: &Rules) -> Result<Tablebase, Error> {
        let folder = Folder::new(dir, rules)?;
        let missing = |path| Error::Missing { rules: folder.scope.rules, path };
        if !folder.path.is_dir() {
            return Err(missing(folder.path.clone()));
        }
        let mut parts = Vec::new();
        for part in folder.parts() {
            match folder.tables(part).find(|&table| !folder.has(table)) {
                None => parts.push(part),
                Some(table) if folder.requires(part) => return Err(missing(folder.path_of(table))),
                Some(_) => {}
            }
        }
        Ok(Tablebase::of_parts(folder, parts))
    }

    /// These parts, in order, whether or not their files are all there.
    pub(crate) fn of_parts(folder: Folder, parts: Vec<Part>) -> Tablebase {
        let tables = parts.iter().flat_map(|&part| folder.tables(part));
        let files = tables.map(|table| (table, RwLock::default())).collect();
        Tablebase { folder, files, parts }
    }

    /// The rules that the tables were solved for. Positions must have been made under rules that
    /// [play like](Rules::plays_like) them.
    pub fn rules(&self) -> &Rules {
        &self.folder.scope.rules
    }

    /// Whether values with empty hands come with their plies.
    pub fn has_plies(&self) -> bool {
        self.stores(Part::Plies)
    }

    /// A means of asking many questions, which remembers the blocks that it has unpacked.
    pub fn prober(&self) -> Prober<'_> {
        Prober::new(self)
    }

    /// See [`Prober::outcome`].
    pub fn outcome(&self, position: &Position) -> Result<Outcome, Error> {
        self.prober().outcome(position)
    }

    /// See [`Prober::value`].
    pub fn value(&self, position: &Position) -> Result<Value, Error> {
        self.prober().value(position)
    }

    /// See [`Prober::moves`].
    pub fn moves(&self, position: &Position) -> Result<Vec<MoveValue>, Error> {
        self.prober().moves(position)
    }

    pub(crate) fn stores(&self, part: Part) -> bool {
        self.parts.binary_search(&part).is_ok()
    }

    /// The files of all whole parts, in order.
    pub(crate) fn stored(&self) -> impl Iterator<Item = TableId> {
        self.parts.iter().flat_map(|&part| self.folder.tables(part))
    }

    /// Reads from one of the [stored](Tablebase::stored) files. One that fails is opened afresh, since it may have been
    /// repaired or replaced. What passes its checksum is right, however old the file.
    pub(crate) fn read<T>(
        &self,
        table: TableId,
        mut read: impl FnMut(&TableFile) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let slot = &self.files[&table];
        if let Some(Ok(found)) = slot.read().unwrap_or_else(PoisonError::into_inner).as_ref().map(&mut read) {
            return Ok(found);
        }
        let file = TableFile::open(&self.folder, table)?;
        let found = read(&file);
        *slot.write().unwrap_or_else(PoisonError::into_inner) = Some(file);
        found
    }
}
