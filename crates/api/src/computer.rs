//! What a game asks of the computer.

use merels_engine::{Limits, Opponent, Outcome, Search, TranspositionTable};
use merels_rules::{Game, Move, Position, Rules, Side};
use serde::Deserialize;
use ts_rs::TS;

use crate::{Context, Error, GameSpec, Stop};

const HINT_NODES: u64 = 150_000;

#[derive(Deserialize, TS)]
pub struct Choose {
    pub game: GameSpec,
    pub opponent: Opponent,
    /// The same seed gives the same move, on every platform.
    pub seed: u32,
}

impl Choose {
    pub(crate) fn needs_data(&self) -> bool {
        self.opponent.uses_knowledge()
    }
}

#[derive(Deserialize, TS)]
pub struct Perfect {
    pub game: GameSpec,
    pub seed: u32,
}

#[derive(Deserialize, TS)]
pub struct DrawOffer {
    pub game: GameSpec,
    /// The computer's side.
    pub side: Side,
}

#[derive(Deserialize, TS)]
pub struct FairStart {
    #[serde(default)]
    #[ts(as = "Option<Rules>", optional)]
    pub rules: Rules,
    pub seed: u32,
    /// Whether it is also wanted where the empty board is a proved draw itself.
    #[serde(default)]
    pub always: bool,
}

pub fn choose(Choose { game, opponent, seed }: Choose, context: &Context, stop: Stop) -> Result<Move, Error> {
    context.engine(stop).choose(&game.replay()?, opponent, seed.into()).ok_or(Error::GameOver)
}

pub fn perfect(Perfect { game, seed }: Perfect, context: &Context, stop: Stop) -> Result<Move, Error> {
    let game = game.replay()?;
    let moves = context.tables_for(game.rules())?.perfect_moves(&game, seed.into())?;
    match moves[..] {
        [first, ..] if moves.len() == 1 || game.position().is_placing() => Ok(first),
        _ => Ok(best_line(&game, &moves, context, stop)?[0]),
    }
}

pub fn hint(spec: GameSpec, context: &Context, stop: Stop) -> Result<Vec<Move>, Error> {
    let game = spec.replay()?;
    let mut moves = game.legal_moves();
    moves.retain(|mv| spec.pending.is_none_or(|step| mv.step() == step.step()));
    best_line(&game, &moves, context, stop)
}

/// The best of `moves`, and the play expected after it.
fn best_line(game: &Game, moves: &[Move], context: &Context, stop: Stop) -> Result<Vec<Move>, Error> {
    let table = TranspositionTable::for_nodes(HINT_NODES);
    let mut search = Search::new(context.knowledge, &table, game, stop);
    search.only(moves);
    search.avoid_repeats();
    let best = search.run(Limits::nodes(HINT_NODES), &mut |_| {}).lines.pop();
    best.map(|line| line.moves).ok_or(Error::GameOver)
}

pub fn accepts_draw(
    DrawOffer { game, side }: DrawOffer,
    context: &Context,
    stop: Stop,
) -> Result<bool, Error> {
    Ok(context.engine(stop).accepts_draw(&game.replay()?, side))
}

pub fn fair_start(request: FairStart, context: &Context, stop: Stop) -> Result<Option<Vec<Move>>, Error> {
    let FairStart { rules, seed, always } = request;
    if !always && context.knowledge.solved(&rules, &Position::start(&rules)) == Some(Outcome::Draw) {
        return Ok(None);
    }
    Ok(context.engine(stop).fair_start(&rules, seed.into()).map(|game| game.moves().to_vec()))
}
