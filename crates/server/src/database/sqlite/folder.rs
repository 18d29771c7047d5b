//! The data folder, and what must hold of its files before SQLite is let at them.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Read, Seek},
    path::{self, Path, PathBuf},
};

use rusqlite::{Connection, OpenFlags};

use super::{DatabaseError, version};

pub const FILE: &str = "games.sqlite";
/// SQLite's write-ahead log, which holds each commit until a checkpoint moves it into the file.
pub const LOG: &str = "games.sqlite-wal";

/// What the first bytes of an SQLite file say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Header {
    /// Whether it is used with a log. A backup is not, until a server has opened it.
    pub logged: bool,
    pub application_id: i32,
}

impl Header {
    /// `None` if this is no SQLite file.
    pub fn read(mut file: &File) -> io::Result<Option<Header>> {
        let mut bytes = Vec::with_capacity(72);
        file.rewind()?;
        file.take(72).read_to_end(&mut bytes)?;
        let id =
            bytes.get(68..).and_then(<[u8]>::first_chunk).filter(|_| bytes.starts_with(b"SQLite format 3\0"));
        Ok(id.map(|&id| Header { logged: bytes[18] == 2, application_id: i32::from_be_bytes(id) }))
    }
}

pub struct Folder(pub PathBuf);

impl Folder {
    pub fn new(path: &Path) -> io::Result<Folder> {
        path::absolute(path).map(Folder)
    }

    pub fn file(&self) -> PathBuf {
        self.0.join(FILE)
    }

    /// SQLite keeps the log beside the file itself, and not beside a link to it.
    pub fn log(&self) -> PathBuf {
        let mut log = fs::canonicalize(self.file()).unwrap_or_else(|_| self.file()).into_os_string();
        log.push("-wal");
        log.into()
    }

    /// Makes the folder and locks it. The system lifts the lock when the process ends, however it ends.
    pub fn lock(&self) -> Result<File, DatabaseError> {
        fs::create_dir_all(&self.0)?;
        // Where the folder itself can be locked, there is no lock file for someone to tidy away.
        let lock = if cfg!(unix) { File::open(&self.0) } else { File::create(self.0.join("games.lock")) }?;
        match lock.try_lock() {
            Ok(()) => Ok(lock),
            Err(TryLockError::WouldBlock) => Err(DatabaseError::InUse),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    /// Connects to the folder's games. Left to itself, SQLite would take an empty file for a new database, and would
    /// play any log that it finds into any file.
    pub fn connect(&self, flags: OpenFlags) -> Result<Connection, DatabaseError> {
        let header = match File::open(self.file()) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            file => Some(Header::read(&file?)?.ok_or(DatabaseError::Foreign)?),
        };
        let has_log = fs::metadata(self.log()).is_ok_and(|log| log.len() > 0);
        if has_log && !header.is_some_and(|header| header.logged) {
            return Err(DatabaseError::StrayLog);
        }
        header.ok_or(DatabaseError::Missing)?;
        let connection = Connection::open_with_flags(self.file(), flags)?;
        version::check(&connection)?;
        Ok(connection)
    }
}
