//! A game's row as it is saved, and saving many from which nothing else follows.

use merels_online::{Millis, Room};
use merels_rules::{BySide, Side};
use serde::{Deserialize, Serialize};

use super::{
    Change, DatabaseError, Transaction,
    games::{columns, named, stored},
};

pub(super) const REPLACE: &str =
    "UPDATE games SET revision = revision + 1, updated = ?3, room = ?4, began = ?5, deadline = ?6
    WHERE id = ?1 AND revision = ?2";
/// Even with every character escaped, this much fits in a notification.
const LONGEST_SENT: usize = 3500;

/// Other processes are sent this, and so need not read the game.
#[derive(Debug, Serialize, Deserialize)]
pub struct Revision {
    pub number: u32,
    began: Millis,
    #[serde(skip)]
    deadline: Option<Millis>,
    room: String,
}

impl Revision {
    pub(super) fn after(revision: u32, room: &Room) -> Revision {
        Revision {
            number: revision + 1,
            began: room.turn_began(),
            deadline: room.deadline(),
            room: stored(room),
        }
    }

    /// Those of [`REPLACE`].
    pub(super) fn values<'a>(&'a self, id: &'a str, now: i64) -> impl Serialize {
        (id, self.number - 1, now, &self.room, self.began, self.deadline)
    }

    pub fn if_short(self) -> Option<Revision> {
        (self.room.len() <= LONGEST_SENT).then_some(self)
    }

    /// Its room, if it has the players of `known`, from which it takes their names.
    pub fn room(&self, known: &Room) -> Option<Room> {
        let names = BySide::from_fn(|side| known.seats()[side].as_ref()?.name.clone());
        let room = named(&self.room, names, self.began).ok()?;
        Side::BOTH.into_iter().all(|side| room.player(side) == known.player(side)).then_some(room)
    }
}

/// A change that starts no game, ends none and seats nobody, as with nearly every move.
pub struct PlainSave {
    id: String,
    players: Vec<String>,
    revision: Revision,
}

impl PlainSave {
    /// `None` if the change from `before`, which is this revision, is not that plain.
    pub fn new(id: &str, revision: u32, before: &Room, room: &Room) -> Option<PlainSave> {
        (room.outcome().is_none() && columns(room) == columns(before)).then(|| PlainSave {
            id: id.to_owned(),
            players: room.players().collect(),
            revision: Revision::after(revision, room),
        })
    }
}

impl Transaction<'_> {
    /// Says of each whether it was written, which it is not if its revision has been replaced already.
    pub fn save_plainly(&mut self, saves: Vec<PlainSave>) -> Result<Vec<bool>, DatabaseError> {
        let written =
            self.execute_each(REPLACE, saves.iter().map(|save| save.revision.values(&save.id, self.now)))?;
        for (PlainSave { id, players, revision }, _) in
            saves.into_iter().zip(&written).filter(|(_, written)| **written)
        {
            self.announce(Change::Game { id, players, played: true, revision: revision.if_short() });
        }
        Ok(written)
    }
}
