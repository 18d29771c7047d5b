//! The games, one row each. The columns beside a room's JSON are copies of it, by which it is found.

use std::{collections::HashMap, time::Duration};

use merels_online::{Leg, Millis, Refused, Room, Verdict};
use merels_rules::{BySide, Move, Side};

use super::{
    revision::{REPLACE, Revision},
    transaction::{Done, Transaction, from_json, to_json},
};

/// Whether both seats are taken, whether it may yet have a deadline, the players and the result: what can change but seldom does.
pub(super) fn columns(room: &Room) -> (bool, bool, Option<&str>, Option<&str>, Option<Verdict>) {
    (
        room.has_both_players(),
        room.outcome().is_none() && (room.terms().time.is_some() || room.fixture().is_some()),
        room.player(Side::White),
        room.player(Side::Black),
        room.verdict(),
    )
}

/// A player's name stands only in their own row, so that renaming or deleting them leaves no trace of it.
pub(super) fn stored(room: &Room) -> String {
    let mut room = room.clone();
    room.players_mut().for_each(|(_, seat)| seat.name = None);
    to_json(&room)
}

/// The columns and tables from which a room is read with its players' names.
const NAMED_ROOM: &str = "room, one.name, other.name, began";
const NAMED_GAMES: &str =
    "FROM games LEFT JOIN players one ON one.id = white LEFT JOIN players other ON other.id = black";

pub(super) fn named(json: &str, mut names: BySide<Option<String>>, began: Millis) -> Done<Room> {
    let mut room: Room = from_json(json)?;
    room.players_mut().for_each(|(side, seat)| seat.name = names[side].take());
    room.begin_turn_at(began);
    Ok(room)
}

impl Transaction<'_> {
    pub fn insert_game(&self, id: &str, room: &Room) -> Done<()> {
        let (fixture, (joined, running, white, black, _)) = (room.fixture(), columns(room));
        let (tournament, leg) = (fixture.map(|it| &it.tournament), fixture.map(|it| it.leg == Leg::Second));
        let (round, board) = (fixture.map(|it| it.round), fixture.map(|it| it.board));
        let (rules, public) = (room.terms().rules.to_string(), room.is_public());
        self.execute(
            "INSERT INTO games (id, revision, created, updated, room, joined, running, white, black, rules, public,
                tournament, round, board, leg, began, deadline)
             VALUES (?1, 1, ?2, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15)",
            (id, self.now, stored(room), joined, running, white, black, rules, public, tournament, round, board, leg, room.turn_began(), room.deadline()),
        )?;
        Ok(())
    }

    /// Replaces this revision of a game, which held `before`. It is refused as stale if that has been replaced already.
    pub fn update_game(&self, id: &str, revision: u32, before: &Room, room: &Room) -> Done<Revision> {
        let saved = Revision::after(revision, room);
        if self.execute(REPLACE, saved.values(id, self.now))? == 0 {
            return Err(Refused::Stale.into());
        }
        // Setting an indexed column costs a write to its index, even if it stays the same.
        if columns(room) != columns(before) {
            let (joined, running, white, black, result) = columns(room);
            let sql = "UPDATE games SET joined = ?2, running = ?3, white = ?4, black = ?5, result = ?6 WHERE id = ?1";
            self.execute(sql, (id, joined, running, white, black, result))?;
        }
        Ok(saved)
    }

    /// A game and its revision.
    pub fn game(&self, id: &str) -> Done<(Room, u32)> {
        let row = self
            .rows(&format!("SELECT {NAMED_ROOM}, revision {NAMED_GAMES} WHERE games.id = ?1"), [id])?
            .pop();
        let (json, white, black, began, revision): (String, _, _, _, _) = row.ok_or(Refused::NoGame)?;
        Ok((named(&json, BySide { white, black }, began)?, revision))
    }

    /// Deletes the games that have had a free seat for too long, and counts them.
    pub fn expire_games(&self, age: Duration) -> Done<usize> {
        self.execute("DELETE FROM games WHERE joined = 0 AND updated < ?1", [self.now - age.as_secs() as i64])
    }

    /// The ids of the games whose deadlines are before this moment.
    pub fn games_due(&self, moment: Millis) -> Done<Vec<String>> {
        self.ids("SELECT id FROM games WHERE running = 1 AND deadline < ?1", [moment])
    }

    /// Those unfinished games in which nothing has happened for so long.
    pub fn idle_games(&self, age: Duration) -> Done<Vec<String>> {
        let sql = "SELECT id FROM games WHERE result IS NULL AND joined = 1 AND updated < ?1";
        self.ids(sql, [self.now - age.as_secs() as i64])
    }

    /// The newest public games that have changed within `age`.
    pub fn lively_games(&self, age: Duration, most: u32) -> Done<Vec<String>> {
        let sql = "SELECT id FROM games WHERE result IS NULL AND public = 1 AND joined = 1 AND updated >= ?1
                   ORDER BY created DESC LIMIT ?2";
        self.ids(sql, (self.now - age.as_secs() as i64, most))
    }

    /// A player's unfinished games, and then those that have changed within `age`.
    pub fn current_games(&self, player: &str, age: Duration, most: u32) -> Done<Vec<String>> {
        let sql = "SELECT id FROM games WHERE (white = ?1 OR black = ?1) AND (result IS NULL OR updated > ?2)
                   ORDER BY result IS NULL DESC, updated DESC LIMIT ?3";
        self.ids(sql, (player, self.now - age.as_secs() as i64, most))
    }

    pub fn unfinished_games(&self, player: &str) -> Done<Vec<String>> {
        self.ids("SELECT id FROM games WHERE (white = ?1 OR black = ?1) AND result IS NULL", [player])
    }

    /// Some of a player's finished public games, the latest first, each with its id and when it began.
    pub fn past_games(&self, player: &str, skipped: u32, most: u32) -> Done<Vec<(String, i64, Room)>> {
        let sql = format!(
            "SELECT {NAMED_ROOM}, games.id, games.created {NAMED_GAMES}
             WHERE (white = ?1 OR black = ?1) AND public = 1 AND result <> 'neither'
             ORDER BY games.created DESC, updated DESC, games.id LIMIT ?2 OFFSET ?3"
        );
        let past = |(json, white, black, began, id, created): (String, _, _, _, _, _)| {
            Ok((id, created, named(&json, BySide { white, black }, began)?))
        };
        self.rows(&sql, (player, most, skipped))?.into_iter().map(past).collect()
    }

    /// The unfinished games of a tournament, from the top board down.
    pub fn tournament_games(&self, tournament: &str, most: u32) -> Done<Vec<String>> {
        let sql =
            "SELECT id FROM games WHERE tournament = ?1 AND result IS NULL ORDER BY round, board LIMIT ?2";
        self.ids(sql, (tournament, most))
    }

    pub fn tournament_rooms(&self, tournament: &str) -> Done<UnreadRooms> {
        self.rows("SELECT id, room FROM games WHERE tournament = ?1", [tournament]).map(UnreadRooms)
    }
}

/// Many games' JSON, to be read away from the database's thread.
pub struct UnreadRooms(Vec<(String, String)>);

impl UnreadRooms {
    /// The moves of each game, by its id.
    pub fn moves(self) -> Result<HashMap<String, Vec<Move>>, Refused> {
        let moves = |json: &str| {
            from_json::<Room>(json).map(|room| room.state(0).moves).map_err(|_| Refused::NotRead)
        };
        self.0.into_iter().map(|(id, json)| Ok((id, moves(&json)?))).collect()
    }
}
