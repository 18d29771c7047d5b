//! The arguments of UCI's `go`.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use merels_engine::Limits;
use merels_rules::{Game, Move, Side};

/// Kept back on a clock for the answer to arrive, in milliseconds.
const CLOCK_RESERVE: f64 = 20.0;
/// The moves for which a clock's time must last, unless `movestogo` says.
const MOVES_AHEAD: f64 = 20.0;
/// The part of `movetime` that is searched; the rest is for answering.
const SEARCHED_PART: f64 = 0.98;
/// The iterations after which `mate` gives up, if nothing else limits it: these for each move, and a margin.
/// That is more than the plies, since the search looks less deep at moves that seem poor.
const DEPTH_PER_MATE_MOVE: u32 = 3;
const MATE_DEPTH_MARGIN: u32 = 6;

pub struct Go {
    pub limits: Limits,
    pub time: Option<Duration>,
    /// Whether the answer waits for `stop`.
    pub infinite: bool,
    /// Whether the search is on the opponent's time, so that its own starts at `ponderhit`.
    pub ponder: bool,
    /// A forced win within this many moves ends the search.
    pub mate: Option<u16>,
    /// The moves to choose among.
    pub moves: Vec<Move>,
}

impl Go {
    pub fn parse(words: &[&str], game: &Game) -> Result<Go> {
        let mut go = Go {
            limits: Limits::nodes(u64::MAX),
            time: None,
            infinite: false,
            ponder: false,
            mate: None,
            moves: game.legal_moves(),
        };
        let (mut movetime, mut clock, mut increment, mut ahead) = (None, None, 0.0, MOVES_AHEAD);
        let white = game.position().turn() == Side::White;
        let mut words = words.iter().copied().peekable();
        while let Some(word) = words.next() {
            let mut number = || -> Result<f64> {
                let number = words.next().and_then(|text| text.parse::<f64>().ok()).filter(|n| n.is_finite());
                Ok(number.with_context(|| format!("{word} needs a number"))?.max(0.0))
            };
            match (word, white) {
                ("infinite", _) => go.infinite = true,
                ("ponder", _) => go.ponder = true,
                ("mate", _) => go.mate = Some((number()? as u16).max(1)),
                ("nodes", _) => go.limits.nodes = number()? as u64,
                ("depth", _) => go.limits.depth = number()? as u8,
                ("movetime", _) => movetime = Some(number()? * SEARCHED_PART),
                ("movestogo", _) => ahead = number()?.max(1.0),
                ("wtime", true) | ("btime", false) => clock = Some((number()? - CLOCK_RESERVE).max(0.0)),
                ("winc", true) | ("binc", false) => increment = number()?,
                ("wtime" | "btime" | "winc" | "binc", _) => _ = number()?,
                ("searchmoves", _) => {
                    let listed: Vec<Move> =
                        std::iter::from_fn(|| words.next_if_map(|w| w.parse().or(Err(w)))).collect();
                    ensure!(!listed.is_empty(), "searchmoves needs moves");
                    if let Some(mv) = listed.iter().find(|mv| !go.moves.contains(mv)) {
                        bail!("{mv} in searchmoves is illegal");
                    }
                    go.moves = listed;
                }
                _ => bail!("go has no argument {word:?}"),
            }
        }
        let share = clock.map(|left| (left / ahead + increment * 0.75).min(left * 0.8));
        let milliseconds = movetime.into_iter().chain(share).reduce(f64::min);
        go.time = milliseconds.map(|ms| Duration::from_micros((ms * 1000.0) as u64));
        if let Some(moves) = go.mate.filter(|_| go.is_unlimited() && !go.infinite) {
            let depth = (u32::from(moves) * DEPTH_PER_MATE_MOVE + MATE_DEPTH_MARGIN).try_into();
            go.limits.depth = depth.unwrap_or(u8::MAX).min(Limits::DEEPEST - 1);
        }
        go.infinite |= go.is_unlimited();
        Ok(go)
    }

    fn is_unlimited(&self) -> bool {
        self.time.is_none() && self.limits == Limits::nodes(u64::MAX)
    }
}
