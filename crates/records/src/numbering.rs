//! Numbers must fit: the move numbers and sides that a record writes, against the moves that it has.

use merels_rules::{Side, Turn};

/// What a record writes before a move.
#[derive(Clone, Copy, Default)]
pub struct Label {
    pub number: Option<u32>,
    pub side: Option<Side>,
}

/// The ways in which people and programs count. A game keeps to one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scheme {
    /// The number rises when the turn passes to White, as in PGN.
    Turns,
    /// Each number has two plies, whoever makes them, as in Sanmill.
    Pairs,
    /// Each ply has a number.
    Plies,
}

/// A move number, and the move that it stands before.
#[derive(Clone, Copy)]
struct Row {
    number: u32,
    plies_before: u32,
    side: Side,
}

/// Follows the main line, and keeps the schemes that still fit it.
pub struct Numbering {
    /// Each scheme, with how far the record's numbers are ahead of it once that is known.
    schemes: Vec<(Scheme, Option<i64>)>,
    /// Whether the game has a set-up position, so that its numbers may start anywhere.
    is_set_up: bool,
    plies: u32,
    last: Option<Row>,
    /// The last side that was named without a number, and the plies before it.
    named: Option<(Side, u32)>,
}

impl Numbering {
    pub fn new(is_set_up: bool) -> Numbering {
        let schemes = [Scheme::Turns, Scheme::Pairs, Scheme::Plies].map(|scheme| (scheme, None)).into();
        Numbering { schemes, is_set_up, plies: 0, last: None, named: None }
    }

    /// Counts a move. If its label does not fit its turn, gives the part that is wrong.
    pub fn count(&mut self, label: Label, turn: Turn) -> Result<(), String> {
        let plies = self.plies;
        self.plies += 1;
        if let Some(side) = label.side {
            // A list of one side's moves and then the other's is not the order of play.
            let is_list = self.named.is_some_and(|(other, at)| other != side && plies > at + 1);
            self.named = label.number.is_none().then_some((side, plies));
            if side != turn.side || is_list && label.number.is_none() {
                return Err(side.to_string());
            }
        }
        // Where each ply has a number, a ply without one stands under the number before.
        let unnumbered = self.last.filter(|_| self.counts_plies()).map(|last| last.number);
        let Some(written) = label.number.or(unnumbered) else {
            self.schemes.retain(|&(scheme, _)| scheme != Scheme::Plies);
            return Ok(());
        };
        // A number stands before the second move of its pair only where something says so.
        let may_be_second = label.side == Some(Side::Black)
            || self.last.map_or(self.is_set_up, |last| last.number == written);
        self.last = Some(Row { number: written, plies_before: plies, side: turn.side });
        let is_set_up = self.is_set_up;
        self.schemes.retain_mut(|(scheme, lead)| {
            let (counted, is_second) = match scheme {
                Scheme::Turns => (turn.number, turn.side == Side::Black),
                Scheme::Pairs => (plies / 2 + 1, plies % 2 == 1),
                Scheme::Plies => (plies + 1, false),
            };
            let ahead = i64::from(written) - i64::from(counted);
            let may_start = is_set_up || ahead == 0 || written == 0 && counted == 1;
            (may_be_second || !is_second)
                && (lead.is_some() || may_start)
                && *lead.get_or_insert(ahead) == ahead
        });
        if self.schemes.is_empty() { Err(format!("{written}.")) } else { Ok(()) }
    }

    fn counts_plies(&self) -> bool {
        matches!(self.schemes[..], [(Scheme::Plies, _)])
    }

    /// Whether the last move number has all its moves and no more, and `label` begins no other row.
    pub fn is_row_full(&self, label: Label) -> bool {
        self.last.filter(|row| label.number.is_none_or(|number| number == row.number)).is_some_and(|row| {
            match self.plies - row.plies_before {
                1 => self.counts_plies() || row.side == Side::Black,
                plies => plies == 2,
            }
        })
    }
}
