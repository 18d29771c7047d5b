//! Everything that the page asks, as one typed call from a [`Request`] to a [`Response`].
//!
//! A request carries its whole game, and an answer carries all that the page shows. In JSON both are an object
//! with one key, the name of the call: `{"view": {"rules": "twelve", "moves": ["a7"]}}`. The page's TypeScript
//! types are generated from these, and their fields are documented where the name does not say it all.
#![allow(missing_docs)]

#[macro_use]
mod calls;

mod analysis;
mod computer;
mod context;
mod diagram;
mod editor;
mod error;
mod game;
mod ladder;
mod learn;
mod link;
mod local;
mod notices;
mod play;
mod practical;
mod remark;
mod rulebook;
mod sentence;
#[cfg(not(target_arch = "wasm32"))]
mod solving;
mod study;
#[cfg(not(target_arch = "wasm32"))]
mod tablebases;
mod view;

use merels_coach::{Analysis, Explored};
use merels_rules::{Move, Point, Rules, Turn};

pub use calls::{First, Lane};
pub use context::{Context, PerfectPlayer, Stop};
pub use error::Error;
pub use game::{GameSpec, MOST_PLIES};
pub use remark::{Annotation, Remark, annotate};
pub use rulebook::Rulebook;
pub use sentence::Sentence;
#[cfg(not(target_arch = "wasm32"))]
pub use solving::{BackgroundSolver, SolveState};
#[cfg(not(target_arch = "wasm32"))]
pub use tablebases::Tablebases;
pub use view::View;

calls! {
    // These are enough for a first game, and are built into a small core of their own.
    first {
        /// All that the page shows of a game.
        Tap View(GameSpec) -> View = |game, _, _| game.view();
        /// Tries a move, or the next part of one.
        Tap Play(play::Attempt) -> play::Attempted = |attempt, _, _| attempt.answer();
        /// Does something in a game at one screen: a move, a takeback, a resignation and so on.
        Tap Act(local::Act) -> local::Acted = |act, _, _| act.answer();
        /// Spells out a rule set, or the usual one.
        Tap Rules(Option<Rules>) -> Rulebook = |rules, _, _| Ok(rules.unwrap_or_default().into());
        /// The rule sets on offer.
        Tap Presets(()) -> Vec<Rulebook> = |(), _, _| Ok(rulebook::presets());
        /// The points on which the side not to move threatens to close a mill.
        Tap Threats(GameSpec) -> Vec<Point> = learn::threats;
        /// The turn of each move in a tree.
        Tap Turns(Vec<study::Link>) -> Vec<Turn> = |links, _, _| Ok(study::turns(&links));
        /// The computer's opponents, and where a player with these games stands.
        Tap Ladder(Vec<ladder::LadderGame>) -> ladder::Ladder = |games, _, _| Ok(ladder::after(&games));
        /// The computer's move.
        Search Choose(computer::Choose) -> Move = computer::choose;
    }
    later {
        /// Why a line's first move is good.
        Tap Explain(learn::Explain) -> Option<learn::Explained> = learn::explain;
        /// The games in a record.
        Tap Import(study::Import) -> study::Imported = |import, _, _| Ok(import.answer());
        /// A study as PGN.
        Tap Export(study::Export) -> String = |export, _, _| export.answer();
        /// A record as the part of a link that holds it.
        Tap Pack(String) -> String = |record, _, _| Ok(link::pack(&record));
        /// The record in that part of a link.
        Tap Unpack(String) -> link::Unpacked = |packed, _, _| Ok(link::unpack(&packed));
        /// Checks a set-up position.
        Tap Arrange(editor::Arrange) -> Option<editor::Arranged> = |arrange, _, _| Ok(arrange.answer());
        /// The best line found; while a capture is owed, the best that completes it.
        Search Hint(GameSpec) -> Vec<Move> = computer::hint;
        /// The answer to a wrong attempt in a lesson or a puzzle.
        Search Refute(learn::Refute) -> learn::Refuted = learn::refute;
        /// Whether the computer accepts a draw.
        Search AcceptsDraw(computer::DrawOffer) -> bool = computer::accepts_draw;
        /// A random short opening that is a proved draw, under rules for which such are known.
        Search FairStart(computer::FairStart) -> Option<Vec<Move>> = computer::fair_start;
        /// The evaluation of every legal move.
        Search Analyse(analysis::Analyse) -> Analysis = analysis::analyse;
        /// What each legal move comes to in practice.
        Search Explore(GameSpec) -> Vec<Explored> = analysis::explore;
        /// Grades every move of a game by practical chances, and tells its story.
        Search Assess(GameSpec) -> practical::Assessed = practical::assess;
        /// Grades one move by practical chances.
        Search Grade(practical::Trial) -> practical::Tried = practical::grade;
        /// Judges the last moves of a game by perfect play, the last first.
        Search Review(analysis::Review) -> Vec<analysis::Reviewed> = analysis::review;
        /// Whether there is a tablebase for these rules.
        Tablebase Solved(Rules) -> bool = |rules, context, _| Ok(context.tables_for(&rules).is_ok());
        /// The Perfect level's move.
        Tablebase Perfect(computer::Perfect) -> Move = computer::perfect;
        /// The evaluation of every legal move, if the tablebase holds the position.
        Tablebase Prove(GameSpec) -> Option<Analysis> = analysis::prove;
        /// A review from the tablebase.
        Tablebase ReviewSolved(analysis::Review) -> Vec<analysis::Reviewed> = analysis::review_solved;
    }
}

impl Request {
    /// The rules for which it needs the engine's data, if it needs any.
    pub fn searched_rules(&self) -> Option<Rules> {
        match self {
            Request::Choose(choose) => choose.needs_data().then_some(choose.game.rules),
            Request::Hint(game)
            | Request::Explore(game)
            | Request::Assess(game)
            | Request::Grade(practical::Trial { game, .. })
            | Request::Refute(learn::Refute { game, .. })
            | Request::AcceptsDraw(computer::DrawOffer { game, .. })
            | Request::Analyse(analysis::Analyse { game, .. })
            | Request::Review(analysis::Review { game, .. }) => Some(game.rules),
            Request::FairStart(request) => Some(request.rules),
            _ => None,
        }
    }
}
