//! Rule sets: the options and their presets.

use ts_rs::TS;

use crate::Board;

/// The number of pieces that each side starts with.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Pieces {
    Three = 3,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Eleven,
    Twelve,
}

/// What the four diagonals are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Diagonals {
    /// They are lines like any other.
    Mills,
    /// Pieces slide along them, but a diagonal is no mill.
    Moves,
    /// The board has none.
    None,
}

/// When a side with an empty hand may move to any empty point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flying {
    /// With three pieces.
    Three,
    /// With four or fewer.
    Four,
    /// Never.
    Off,
}

impl Flying {
    /// The most pieces with which a side flies; 0 if it never does.
    #[inline]
    pub const fn most_pieces(self) -> u8 {
        match self {
            Flying::Three => 3,
            Flying::Four => 4,
            Flying::Off => 0,
        }
    }
}

/// Whether a piece that has just left a mill may go straight back to close one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Remake {
    /// It may.
    Free,
    /// Not if leaving closed another mill.
    NoSwing,
    /// It may not.
    NoReturn,
}

/// The result when all 24 points are filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FullBoard {
    /// Nobody wins.
    Draw,
    /// White loses.
    FirstLoses,
}

/// What a mill earns while pieces are being placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlacingMill {
    /// A capture, as later.
    Capture,
    /// One more placement. Placing then ends when 22 pieces stand or both hands are empty.
    Again,
}

/// A named rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Preset {
    /// Twelve Men's Morris.
    Twelve,
    /// Morabaraba, after Mind Sports South Africa's Generally Accepted Rules.
    Morabaraba,
    /// Nerenchi of Sri Lanka, reconstructed.
    Nerenchi,
    /// Nine Men's Morris.
    Nine,
}

impl Preset {
    /// Every preset.
    pub const ALL: [Preset; 4] = [Preset::Twelve, Preset::Morabaraba, Preset::Nerenchi, Preset::Nine];

    /// The name in a rule set's text.
    pub const fn name(self) -> &'static str {
        match self {
            Preset::Twelve => "twelve",
            Preset::Morabaraba => "morabaraba",
            Preset::Nerenchi => "nerenchi",
            Preset::Nine => "nine",
        }
    }

    /// The preset's rules, unchanged.
    pub const fn rules(self) -> Rules {
        let twelve = Rules {
            preset: self,
            pieces: Pieces::Twelve,
            diagonals: Diagonals::Mills,
            flying: Flying::Three,
            remake: Remake::Free,
            ten_moves: false,
            full_board: FullBoard::Draw,
            protect: true,
            placing_mill: PlacingMill::Capture,
        };
        match self {
            Preset::Twelve => twelve,
            Preset::Morabaraba => Rules { remake: Remake::NoSwing, ten_moves: true, ..twelve },
            Preset::Nerenchi => {
                Rules { placing_mill: PlacingMill::Again, protect: false, flying: Flying::Off, ..twelve }
            }
            Preset::Nine => Rules { pieces: Pieces::Nine, diagonals: Diagonals::None, ..twelve },
        }
    }
}

/// A rule set: a preset and any changes to it, written as `morabaraba,flying=4`. Every combination is legal.
///
/// Every field is public, so that code whose answers depend on the rules can name them all, and stop compiling
/// when one is added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, TS)]
#[ts(type = "string")]
pub struct Rules {
    /// The preset that the rule set is named after. It does not affect play.
    pub preset: Preset,
    /// How many pieces each side has.
    pub pieces: Pieces,
    /// What the diagonals are for.
    pub diagonals: Diagonals,
    /// When a side flies.
    pub flying: Flying,
    /// Whether a mill may be remade at once.
    pub remake: Remake,
    /// Whether ten moves each without a placement or capture draw, once a side has three pieces.
    pub ten_moves: bool,
    /// The result on a full board.
    pub full_board: FullBoard,
    /// Whether pieces in mills are safe while their side has others.
    pub protect: bool,
    /// What a mill earns while placing.
    pub placing_mill: PlacingMill,
}

impl Rules {
    /// Pieces a side, from 3 to 12.
    #[inline]
    pub const fn pieces(&self) -> u8 {
        self.pieces as u8
    }

    /// The board's geometry.
    #[inline]
    pub const fn board(&self) -> Board {
        Board::new(self.diagonals)
    }

    /// Whether the two rule sets give the same game, whatever their presets.
    pub fn plays_like(&self, other: &Rules) -> bool {
        *self == Rules { preset: self.preset, ..*other }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Preset::Twelve.rules()
    }
}
