//! The tournaments and their entrants. The results of online games stand only in those games' rows.

use std::time::Duration;

use merels_club::{BoardGame, Entrant, Status, Tournament};
use merels_online::{Listing, Refused};

use super::transaction::{Done, Transaction, from_json, to_json};

fn listing(id: &str, tournament: &Tournament) -> Listing {
    Listing {
        id: id.to_owned(),
        name: tournament.settings.name.clone(),
        terms: tournament.settings.terms(),
        starts: tournament.settings.starts.map(i64::from),
        entrants: tournament.field().len() as u32,
        round: tournament.rounds.len() as u32,
        over: tournament.is_over(),
    }
}

impl Transaction<'_> {
    pub fn tournament(&self, id: &str) -> Done<Tournament> {
        self.hold_still()?;
        let json = self.ids("SELECT tournament FROM tournaments WHERE id = ?1", [id])?.pop();
        let mut tournament: Tournament = from_json(&json.ok_or(Refused::NoTournament)?)?;
        let sql =
            "SELECT coalesce(players.name, entrants.name), player, seed, status, real_board FROM entrants
                   LEFT JOIN players ON players.id = entrants.player WHERE tournament = ?1 ORDER BY number";
        for (name, player, seed, status, real) in self.rows::<(_, _, _, _, u8)>(sql, [id])? {
            tournament.entrants.push(Entrant { name, player, real: real == 1, seed, status });
        }
        let sql =
            "SELECT round, board, id, result FROM games WHERE tournament = ?1 ORDER BY round, board, leg";
        for (round, board, id, result) in self.rows::<(u16, u16, _, _)>(sql, [id])? {
            let board = tournament.board_mut(round.into(), board.into()).ok_or(Refused::NotRead)?;
            board.games.push(BoardGame { id, result });
        }
        Ok(tournament)
    }

    /// Writes a tournament, and those of its entrants that are not as they were `before`.
    pub fn put_tournament(&self, id: &str, before: &[Entrant], tournament: &Tournament) -> Done<()> {
        let (listing, Tournament { organiser, settings, .. }) = (listing(id, tournament), tournament);
        self.execute(
            "INSERT INTO tournaments VALUES (?1, ?2, ?3, ?4, NULL, ?5, ?6, ?7) ON CONFLICT (id) DO UPDATE
             SET ended = ?4, updated = ?5, listing = ?6, tournament = ?7",
            (id, organiser, settings.listed, listing.over, self.now, to_json(&listing), to_json(tournament)),
        )?;
        let entrants = tournament.entrants.iter().enumerate();
        for (number, entrant) in entrants.filter(|&(number, entrant)| before.get(number) != Some(entrant)) {
            let name = entrant.name.as_ref().filter(|_| entrant.player.is_none());
            self.execute(
                "INSERT INTO entrants VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (tournament, number) DO UPDATE
                 SET player = ?3, name = ?4, seed = ?5, status = ?6, real_board = ?7",
                (id, number as u32, &entrant.player, name, entrant.seed, entrant.status, entrant.real),
            )?;
        }
        Ok(())
    }

    pub fn withdraw_entrant(&self, tournament: &str, player: &str) -> Done<()> {
        let sql = "UPDATE entrants SET status = ?4 WHERE tournament = ?1 AND player = ?2 AND status = ?3";
        self.execute(sql, (tournament, player, Status::Playing, Status::Withdrawn)).map(drop)
    }

    pub fn delete_tournament(&self, id: &str) -> Done<()> {
        self.execute("DELETE FROM entrants WHERE tournament = ?1", [id])?;
        self.execute("DELETE FROM tournaments WHERE id = ?1", [id]).map(drop)
    }

    /// Sets when a tournament is next looked at.
    pub fn set_due(&self, id: &str, due: Option<i64>) -> Done<()> {
        self.execute("UPDATE tournaments SET due = ?2 WHERE id = ?1", (id, due)).map(drop)
    }

    /// The same, unless a time is set already.
    pub fn ensure_due(&self, id: &str, due: i64) -> Done<()> {
        self.execute("UPDATE tournaments SET due = coalesce(due, ?2) WHERE id = ?1", (id, due)).map(drop)
    }

    pub fn due_tournaments(&self) -> Done<Vec<String>> {
        self.ids("SELECT id FROM tournaments WHERE due <= ?1", [self.now])
    }

    /// Those unfinished tournaments in which nothing has happened for so long.
    pub fn idle_tournaments(&self, age: Duration) -> Done<Vec<String>> {
        self.ids(
            "SELECT id FROM tournaments WHERE ended = 0 AND updated < ?1 AND NOT EXISTS
             (SELECT 1 FROM games WHERE games.tournament = tournaments.id AND games.updated >= ?1)",
            [self.now - age.as_secs() as i64],
        )
    }

    /// The unfinished tournaments that a player organises.
    pub fn organised_by(&self, player: &str) -> Done<Vec<String>> {
        self.ids("SELECT id FROM tournaments WHERE organiser = ?1 AND ended = 0", [player])
    }

    pub fn entered_by(&self, player: &str) -> Done<Vec<String>> {
        self.ids("SELECT tournament FROM entrants WHERE player = ?1", [player])
    }

    /// The unfinished tournaments that the lobby shows, the liveliest first.
    pub fn listed_tournaments(&self, most: u32) -> Done<Vec<Listing>> {
        let sql =
            "SELECT listing FROM tournaments WHERE ended = 0 AND listed = 1 ORDER BY updated DESC LIMIT ?1";
        self.ids(sql, [most])?.iter().map(|json| from_json(json)).collect()
    }

    /// Those that a player plays in or organises: the unfinished, and then the latest.
    pub fn tournaments_of(&self, player: &str, most: u32) -> Done<Vec<Listing>> {
        let sql = "SELECT listing FROM tournaments
                   WHERE organiser = ?1 OR id IN (SELECT tournament FROM entrants WHERE player = ?1)
                   ORDER BY ended, updated DESC LIMIT ?2";
        self.ids(sql, (player, most))?.iter().map(|json| from_json(json)).collect()
    }
}
