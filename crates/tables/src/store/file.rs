//! The container of every table: a header, checksummed blocks, and where each block ends.
//!
//! A file gets its name only when it is whole, and nothing ever writes to it again.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use positioned_io::ReadAt;
use rayon::prelude::*;
use zstd::{
    bulk::{Compressor, Decompressor},
    zstd_safe::CParameter,
};

use super::{BLOCK_BITS, Folder, TableId};
use crate::{Damage, Error, error::io_at};

/// The first line of every file.
const VERSION: &str = "merels tables 1\n";

/// The blocks that are compressed side by side before they are written.
const BATCH: usize = 2048;

/// No stored block is longer: it has at most three bytes for each position.
const LONGEST_BLOCK: usize = 4 * BLOCK_BITS;

fn header(folder: &Folder, table: TableId) -> String {
    format!("{VERSION}{}\n{}\n", folder.scope.rules, folder.name(table))
}

/// A checksum that also ties a block to its rules, its table and its place.
fn checksum(header_sum: u32, block: usize, bytes: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new_with_initial(header_sum ^ block as u32);
    hasher.update(bytes);
    hasher.finalize().to_le_bytes()
}

/// One thread's means of packing and unpacking blocks.
#[derive(Default)]
pub(crate) struct Codec {
    compressor: Compressor<'static>,
    decompressor: Decompressor<'static>,
}

impl Codec {
    /// Higher levels, and shorter matches, cost much time and save next to nothing here.
    pub(super) fn pack(&mut self, bytes: &[u8]) -> io::Result<Vec<u8>> {
        self.compressor.set_compression_level(1)?;
        self.compressor.set_parameter(CParameter::MinMatch(7))?;
        self.compressor.compress(bytes)
    }

    /// Unpacks a block that should fill `bytes` exactly.
    pub(super) fn unpack(&mut self, packed: &[u8], bytes: &mut [u8]) -> Option<()> {
        (self.decompressor.decompress_to_buffer(packed, bytes).ok()? == bytes.len()).then_some(())
    }
}

/// Writes a table whose blocks `encode` gives. On failure nothing is left of it.
pub(super) fn write(
    folder: &Folder,
    table: TableId,
    encode: impl Fn(&mut Codec, usize) -> io::Result<Vec<u8>> + Sync,
) -> Result<(), Error> {
    let (path, unfinished) = (folder.path_of(table), folder.path.join("unfinished"));
    let written = write_blocks(&unfinished, &header(folder, table), folder.blocks(table), encode);
    written.and_then(|()| fs::rename(&unfinished, &path)).map_err(|error| {
        // The first error is the one to report, and the next solve overwrites what may be left.
        let _ = fs::remove_file(&unfinished);
        io_at(&path)(error)
    })
}

fn write_blocks(
    path: &Path,
    header: &str,
    blocks: usize,
    encode: impl Fn(&mut Codec, usize) -> io::Result<Vec<u8>> + Sync,
) -> io::Result<()> {
    let mut file = BufWriter::with_capacity(1 << 20, File::create(path)?);
    file.write_all(header.as_bytes())?;
    let header_sum = crc32fast::hash(header.as_bytes());
    let (mut ends, mut end) = (Vec::with_capacity(4 * blocks), header.len());
    for first in (0..blocks).step_by(BATCH) {
        let batch = first..blocks.min(first + BATCH);
        let encoded = batch.clone().into_par_iter().with_min_len(16).map_init(Codec::default, &encode);
        for (block, bytes) in batch.zip(encoded.collect::<io::Result<Vec<_>>>()?) {
            file.write_all(&checksum(header_sum, block, &bytes))?;
            file.write_all(&bytes)?;
            end += 4 + bytes.len();
            ends.extend(u32::try_from(end).map_err(io::Error::other)?.to_le_bytes());
        }
    }
    file.write_all(&ends)?;
    file.into_inner()?.sync_all()
}

/// An open table whose header and length were right. Blocks are checked as they are read.
///
/// It is read and never mapped, since a mapped file that another program shortens kills the process.
#[derive(Debug)]
pub(crate) struct TableFile {
    path: PathBuf,
    file: File,
    /// The offset at which the header ends, and then that of each block.
    ends: Vec<u32>,
    header_sum: u32,
}

impl TableFile {
    pub fn open(folder: &Folder, table: TableId) -> Result<TableFile, Error> {
        let path = folder.path_of(table);
        let file = File::open(&path).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Error::Missing { rules: folder.scope.rules, path: path.clone() },
            _ => io_at(&path)(error),
        })?;
        let header = header(folder, table);
        let (ends, header_sum) = (vec![header.len() as u32], crc32fast::hash(header.as_bytes()));
        let mut file = TableFile { path, file, ends, header_sum };
        file.check_header(&header)?;
        file.read_ends(folder.blocks(table))?;
        Ok(file)
    }

    fn check_header(&self, header: &str) -> Result<(), Error> {
        let mut found = vec![0; header.len()];
        self.fill(&mut found, 0)?;
        let damage = if found.starts_with(VERSION.as_bytes()) { Damage::Label } else { Damage::Version };
        if found == header.as_bytes() { Ok(()) } else { Err(self.corrupt(damage)) }
    }

    fn read_ends(&mut self, blocks: usize) -> Result<(), Error> {
        let length = self.file.metadata().map_err(io_at(&self.path))?.len();
        let (mut ends, start) = (vec![[0; 4]; blocks], length.saturating_sub(4 * blocks as u64));
        self.fill(ends.as_flattened_mut(), start)?;
        self.ends.extend(ends.into_iter().map(u32::from_le_bytes));
        if u64::from(self.ends[blocks]) == start { Ok(()) } else { Err(self.corrupt(Damage::Length)) }
    }

    fn corrupt(&self, damage: Damage) -> Error {
        Error::Corrupt { path: self.path.clone(), damage }
    }

    fn fill(&self, bytes: &mut [u8], offset: u64) -> Result<(), Error> {
        self.file.read_exact_at(offset, bytes).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => self.corrupt(Damage::Length),
            _ => io_at(&self.path)(error),
        })
    }

    /// Gives a block to `decode` if it matches its checksum.
    pub(super) fn read<T>(&self, block: usize, decode: impl FnOnce(&[u8]) -> Option<T>) -> Result<T, Error> {
        let (start, end) = (self.ends[block], self.ends[block + 1]);
        let mut stored = vec![0; LONGEST_BLOCK.min(end.saturating_sub(start) as usize)];
        self.fill(&mut stored, start.into())?;
        let sound = stored
            .split_first_chunk()
            .filter(|(sum, bytes)| **sum == checksum(self.header_sum, block, bytes));
        sound.and_then(|(_, bytes)| decode(bytes)).ok_or_else(|| self.corrupt(Damage::Block(block)))
    }

    /// Checks every block against its checksum, and gives the size of the file.
    pub fn check(&self) -> Result<u64, Error> {
        let blocks = self.ends.len() - 1;
        (0..blocks).into_par_iter().try_for_each(|block| self.read(block, |_| Some(())))?;
        Ok(u64::from(self.ends[blocks]) + 4 * blocks as u64)
    }
}
