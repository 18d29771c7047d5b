//! Moves that a symmetry of the position turns into each other are searched once, and so have one value.

use std::cmp::Reverse;

use merels_rules::Symmetry;

use super::{RootMove, Search};

impl Search<'_> {
    /// Leaves the most favoured root move of each kind. Positions that may not stand again would break the symmetry.
    pub(super) fn join_twins(&mut self) {
        let mut keeping = Symmetry::keeping(self.game.position());
        if keeping.len() == 1 {
            return;
        }
        for barred in self.game.positions().iter().filter(|&earlier| self.history.holds(earlier)) {
            keeping.retain(|symmetry| self.history.holds(&symmetry.position(barred)));
        }
        self.root.sort_by_key(|root| Reverse(root.bonus));
        for root in std::mem::take(&mut self.root) {
            let twin = |first: &RootMove| {
                let leading =
                    keeping.iter().find(|symmetry| symmetry.of_move(first.child.mv) == root.child.mv);
                leading.filter(|_| first.solved == root.solved).copied()
            };
            match self.root.iter_mut().find_map(|first| Some((twin(first)?, first))) {
                Some((symmetry, first)) => first.twins.push(symmetry),
                None => self.root.push(root),
            }
        }
    }
}
