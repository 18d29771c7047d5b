//! The moving phase under the ban and the ten-move count. The files hold the positions at count zero.

use merels_rules::Remake;
use rayon::prelude::*;

use super::{
    Solver, Stage,
    below::Below,
    moving::{Pace, Sweeps},
    needs::moving_work,
    placing::spare_full_board,
    progress::{Meter, StopFlag},
    release::Release,
    swings,
};
use crate::{
    Error, Tablebase,
    layer::{Digits, Layer, SolvedLayer},
    scope::FEWEST,
    store::{Folder, Part, read_wins, write_moves, write_wins},
};

impl Solver {
    pub(super) fn solve_tournament(&self, meter: &mut Meter) -> Result<(), Error> {
        let (folder, scope) = (&self.folder, &self.folder.scope);
        for (layer, _) in self.moving_layers() {
            meter.begin(Stage::Moving { pieces: layer }, moving_work(scope, layer, false))?;
            let release = Release::new(scope, layer, read_layer(folder, layer - 1)?.as_ref())?;
            let doomed = self.settle_swings(&release.never, meter.stop)?;
            let mut sweeps = Sweeps::new(scope, layer, release)?;
            sweeps.setting.doomed = doomed;

            // Each capture starts the count afresh, so each number of defenders has its own ten moves.
            let counted = scope.counted(layer);
            for defenders in counted.iter() {
                sweeps.solve([defenders].into_iter().collect(), Pace::Counted, |_| meter.stop.check())?;
            }
            if self.wants(Part::Counts, layer) {
                write_moves(folder, Part::Counts, &sweeps.solved)?;
            }
            sweeps.solved.moves = Digits::default();
            let others = scope.moving_layers().filter(|&defenders| !counted.contains(defenders)).collect();
            self.sweep_for_outcomes(&mut sweeps, others, meter)?;

            let Sweeps { solved: SolvedLayer { wins, .. }, mut losses, .. } = sweeps;
            losses.cubes_mut().for_each(|cube| spare_full_board(&scope.rules, layer, cube));
            for (part, bits) in [(Part::Losses, &losses), (Part::Banned, &wins), (folder.moving(), &wins)] {
                if self.wants(part, layer) {
                    write_wins(folder, part, bits)?;
                }
            }
        }
        Ok(())
    }

    /// For each cube of a layer, the places at which only the ban makes every capture that is `hoped` for fail.
    fn settle_swings(&self, hoped: &Layer, stop: StopFlag) -> Result<Vec<Vec<u32>>, Error> {
        let (folder, layer) = (&self.folder, hoped.pieces());
        let keys = folder.scope.moving_keys(layer);
        let (mut failing, mut doomed) = ([Layer::of(keys)?, Layer::of(keys)?], Vec::new());
        if folder.scope.rules.remake == Remake::NoSwing && layer > FEWEST {
            let so_far = Tablebase::of_parts(folder.clone(), folder.parts().collect());
            doomed = swings::settle(&so_far, &Below::read(folder, layer - 1)?, hoped, &mut failing, stop)?;
        }
        for (which, failing) in
            failing.iter().enumerate().filter(|&(which, _)| self.wants(Part::Swings(which), layer))
        {
            write_wins(folder, Part::Swings(which), failing)?;
        }
        Ok(doomed)
    }
}

/// The wins of a layer, with those under the attacker's bans, unless so few pieces have lost.
pub(super) fn read_layer(folder: &Folder, layer: u8) -> Result<Option<SolvedLayer>, Error> {
    if layer < FEWEST {
        return Ok(None);
    }
    let mut wins = Layer::of(folder.scope.moving_keys(layer))?;
    for part in folder.parts().filter(|&part| part == folder.moving() || part == Part::Banned) {
        read_wins(folder, part, &mut wins)?;
    }
    Ok(Some(SolvedLayer::untimed(wins)))
}
