//! A player's claim to a side, and the name that they go by.

use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Deserializer, Serialize};

const LONGEST_NAME: usize = 24;

/// A character that shows by itself. The five that are listed count as letters or symbols, but are drawn blank.
static VISIBLE: LazyLock<Regex> = LazyLock::new(|| {
    let shown = r"\p{Letter}\p{Number}\p{Punctuation}\p{Symbol}\p{Extended_Pictographic}";
    let blank = r"\p{Default_Ignorable_Code_Point}\u{2800}\u{FFFC}\u{13441}\u{13442}\u{1D159}";
    Regex::new(&format!("[{shown}--{blank}]")).expect("the pattern is sound")
});

/// A player's claim to a side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    /// The hash of the player's secret.
    key: String,
    #[serde(deserialize_with = "stored_name")]
    pub(crate) name: Option<String>,
}

impl Seat {
    /// The name begins at its first visible character, is cut to length, and loses the characters that would disturb
    /// the text around it. One with nothing visible is no name.
    pub fn new(key: String, name: Option<&str>) -> Seat {
        Seat { key, name: name.and_then(tidy) }
    }

    pub fn is_same_player(&self, other: &Seat) -> bool {
        self.key == other.key
    }
}

fn tidy(name: &str) -> Option<String> {
    let disturbs = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let plain = name[VISIBLE.find(name)?.start()..].chars().filter(|&c| !disturbs(c));
    Some(String::from_iter(plain.take(LONGEST_NAME)).trim_end().to_owned())
}

fn stored_name<'de, D: Deserializer<'de>>(stored: D) -> Result<Option<String>, D::Error> {
    Ok(Option::<String>::deserialize(stored)?.as_deref().and_then(tidy))
}
