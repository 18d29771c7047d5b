//! Solving a layer with empty hands for outcomes, and keeping what tells its long wins from its short ones.

use std::fs;

use super::{
    Solver,
    moving::{Pace, Sweeps},
    progress::Meter,
};
use crate::{
    Error,
    error::io_at,
    layer::Layer,
    scope::Counts,
    store::{Part, TableId, write_late, write_wins},
    turns::LAST_QUICK_SWEEP,
};

impl Solver {
    pub(super) fn sweep_for_outcomes(
        &self,
        sweeps: &mut Sweeps,
        defenders: Counts,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        let layer = sweeps.setting.keys.layer;
        let mut wants_quick = self.wants(Part::Quick, layer);
        let mut keep_quick = |wins: &Layer| {
            if std::mem::take(&mut wants_quick) {
                write_wins(&self.folder, Part::Quick, wins)
            } else {
                Ok(())
            }
        };
        sweeps.solve(defenders, Pace::Free, |swept| {
            if swept.sweep == LAST_QUICK_SWEEP {
                keep_quick(swept.wins)?;
            }
            meter.sweep(swept.busy, false)
        })?;
        keep_quick(&sweeps.solved.wins)?;
        if self.wants(Part::Late, layer) {
            write_late(&self.folder, layer, &sweeps.take_late_wins())?;
        }
        Ok(())
    }

    /// Removes the files that a layer's plies have made needless.
    pub(super) fn remove_stand_ins(&self, layer: u8) -> Result<(), Error> {
        let paths = [Part::Quick, Part::Late].map(|part| self.folder.path_of(TableId { part, layer }));
        paths
            .iter()
            .filter(|path| path.exists())
            .try_for_each(|path| fs::remove_file(path).map_err(io_at(path)))
    }
}
