//! Scores and tie-breaks.

use std::{cmp::Reverse, collections::HashMap};

use merels_rules::Side;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Status, System, Tournament};

/// One line of the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StandingsRow {
    pub entrant: usize,
    /// Those who are level on every count share one.
    pub rank: usize,
    pub name: Option<String>,
    pub player: Option<String>,
    /// Whether they play on real boards.
    pub real: bool,
    pub status: Status,
    pub points: f32,
    /// The opponents' points, with one's own for a bye. It breaks ties first, in a Swiss.
    pub buchholz: f32,
    /// The points of those beaten, and half the points of those drawn with. It breaks ties next.
    pub sonneborn_berger: f32,
    /// Those that were played for. They break ties last.
    pub wins: u32,
}

/// An entrant's counts, in half points and, for Sonneborn-Berger, in quarters.
#[derive(Clone, Copy, Default)]
struct Counts {
    buchholz: u32,
    sonneborn_berger: u32,
    wins: u32,
}

impl Tournament {
    pub(crate) fn half_points(&self) -> Vec<u32> {
        let mut scores = vec![0; self.entrants.len()];
        for (board, result) in self.boards().filter_map(|board| Some((board, board.result()?))) {
            Side::BOTH.into_iter().for_each(|side| scores[board.entrants[side]] += result.half_points(side));
        }
        self.rounds.iter().filter_map(|round| round.bye).for_each(|number| scores[number] += 2);
        scores
    }

    fn counts(&self, scores: &[u32]) -> Vec<Counts> {
        let mut counts = vec![Counts::default(); scores.len()];
        for (board, result) in self.boards().filter_map(|board| Some((board, board.result()?))) {
            for side in Side::BOTH {
                let (own, theirs) = (&mut counts[board.entrants[side]], scores[board.entrants[!side]]);
                own.buchholz += theirs;
                own.sonneborn_berger += theirs * result.half_points(side);
                own.wins += u32::from(result.was_played() && result.half_points(side) == 2);
            }
        }
        self.rounds
            .iter()
            .filter_map(|round| round.bye)
            .for_each(|number| counts[number].buchholz += scores[number]);
        counts
    }

    /// Each entrant's name. A second Sam is "Sam (2)".
    pub(crate) fn names(&self) -> Vec<Option<String>> {
        let (mut names, mut seen) = (vec![None; self.entrants.len()], HashMap::new());
        for number in self.field() {
            let Some(name) = &self.entrants[number].name else { continue };
            let count = seen.entry(name.to_lowercase()).and_modify(|count| *count += 1).or_insert(1);
            names[number] = Some(if *count == 1 { name.clone() } else { format!("{name} ({count})") });
        }
        names
    }

    /// The table, from the top down.
    pub fn standings(&self) -> Vec<StandingsRow> {
        let (scores, mut names, mut field) = (self.half_points(), self.names(), self.field());
        let (counts, is_swiss) = (self.counts(&scores), self.settings.system == System::Swiss);
        let merit = |&number: &usize| {
            let Counts { buchholz, sonneborn_berger, wins } = counts[number];
            Reverse((scores[number], is_swiss.then_some(buchholz), sonneborn_berger, wins))
        };
        field.sort_by_key(merit);
        let line = |number: &usize| StandingsRow {
            entrant: *number,
            rank: 1 + field.partition_point(|other| merit(other) < merit(number)),
            name: names[*number].take(),
            player: self.entrants[*number].player.clone(),
            real: self.entrants[*number].real,
            status: self.entrants[*number].status,
            points: scores[*number] as f32 / 2.0,
            buchholz: counts[*number].buchholz as f32 / 2.0,
            sonneborn_berger: counts[*number].sonneborn_berger as f32 / 4.0,
            wins: counts[*number].wins,
        };
        field.iter().map(line).collect()
    }
}
