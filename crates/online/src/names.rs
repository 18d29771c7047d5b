//! The names that people type.

use std::sync::LazyLock;

use regex::Regex;

/// The most characters in a player's name.
pub const LONGEST_NAME: usize = 24;

/// A character that shows by itself. The five that are listed count as letters or symbols, but are drawn blank.
static VISIBLE: LazyLock<Regex> = LazyLock::new(|| {
    let shown = r"\p{Letter}\p{Number}\p{Punctuation}\p{Symbol}\p{Extended_Pictographic}";
    let blank = r"\p{Default_Ignorable_Code_Point}\u{2800}\u{FFFC}\u{13441}\u{13442}\u{1D159}";
    Regex::new(&format!("[{shown}--{blank}]")).expect("the pattern is sound")
});

/// A name begins at its first visible character, is cut to length, and loses the characters that would disturb the
/// text around it. One with nothing visible is no name.
pub fn tidy_name(name: &str, longest: usize) -> Option<String> {
    let disturbs = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let plain = name[VISIBLE.find(name)?.start()..].chars().filter(|&c| !disturbs(c));
    Some(String::from_iter(plain.take(longest)).trim_end().to_owned())
}
