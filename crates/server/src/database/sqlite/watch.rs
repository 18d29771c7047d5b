//! Notices when the files that the server writes are no longer those that its next start would read.

use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    path::PathBuf,
};

use file_id::{FileId, get_file_id};

use super::folder::{Folder, Header};

/// A name, and the file that had it.
struct Named {
    path: PathBuf,
    id: FileId,
}

impl Named {
    fn new(path: PathBuf) -> io::Result<Named> {
        Ok(Named { id: get_file_id(&path)?, path })
    }

    fn is_in_place(&self) -> io::Result<bool> {
        match get_file_id(&self.path) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(false),
            id => Ok(id? == self.id),
        }
    }
}

/// A file that is renamed over or deleted shows by its identity. One that is written over in place shows by its
/// mark: a random number in its header, which changes at each checkpoint.
pub struct Watch {
    /// Closing this lifts SQLite's locks on the same file, so it must outlive the connection.
    file: File,
    name: Named,
    log: Named,
    length: u64,
    /// The mark that the file has, and the one that it may get from the log.
    marks: [i32; 2],
}

impl Watch {
    pub fn new(folder: &Folder) -> io::Result<Watch> {
        let file = File::open(folder.file())?;
        let mark = Header::read(&file)?.ok_or(ErrorKind::InvalidData)?.application_id;
        let (name, log) = (Named::new(folder.file())?, Named::new(folder.log())?);
        Ok(Watch { length: file.metadata()?.len(), file, name, log, marks: [mark; 2] })
    }

    /// Takes note of a mark that has been committed.
    pub fn expect(&mut self, mark: i32) {
        self.marks[1] = mark;
    }

    /// Whether the open file, under whatever name, holds what the server has written.
    pub fn is_unchanged(&mut self) -> io::Result<bool> {
        let (header, length) = (Header::read(&self.file)?, self.file.metadata()?.len());
        let mark = header.filter(|header| header.logged).map(|header| header.application_id);
        let Some(mark) = mark.filter(|mark| self.marks.contains(mark) && length >= self.length) else {
            return Ok(false);
        };
        (self.marks[0], self.length) = (mark, length);
        Ok(true)
    }

    pub fn is_intact(&mut self) -> io::Result<bool> {
        Ok(self.name.is_in_place()? && self.log.is_in_place()? && self.is_unchanged()?)
    }

    /// Gives the log another name, so that it is never played into a file that is not its own.
    pub fn set_log_aside(&self, extension: &str) -> io::Result<()> {
        if self.log.is_in_place()? && fs::metadata(&self.log.path)?.len() > 0 {
            fs::rename(&self.log.path, self.log.path.with_added_extension(extension))?;
        }
        Ok(())
    }
}
