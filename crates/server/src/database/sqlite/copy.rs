//! Copies of a database, each of which gets its name only when it is whole.

use std::{
    fs::File,
    io::{self, ErrorKind},
    path::{self, Path},
};

use rusqlite::{Connection, OpenFlags};
use tempfile::TempPath;
use tokio::task::spawn_blocking;

use super::{DatabaseError, folder::Folder};

/// Writes all that `source` holds to a new file, at an absolute path.
pub fn write(source: &Connection, copy: &Path) -> Result<(), DatabaseError> {
    let folder = copy.parent().ok_or(io::Error::from(ErrorKind::IsADirectory))?;
    let scratch = tempfile::Builder::new().prefix(".merels-unfinished-").tempdir_in(folder)?;
    let unfinished = scratch.path().join("copy");
    source.execute("VACUUM INTO CAST(?1 AS TEXT)", [unfinished.as_os_str().as_encoded_bytes()])?;
    File::options().append(true).open(&unfinished)?.sync_all()?;
    TempPath::try_from_path(unfinished)?.persist_noclobber(copy).map_err(io::Error::from)?;
    #[cfg(unix)]
    File::open(folder)?.sync_all()?;
    Ok(())
}

/// Copies a data folder's games to a new file, as of one moment, even while a server uses them. If that fails, or is
/// interrupted by `stop`, it leaves nothing.
pub async fn back_up(
    folder: &Path,
    copy: &Path,
    stop: impl Future<Output = ()>,
) -> Result<(), DatabaseError> {
    if copy.exists() {
        return Err(DatabaseError::CopyExists);
    }
    let (source, copy) =
        (Folder::new(folder)?.connect(OpenFlags::SQLITE_OPEN_READ_ONLY)?, path::absolute(copy)?);
    let interrupter = source.get_interrupt_handle();
    let mut copying = spawn_blocking(move || write(&source, &copy));
    let copied = tokio::select! {
        copied = &mut copying => copied,
        () = stop => {
            interrupter.interrupt();
            copying.await
        }
    };
    copied.map_err(io::Error::from)?
}
