//! The questions that a game asks of the computer.

use fastrand::Rng;
use merels_rules::{Game, Move, Rules, Side};

use crate::{
    Analysis, Knowledge, Level, Limits, Outcome, Score, Search, TranspositionTable, level::Learning,
    transposition::scramble,
};

/// The nodes spent on a draw offer.
const DRAW_OFFER_NODES: u64 = 50_000;
/// With more than this chance of a win, in thousandths, and less of a loss, a draw is declined.
const WORTH_PLAYING_ON: u16 = 100;
/// Above this static evaluation, the levels that use networks put chance aside and finish the game.
const CLEARLY_WON: Score = 900;
const FINISHING_NODES: u64 = 10_000;
/// The length of a fair start.
const FAIR_PLIES: usize = 4;

/// The computer player. It costs nothing to make and keeps nothing between calls.
#[derive(Clone, Copy)]
pub struct Engine<'a> {
    knowledge: &'a Knowledge,
    stop: &'a dyn Fn() -> bool,
}

impl<'a> Engine<'a> {
    /// An engine that always searches to its limit.
    pub fn new(knowledge: &'a Knowledge) -> Self {
        Engine { knowledge, stop: &|| false }
    }

    /// This engine, asking `stop` every few hundred nodes whether to answer at once with what it has.
    #[must_use]
    pub fn stopping(self, stop: &'a dyn Fn() -> bool) -> Self {
        Engine { stop, ..self }
    }

    /// The move that `level` plays; `None` once the game is over. One seed may serve a whole game.
    pub fn choose(&self, game: &Game, level: Level, seed: u64) -> Option<Move> {
        let style = level.style();
        let mut rng = Rng::with_seed(scramble(scramble(seed) ^ game.moves().len() as u64));
        let (position, nothing) = (game.position(), Knowledge::default());
        let knowledge = if level.uses_knowledge() { self.knowledge } else { &nothing };
        let finishes = level.uses_knowledge()
            && !position.is_placing()
            && knowledge.estimate(game.rules(), position) > CLEARLY_WON;
        if !finishes && rng.u8(..100) < style.oversights {
            return heedless_move(game, &mut rng);
        }
        let (nodes, noise) =
            if finishes { (style.nodes.max(FINISHING_NODES), 0) } else { (style.nodes, style.noise) };
        let table = TranspositionTable::for_nodes(nodes);
        let mut search = Search::without_openings(knowledge, &table, game, self.stop);
        search.avoid_repeats();
        if style.learning == Learning::Openings {
            search.consult_openings(knowledge);
        }
        search.favour(|_| rng.i32(0..=noise));
        search.run(Limits::nodes(nodes), &mut |_| {}).best()
    }

    /// The best `lines` moves, or all if there are fewer, from a search of about `nodes` nodes in all.
    pub fn analyse(&self, game: &Game, nodes: u64, lines: usize) -> Analysis {
        let table = TranspositionTable::for_nodes(nodes);
        Search::new(self.knowledge, &table, game, self.stop)
            .run(Limits { lines, ..Limits::nodes(nodes) }, &mut |_| {})
    }

    /// Whether the computer, playing `side`, accepts a draw: it does when it has no better.
    pub fn accepts_draw(&self, game: &Game, side: Side) -> bool {
        self.analyse(game, DRAW_OFFER_NODES, 1).lines.first().is_some_and(|line| {
            let chances =
                if game.position().turn() == side { line.evaluation } else { !line.evaluation }.chances();
            chances.win <= WORTH_PLAYING_ON.max(chances.loss)
        })
    }

    /// A game after a random short opening that is a proved draw; `None` under rules with no opening table.
    pub fn fair_start(&self, rules: &Rules, seed: u64) -> Option<Game> {
        let mut rng = Rng::with_seed(scramble(seed));
        let mut game = Game::new(*rules);
        self.knowledge.solved(rules, game.position())?;
        for _ in 0..1000 {
            game = Game::new(*rules);
            for _ in 0..FAIR_PLIES {
                let moves = game.legal_moves();
                game.play(moves[rng.u32(..moves.len() as u32) as usize]).ok()?;
            }
            if self.knowledge.solved(rules, game.position()) == Some(Outcome::Draw) {
                return Some(game);
            }
        }
        None
    }
}

/// The move of a player who sees only their own mills: close one, else perhaps prepare one.
fn heedless_move(game: &Game, rng: &mut Rng) -> Option<Move> {
    let (rules, position) = (game.rules(), game.position());
    game.legal_moves().into_iter().max_by_key(|&mv| {
        let prepares = !position.play(rules, mv).threats(rules, position.turn()).is_empty();
        (position.closes_mill(rules, mv), rng.u32(..100) + 20 * u32::from(prepares))
    })
}
