//! Why a request gets no answer.

use merels_rules::{Illegal, IllegalAt, Move, PositionError, Rules};
use thiserror::Error;

use crate::MOST_PLIES;

/// A request that cannot be answered. A player's illegal move is not one: that is answered with its reason.
#[derive(Debug, Error)]
pub enum Error {
    #[error("bad request: {0}")]
    Json(#[from] serde_json::Error),
    #[error("bad position: {0}")]
    Position(#[from] PositionError),
    #[error("bad game: {0}")]
    Moves(#[from] IllegalAt),
    #[error("bad unfinished move: {0}")]
    Pending(Illegal),
    #[error("bad try: {0}")]
    Tried(Illegal),
    #[error("bad study: {0}")]
    Study(#[from] merels_records::Problem),
    #[error("bad study: {0} stands before the move that it follows")]
    Orphan(Move),
    #[error("a game may have at most {MOST_PLIES} plies")]
    TooLong,
    #[error("the game is over, so there is no move to make")]
    GameOver,
    #[error("there are no solved tables for {0}; `merels solve` makes them")]
    Unsolved(Rules),
    #[error(transparent)]
    Tables(Box<dyn std::error::Error + Send + Sync>),
}
