//! The part of a link that holds a whole record: a version, a dot, and the deflated text in URL-safe base 64.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use serde::Serialize;
use ts_rs::TS;

const VERSION: &str = "1";
/// The largest record that a link may unpack to.
const MOST_BYTES: usize = 4 << 20;

/// What a link holds.
#[derive(Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Unpacked {
    Record(String),
    /// It is cut short or changed.
    Damaged,
    /// It was made by a later release.
    Newer,
}

pub fn pack(record: &str) -> String {
    format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(record.as_bytes(), 9)))
}

pub fn unpack(packed: &str) -> Unpacked {
    let read = |text: &str| {
        let deflated = URL_SAFE_NO_PAD.decode(text).ok()?;
        String::from_utf8(decompress_to_vec_zlib_with_limit(&deflated, MOST_BYTES).ok()?).ok()
    };
    let mut parts = packed.split('.');
    match (parts.next(), parts.next()) {
        (Some(VERSION), Some(text)) => read(text).map_or(Unpacked::Damaged, Unpacked::Record),
        (Some(version), Some(_)) if version.parse::<u32>().is_ok() => Unpacked::Newer,
        _ => Unpacked::Damaged,
    }
}
