//! The checks. They work from the protocol's answers, with none of the server's pairing, scoring or rating code.

use std::collections::{BTreeSet, HashMap, HashSet};

use anyhow::{Context, Result, ensure};
use merels_club::{Profile, TournamentView};
use merels_online::{EndReason, GameState, Verdict};
use merels_rules::{BySide, Side};

use super::{
    entrant::Sightings,
    glicko::Glicko,
    organiser::{Organiser, Typed},
};

#[derive(Default)]
pub struct Audit {
    met: HashSet<(usize, usize)>,
    byes: HashSet<usize>,
    colours: HashMap<usize, Vec<i32>>,
    ratings: HashMap<String, Glicko>,
    pub played: u32,
    pub forfeited: u32,
}

fn points(result: Verdict) -> [f32; 2] {
    match result {
        Verdict::White | Verdict::WhiteByForfeit => [1.0, 0.0],
        Verdict::Black | Verdict::BlackByForfeit => [0.0, 1.0],
        Verdict::Draw => [0.5, 0.5],
        Verdict::Neither => [0.0, 0.0],
    }
}

impl Audit {
    /// The last round pairs just those who were `due`, and by the rules.
    pub fn pairing(&mut self, view: &TournamentView, due: &BTreeSet<usize>) -> Result<()> {
        let round = view.rounds.last().context("no round")?;
        let mut paired: Vec<usize> = round.bye.into_iter().collect();
        ensure!(
            round.bye.is_none_or(|entrant| self.byes.insert(entrant)),
            "{:?} has a second bye",
            round.bye
        );
        for BySide { white, black } in round.boards.iter().map(|board| board.entrants) {
            ensure!(self.met.insert((white.min(black), white.max(black))), "{white} and {black} meet again");
            for (entrant, colour) in [(white, 1), (black, -1)] {
                let colours = self.colours.entry(entrant).or_default();
                colours.push(colour);
                let is_fair = colours.iter().sum::<i32>().abs() <= 2 && !colours.ends_with(&[colour; 3]);
                ensure!(is_fair, "{entrant} has the colours {colours:?}");
                paired.push(entrant);
            }
        }
        paired.sort_unstable();
        ensure!(paired.iter().eq(due), "{paired:?} were paired, and {due:?} were due");
        Ok(())
    }

    /// Each online game of the last round has its board's players and the fair start, and counts as it ended.
    pub async fn results(
        &mut self,
        organiser: &Organiser,
        view: &TournamentView,
        seen: &Sightings,
    ) -> Result<()> {
        let round = view.rounds.last().context("no round")?;
        let opening = round.opening.as_deref().filter(|moves| !moves.is_empty()).context("no fair start")?;
        let players: HashMap<usize, _> =
            view.standings.iter().map(|line| (line.entrant, &line.player)).collect();
        for board in round.boards.iter().filter(|board| !board.real) {
            let id = &board.games.first().context("a board has no game")?.id;
            let game: GameState = organiser.get(&format!("games/{id}")).await?;
            let (end, seated) =
                (game.outcome.context("a game goes on")?, game.players.map(|player| player?.id));
            ensure!(
                seated == board.entrants.map(|entrant| players[&entrant].clone()),
                "{id} has other players"
            );
            ensure!(
                board.games.len() == 1 && game.moves.starts_with(opening),
                "{id} is not the board's one fair game"
            );
            let sighting = seen.lock().expect("nobody panics with it").get(id).copied();
            ensure!(
                sighting.is_none_or(|seen| seen == end),
                "{id} has ended {end:?}, and was seen to end {sighting:?}"
            );
            let score = |side: Side| match end.winner {
                None => 0.5 * f32::from(end.reason != EndReason::Aborted),
                Some(winner) => f32::from(winner == side),
            };
            ensure!(
                board.result.map(points) == Some(Side::BOTH.map(score)),
                "{id} counts as {:?}",
                board.result
            );
            if game.moves.len() < opening.len() + 2 {
                self.forfeited += 1;
                continue;
            }
            let seated = seated.map(Option::unwrap_or_default);
            let before = BySide::from_fn(|side| self.ratings.get(&seated[side]).copied().unwrap_or_default());
            for side in Side::BOTH {
                self.ratings
                    .insert(seated[side].clone(), before[side].after(before[!side], score(side).into()));
            }
            self.played += 1;
        }
        Ok(())
    }

    /// Each game has been rated once. Gives the number of players.
    pub async fn ratings(&self, organiser: &Organiser) -> Result<usize> {
        for (player, expected) in &self.ratings {
            let found = organiser
                .get::<Profile>(&format!("players/{player}"))
                .await?
                .ratings
                .pop()
                .context("no rating")?;
            let (rating, games) = (expected.rating(), expected.games);
            let is_right = found.games == games && (f64::from(found.rating.value) - rating).abs() < 0.6;
            ensure!(is_right, "{player} has {found:?}, and not {rating:.1} after {games} games");
        }
        Ok(self.ratings.len())
    }
}

/// The table follows from the boards, and what was typed stands.
pub fn standings(view: &TournamentView, typed: &Typed) -> Result<()> {
    // For each entrant: the opponent, the points, and whether the game was played. A bye has no opponent.
    let mut games: HashMap<usize, Vec<(Option<usize>, f32, bool)>> = HashMap::new();
    for (round, number) in view.rounds.iter().zip(1..) {
        round.bye.into_iter().for_each(|entrant| games.entry(entrant).or_default().push((None, 1.0, false)));
        for (board, place) in round.boards.iter().zip(1..) {
            let result = typed
                .get(&(number, place))
                .copied()
                .or_else(|| board.games.first()?.result)
                .context("no result")?;
            ensure!(board.result == Some(result), "round {number}, board {place} shows {:?}", board.result);
            let played = [Verdict::White, Verdict::Black].contains(&result);
            for (side, points) in Side::BOTH.into_iter().zip(points(result)) {
                games.entry(board.entrants[side]).or_default().push((
                    Some(board.entrants[!side]),
                    points,
                    played,
                ));
            }
        }
    }
    let total =
        |entrant: usize| games.get(&entrant).into_iter().flatten().fold(0.0, |sum, game| sum + game.1);
    let counts = |entrant: usize| {
        games.get(&entrant).into_iter().flatten().fold(
            [total(entrant), 0.0, 0.0, 0.0],
            |sums, &(opponent, points, played)| {
                let (buchholz, beaten) =
                    (total(opponent.unwrap_or(entrant)), opponent.map_or(0.0, total) * points);
                [sums[0], sums[1] + buchholz, sums[2] + beaten, sums[3] + points * f32::from(played)]
            },
        )
    };
    let table: Vec<[f32; 4]> = view.standings.iter().map(|line| counts(line.entrant)).collect();
    ensure!(table.is_sorted_by(|upper, lower| upper >= lower), "the table is out of order");
    ensure!(
        games.keys().all(|&entrant| view.standings.iter().any(|line| line.entrant == entrant)),
        "someone is missing"
    );
    for (line, own) in view.standings.iter().zip(&table) {
        let rank = 1 + table.iter().filter(|&other| other > own).count();
        let shown = [line.points, line.buchholz, line.sonneborn_berger, line.wins as f32];
        ensure!((line.rank, shown) == (rank, *own), "{line:?} should be ranked {rank}, with {own:?}");
    }
    Ok(())
}
