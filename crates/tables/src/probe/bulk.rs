//! Many positions at once. They are answered in the order of the files, so that a block is unpacked once a batch.

use merels_rules::{Position, Side};
use rayon::prelude::*;

use crate::{Error, Outcome, Prober, Tablebase, Value, keys::table_order};

/// Whether a side wins a position, asked on behalf of the position at `origin` in the batch.
#[derive(Clone, Copy)]
struct Question {
    /// Where in the files the answer lies.
    order: u64,
    origin: usize,
    attacker: Side,
    position: Position,
}

/// The questions that one thread takes at a time.
const SHARE: usize = 1 << 14;

impl Tablebase {
    /// The outcome of each position for its side to move, on all cores; `None` where the tables do not cover it.
    ///
    /// The larger the batch, the more positions share a block. It takes about 100 bytes of memory for each.
    pub fn outcomes(&self, positions: &[Position]) -> Result<Vec<Option<Outcome>>, Error> {
        let start = |position: &Position| match position.ending(self.rules()) {
            Some(ending) => Some(Outcome::of_ending(ending, position.turn())),
            None => self.folder.scope.covers(position).then_some(Outcome::Draw),
        };
        let mut outcomes: Vec<Option<Outcome>> = positions.iter().map(start).collect();
        let questions = |outcomes: &[Option<Outcome>], attacker: fn(Side) -> Side| {
            let open = positions
                .par_iter()
                .enumerate()
                .filter(|&(origin, _)| outcomes[origin] == Some(Outcome::Draw));
            open.map(|(origin, position)| self.question(origin, attacker(position.turn()), *position))
                .collect()
        };
        let answer =
            |prober: &mut Prober, question: &Question| prober.wins(question.attacker, &question.position);
        for (origin, wins) in self.answer_all(questions(&outcomes, |mover| mover), answer)? {
            outcomes[origin] = Some(if wins { Outcome::Win } else { Outcome::Draw });
        }
        // A loss is proved in two rounds, since the mover's captures lead to other cubes than its quiet moves.
        let mut captures = Vec::new();
        for (origin, trapped) in
            self.answer_all(questions(&outcomes, |mover| !mover), Prober::quiet_moves_lose)?
        {
            if trapped {
                outcomes[origin] = Some(Outcome::Loss);
                self.push_captures(origin, &positions[origin], &mut captures);
            }
        }
        for (origin, _) in self.answer_all(captures, answer)?.into_iter().filter(|(_, wins)| !wins) {
            outcomes[origin] = Some(Outcome::Draw);
        }
        Ok(outcomes)
    }

    /// Like [`Tablebase::outcomes`], with the plies where they are known.
    pub fn values(&self, positions: &[Position]) -> Result<Vec<Option<Value>>, Error> {
        let outcomes = self.outcomes(positions)?;
        let winner = |origin: usize| {
            let mover = positions[origin].turn();
            outcomes[origin].map(|outcome| if outcome == Outcome::Win { mover } else { !mover })
        };
        let question = |origin| Some(self.question(origin, winner(origin)?, positions[origin]));
        let questions = (0..positions.len()).into_par_iter().filter_map(question).collect();
        let answer = |prober: &mut Prober, question: &Question| {
            outcomes[question.origin]
                .map(|outcome| prober.with_plies(&question.position, outcome))
                .transpose()
        };
        let mut values = vec![None; positions.len()];
        for (origin, value) in self.answer_all(questions, answer)? {
            values[origin] = value;
        }
        Ok(values)
    }

    fn question(&self, origin: usize, attacker: Side, position: Position) -> Question {
        let ply = u64::from(self.folder.scope.ply_of(&position));
        Question {
            order: ply << 32 | u64::from(table_order(position.pieces(attacker))),
            origin,
            attacker,
            position,
        }
    }

    fn push_captures(&self, origin: usize, position: &Position, questions: &mut Vec<Question>) {
        position.for_each_move(self.rules(), |mv| {
            if mv.capture.is_some() {
                questions.push(self.question(origin, !position.turn(), position.play(self.rules(), mv)));
            }
        });
    }

    /// Each question's origin and answer, in no particular order.
    fn answer_all<'a, T: Send>(
        &'a self,
        mut questions: Vec<Question>,
        answer: impl Fn(&mut Prober<'a>, &Question) -> Result<T, Error> + Sync,
    ) -> Result<Vec<(usize, T)>, Error> {
        questions.par_sort_unstable_by_key(|question| question.order);
        let answer =
            |prober: &mut Prober<'a>, question: &Question| Ok((question.origin, answer(prober, question)?));
        questions.par_iter().with_min_len(SHARE).map_init(|| self.prober(), answer).collect()
    }
}

impl Prober<'_> {
    /// Whether the attacker, who is not to move, wins after every move that captures nothing.
    fn quiet_moves_lose(&mut self, Question { attacker, position, .. }: &Question) -> Result<bool, Error> {
        let mut lose = Ok(position.ending(self.rules).is_none());
        position.for_each_move(self.rules, |mv| {
            if mv.capture.is_none() && matches!(lose, Ok(true)) {
                lose = self.search(*attacker, &position.play(self.rules, mv));
            }
        });
        lose
    }
}
