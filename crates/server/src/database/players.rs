//! The players, their keys, and the one-time links that hand on a player or a place.

use std::time::Duration;

use merels_online::Member;
use serde::{Deserialize, Serialize};

use super::transaction::{Done, Transaction, from_json, to_json};

/// What a link gives to whoever opens it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Target {
    Player(String),
    Place { tournament: String, entrant: usize },
}

fn member((id, name, barred): (String, Option<String>, u8)) -> Member {
    Member { id, name, barred: barred == 1 }
}

impl Transaction<'_> {
    pub fn member(&self, id: &str) -> Done<Option<Member>> {
        Ok(self.rows("SELECT id, name, barred FROM players WHERE id = ?1", [id])?.pop().map(member))
    }

    /// The player who has the key with this hash.
    pub fn holder(&self, key: &str) -> Done<Option<Member>> {
        let sql = "SELECT id, name, barred FROM players JOIN keys ON keys.player = players.id WHERE key = ?1";
        Ok(self.rows(sql, [key])?.pop().map(member))
    }

    /// The players whose names have `part` in them: the barred first, and then the newest.
    pub fn members_named(&self, part: &str, most: u32) -> Done<Vec<Member>> {
        let sql = "SELECT id, name, barred FROM players WHERE lower(name) LIKE lower(?1) ESCAPE '!' OR name IS NULL AND barred = 1
                   ORDER BY barred DESC, created DESC LIMIT ?2";
        let pattern = format!("%{}%", part.replace('!', "!!").replace('%', "!%").replace('_', "!_"));
        Ok(self.rows(sql, (pattern, most))?.into_iter().map(member).collect())
    }

    pub fn put_member(&self, Member { id, name, barred }: &Member) -> Done<()> {
        let sql = "INSERT INTO players VALUES (?1, ?2, ?3, ?4) ON CONFLICT (id) DO UPDATE SET name = ?2, barred = ?3";
        self.execute(sql, (id, name, barred, self.now)).map(drop)
    }

    /// Makes a key a player's, whoever had it before, and gives the number that they then have.
    pub fn put_key(&self, key: &str, player: &str) -> Done<usize> {
        self.execute(
            "INSERT INTO keys VALUES (?1, ?2) ON CONFLICT (key) DO UPDATE SET player = ?2",
            (key, player),
        )?;
        Ok(self.ids("SELECT key FROM keys WHERE player = ?1", [player])?.len())
    }

    /// Deletes a player with their keys and ratings. Their games and places keep an id that leads to nobody.
    pub fn delete_member(&self, id: &str) -> Done<()> {
        self.execute("DELETE FROM links WHERE target = ?1", [to_json(&Target::Player(id.to_owned()))])?;
        self.execute("DELETE FROM keys WHERE player = ?1", [id])?;
        self.execute("DELETE FROM ratings WHERE player = ?1", [id])?;
        self.execute("DELETE FROM players WHERE id = ?1", [id]).map(drop)
    }

    /// Stores a link, in place of any earlier one to the same target.
    pub fn put_link(&self, code: &str, target: &Target, life: Duration) -> Done<()> {
        self.execute("DELETE FROM links WHERE target = ?1", [to_json(target)])?;
        let expires = self.now + life.as_secs() as i64;
        self.execute("INSERT INTO links VALUES (?1, ?2, ?3, NULL)", (code, to_json(target), expires))
            .map(drop)
    }

    /// Uses a link up, and gives its target and whether it was unused. The same key may ask again, in case its answer was lost.
    pub fn use_link(&self, code: &str, key: &str) -> Done<Option<(Target, bool)>> {
        let is_unused = self
            .execute("UPDATE links SET used_by = ?2 WHERE code = ?1 AND used_by IS NULL", (code, key))?
            == 1;
        let sql = "SELECT target FROM links WHERE code = ?1 AND used_by = ?2 AND expires > ?3";
        self.ids(sql, (code, key, self.now))?
            .pop()
            .map(|target| Ok((from_json(&target)?, is_unused)))
            .transpose()
    }

    pub fn expire_links(&self) -> Done<usize> {
        self.execute("DELETE FROM links WHERE expires <= ?1", [self.now])
    }
}
