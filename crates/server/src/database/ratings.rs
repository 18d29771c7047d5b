//! The ratings, one row for each player and preset.

use merels_club::{Leader, Strength};
use merels_online::{PresetRating, Rating};
use merels_rules::Preset;

use super::transaction::{Done, Transaction};

impl Transaction<'_> {
    /// A player's strength as of now.
    pub fn strength(&self, player: &str, preset: Preset) -> Done<Strength> {
        let sql = "SELECT rating, deviation, volatility, games, updated FROM ratings WHERE player = ?1 AND preset = ?2";
        let rested = |(rating, deviation, volatility, games, updated): (_, _, _, _, i64)| {
            Strength { rating, deviation, volatility, games }.after_rest(self.now - updated)
        };
        Ok(self.rows(sql, (player, preset.name()))?.pop().map(rested).unwrap_or_default())
    }

    pub fn put_strength(&self, player: &str, preset: Preset, strength: Strength) -> Done<()> {
        let (Strength { rating, deviation, volatility, games }, settled) =
            (strength, !strength.shown().provisional);
        self.execute(
            "INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (player, preset) DO UPDATE
             SET rating = ?3, deviation = ?4, volatility = ?5, games = ?6, settled = ?7, updated = ?8",
            (player, preset.name(), rating, deviation, volatility, games, settled, self.now),
        )?;
        Ok(())
    }

    /// Those of the presets under which a player has a rated game.
    pub fn ratings(&self, player: &str) -> Done<Vec<PresetRating>> {
        let mut ratings = Vec::new();
        for preset in Preset::ALL {
            let strength = self.strength(player, preset)?;
            let rated = PresetRating { preset, rating: strength.shown(), games: strength.games };
            ratings.extend((strength.games > 0).then_some(rated));
        }
        Ok(ratings)
    }

    /// The best players, with provisional ratings after all the others.
    pub fn leaders(&self, preset: Preset, most: u32) -> Done<Vec<Leader>> {
        let sql =
            "SELECT id, name, rating, settled, games FROM ratings JOIN players ON players.id = ratings.player
                   WHERE preset = ?1 AND barred = 0 ORDER BY settled DESC, rating DESC LIMIT ?2";
        let leader = |(id, name, rating, settled, games): (_, _, f64, u8, _)| Leader {
            id,
            name,
            rating: Rating { value: rating.round() as u16, provisional: settled == 0 },
            games,
        };
        Ok(self.rows(sql, (preset.name(), most))?.into_iter().map(leader).collect())
    }
}
