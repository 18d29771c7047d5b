//! Everything that the page asks, as one typed call from a [`Request`] to a [`Response`].
//!
//! A request carries its whole game, and an answer carries all that the page shows. In JSON both are an object
//! with one key, the name of the call: `{"view": {"rules": "twelve", "moves": ["a7"]}}`. The page's TypeScript
//! types are generated from these, and their fields are documented where the name does not say it all.
#![allow(missing_docs)]

mod computer;
mod context;
mod error;
mod game;
mod learn;
mod notices;
mod play;
mod rulebook;
mod study;
mod view;

use merels_coach::{Analysis, Judgement, Merit, Refutation};
use merels_rules::{Move, Point, Rules};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use context::{Context, Stop, Tables};
pub use error::Error;
pub use game::{GameSpec, MOST_PLIES};
pub use view::View;

/// What a call needs, and so where it runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Lane {
    /// It answers a tap, at once and with no data.
    Tap,
    /// It may take a while, and may need the engine's data.
    Search,
    /// It needs the solved tables, which only a server has.
    Tables,
}

/// Declares each call once: its lane, its name, what it takes, what it gives and what answers it.
macro_rules! calls {
    ($($(#[$doc:meta])* $lane:ident $name:ident($takes:ty) -> $gives:ty = $answer:expr;)+) => {
        /// A question from the page.
        #[derive(Deserialize, TS)]
        #[serde(rename_all = "camelCase")]
        pub enum Request {
            $($(#[$doc])* $name($takes),)+
        }

        /// The answer to the [`Request`] of the same name.
        #[derive(Serialize, TS)]
        #[serde(rename_all = "camelCase")]
        #[allow(clippy::large_enum_variant, reason = "one is made for each call, and written at once")]
        pub enum Response {
            $($name($gives),)+
        }

        /// Each call's name, as its variant spells it, and its lane.
        pub const LANES: &[(&str, Lane)] = &[$((stringify!($name), Lane::$lane),)+];

        impl Request {
            /// Reads a request from JSON.
            pub fn from_json(json: &[u8]) -> Result<Request, Error> {
                Ok(serde_json::from_slice(json)?)
            }

            /// What answering it needs.
            pub fn lane(&self) -> Lane {
                match self {
                    $(Request::$name(_) => Lane::$lane,)+
                }
            }
        }

        /// Answers a request.
        pub fn call(context: &Context, request: Request, stop: Stop) -> Result<Response, Error> {
            match request {
                $(Request::$name(request) => {
                    let answer: fn($takes, &Context, Stop) -> Result<$gives, Error> = $answer;
                    answer(request, context, stop).map(Response::$name)
                })+
            }
        }
    };
}

calls! {
    /// All that the page shows of a game.
    Tap View(GameSpec) -> View = |game, _, _| game.view();
    /// Tries a move, or the next part of one.
    Tap Play(play::Attempt) -> play::Attempted = |attempt, _, _| attempt.answer();
    /// Spells out a rule set.
    Tap Rules(Rules) -> rulebook::Rulebook = |rules, _, _| Ok(rules.into());
    /// The rule sets on offer.
    Tap Presets(()) -> Vec<rulebook::Rulebook> = |(), _, _| Ok(rulebook::presets());
    /// The computer's move.
    Search Choose(computer::Choose) -> Move = computer::choose;
    /// The best line found; while a capture is owed, the best that completes it.
    Search Hint(GameSpec) -> Vec<Move> = computer::hint;
    /// The points on which the side not to move threatens to close a mill.
    Tap Threats(GameSpec) -> Vec<Point> = learn::threats;
    /// Why a line's first move is good.
    Tap Explain(learn::Explain) -> Option<Merit> = learn::explain;
    /// The answer to a wrong try in a lesson or a puzzle.
    Search Refute(learn::Refute) -> Refutation = learn::refute;
    /// Whether the computer accepts a draw.
    Search AcceptsDraw(computer::DrawOffer) -> bool = computer::accepts_draw;
    /// A random short opening that is a proved draw, under rules for which such are known.
    Search FairStart(computer::FairStart) -> Option<Vec<Move>> = computer::fair_start;
    /// Whether there are tables for these rules.
    Tables Solved(Rules) -> bool = |rules, context, _| Ok(context.tables_for(&rules).is_ok());
    /// The Perfect level's move.
    Tables Perfect(computer::Perfect) -> Move = computer::perfect;
    /// The games in a record.
    Tap Import(study::records::Import) -> study::records::Imported = |import, _, _| Ok(import.answer());
    /// A study as PGN.
    Tap Export(study::records::Study) -> String = |study, _, _| study.export();
    /// Checks a set-up position.
    Tap Arrange(study::editor::Arrange) -> Option<study::editor::Arranged> = |arrange, _, _| Ok(arrange.answer());
    /// What every legal move is worth.
    Search Analyse(study::Analyse) -> Analysis = study::analyse;
    /// The same from the tables, if they hold the position.
    Tables Prove(GameSpec) -> Option<Analysis> = study::prove;
    /// Judges the last moves of a game, the last first.
    Search Review(study::Review) -> Vec<Judgement> = study::review;
    /// The same from the tables.
    Tables ReviewSolved(study::Review) -> Vec<Judgement> = study::review_solved;
}
