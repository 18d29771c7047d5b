//! Those who wait for an opponent, one row each. A row counts only while its process runs.

use merels_online::{Millis, Rating, Seat, Terms};
use merels_rules::{Rules, Side};
use serde::{Deserialize, Serialize};

use super::transaction::{Done, Transaction, from_json, to_json};

/// What one connection waits for.
#[derive(Clone, Serialize, Deserialize)]
pub struct Wish {
    pub id: String,
    pub began: Millis,
    pub seat: Seat,
    pub rating: Option<Rating>,
    pub terms: Terms,
    /// Whether a close clock will do.
    pub flexible: bool,
}

/// How far a wish has come.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Open,
    /// It has found this other wish, whose owner has yet to give a sign of life.
    Calling(String),
    Called {
        by: String,
        terms: Terms,
    },
    Paired {
        id: String,
        side: Side,
    },
    Replaced,
    Barred,
    Deleted,
}

impl Stage {
    pub fn is_final(&self) -> bool {
        !matches!(self, Stage::Open | Stage::Calling(_) | Stage::Called { .. })
    }
}

impl Transaction<'_> {
    fn seeks(&self, condition: &str, value: &str) -> Done<Vec<(Wish, Stage)>> {
        let sql = format!(
            "SELECT wish, stage FROM seeks WHERE {condition} AND process IN (SELECT id FROM processes) ORDER BY began, id"
        );
        let rows = self.rows::<(String, String)>(&sql, [value])?;
        rows.iter().map(|(wish, stage)| Ok((from_json(wish)?, from_json(stage)?))).collect()
    }

    pub fn seek(&self, id: &str) -> Done<Option<(Wish, Stage)>> {
        Ok(self.seeks("id = ?1", id)?.pop())
    }

    /// In the order in which they came.
    pub fn seeks_under(&self, rules: &Rules) -> Done<Vec<(Wish, Stage)>> {
        self.seeks("rules = ?1", &rules.to_string())
    }

    pub fn seeks_of(&self, player: &str) -> Done<Vec<(Wish, Stage)>> {
        self.seeks("player = ?1", player)
    }

    pub fn open_seeks(&self) -> Done<Vec<Wish>> {
        Ok(self.seeks("stage = ?1", &to_json(&Stage::Open))?.into_iter().map(|(wish, _)| wish).collect())
    }

    pub fn insert_seek(&self, wish: &Wish, stage: &Stage) -> Done<()> {
        let values = (
            &wish.id,
            self.stamp.process,
            wish.began,
            &wish.seat.player,
            wish.terms.rules,
            to_json(wish),
            to_json(stage),
        );
        self.execute("INSERT INTO seeks VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)", values).map(drop)
    }

    pub fn put_stage(&self, id: &str, stage: &Stage) -> Done<()> {
        self.execute("UPDATE seeks SET stage = ?2 WHERE id = ?1", (id, to_json(stage))).map(drop)
    }

    pub fn delete_seek(&self, id: &str) -> Done<()> {
        self.execute("DELETE FROM seeks WHERE id = ?1", [id]).map(drop)
    }

    /// Those whose owners are still there are then entered again.
    pub fn delete_own_open_seeks(&self) -> Done<usize> {
        self.execute(
            "DELETE FROM seeks WHERE process = ?1 AND stage = ?2",
            (self.stamp.process, to_json(&Stage::Open)),
        )
    }

    pub fn expire_seeks(&self) -> Done<usize> {
        self.execute("DELETE FROM seeks WHERE process NOT IN (SELECT id FROM processes)", ())
    }
}
