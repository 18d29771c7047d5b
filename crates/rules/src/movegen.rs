//! Generating the legal moves.

use crate::{Move, PlacingMill, Point, PointSet, Position, Rules};

impl Rules {
    /// The points to which `movers`, among the `pieces` of a side with an empty hand, could go if the other side had
    /// none, and so from which they can have come.
    #[inline(always)]
    pub fn reach(&self, pieces: PointSet, movers: PointSet) -> PointSet {
        let flies = pieces.len() <= self.flying.most_pieces();
        (if flies { PointSet::ALL } else { self.board().neighbours(movers) }) - pieces
    }

    /// Those of a side's `pieces` that a mill could take.
    #[inline]
    pub fn exposed(&self, pieces: PointSet) -> PointSet {
        let loose = pieces - self.board().in_mills(pieces);
        if self.protect && !loose.is_empty() { loose } else { pieces }
    }
}

impl Position {
    /// The enemy pieces that a mill closed now could take. Empty if a mill would capture nothing.
    #[inline]
    pub fn capturable(&self, rules: &Rules) -> PointSet {
        if self.is_placing() && rules.placing_mill == PlacingMill::Again {
            return PointSet::EMPTY;
        }
        rules.exposed(self.pieces[!self.turn])
    }

    /// Calls `visit` for the hand (`None`) or for each piece that can move, with the points that it may go to
    /// and, among them, those on which it closes a mill. A side that has lost on material has none.
    #[inline(always)]
    pub fn for_each_origin(&self, rules: &Rules, mut visit: impl FnMut(Option<Point>, PointSet, PointSet)) {
        let (board, own, empty) = (rules.board(), self.pieces[self.turn], self.empty());
        if self.material(self.turn) < 3 {
            return;
        }
        let near_mills = board.closing_points(own) & empty;
        if self.is_placing() {
            return visit(None, empty, near_mills);
        }
        let flies = self.flies(rules, self.turn);
        for from in if flies { own } else { own & board.neighbours(empty) } {
            let mut targets = if flies { empty } else { board.neighbours(from.into()) & empty };
            let mut closing = targets & near_mills;
            if !closing.is_empty() {
                closing &= board.closing_points(own.without(from));
                if let Some(ban) =
                    self.bans[self.turn].filter(|ban| ban.from == from && closing.contains(ban.to))
                {
                    (targets, closing) = (targets.without(ban.to), closing.without(ban.to));
                }
            }
            if !targets.is_empty() {
                visit(Some(from), targets, closing);
            }
        }
    }

    /// Calls `visit` with each legal move. Draws by repetition and ten moves do not stop it.
    #[inline(always)]
    pub fn for_each_move(&self, rules: &Rules, mut visit: impl FnMut(Move)) {
        let capturable = self.capturable(rules);
        self.for_each_origin(rules, |from, targets, closing| {
            let capturing = if capturable.is_empty() { PointSet::EMPTY } else { closing };
            for to in capturing {
                for capture in capturable {
                    visit(Move { from, to, capture: Some(capture) });
                }
            }
            for to in targets - capturing {
                visit(Move { from, to, capture: None });
            }
        });
    }

    /// The legal moves, as [`Position::for_each_move`] gives them.
    pub fn legal_moves(&self, rules: &Rules) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(rules, |mv| moves.push(mv));
        moves
    }

    /// The number of legal moves, without listing them.
    #[inline]
    pub fn count_moves(&self, rules: &Rules) -> u32 {
        let (mut steps, mut mills) = (0, 0);
        self.for_each_origin(rules, |_, targets, closing| {
            steps += u32::from(targets.len());
            mills += u32::from(closing.len());
        });
        if mills == 0 {
            steps
        } else {
            steps + mills * u32::from(self.capturable(rules).len().saturating_sub(1))
        }
    }

    /// The number of move sequences of exactly `depth` plies, ignoring draws by repetition and ten moves.
    pub fn perft(&self, rules: &Rules, depth: u8) -> u64 {
        let mut leaves = 0;
        match depth {
            0 => leaves = 1,
            1 => leaves = self.count_moves(rules).into(),
            2 => self.for_each_move(rules, |mv| leaves += u64::from(self.play(rules, mv).count_moves(rules))),
            _ => self.for_each_move(rules, |mv| leaves += self.play(rules, mv).perft(rules, depth - 1)),
        }
        leaves
    }
}
