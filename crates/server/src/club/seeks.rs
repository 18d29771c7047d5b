//! Which of those who wait suit each other. The later one calls the earlier, who starts the game once they have answered.

use merels_online::{Challenge, Refused, Room, Terms};
use merels_rules::{BySide, Side};

use super::fair_start;
use crate::{
    database::{Change, Done, Stage, Transaction, Wish},
    tokens::new_id,
};

/// The terms of a game between two, if they suit each other.
fn terms_between(earlier: &Wish, later: &Wish) -> Option<Terms> {
    let (first, second) = (earlier.terms, later.terms);
    let agreed =
        if first == second || later.flexible { Some(first) } else { earlier.flexible.then_some(second) };
    agreed.filter(|_| first.is_close_to(&second) && !earlier.seat.is_same_player(&later.seat))
}

impl Transaction<'_> {
    /// Calls the opponent who suits best, if `may_start` agrees, or keeps the wish open. With a `challenge`, only that one
    /// will do. A wish that has been settled meanwhile stays as it is, and one that `is_back` yields to its player's later one.
    pub fn enter_seek(
        &mut self,
        wish: &Wish,
        is_back: bool,
        challenge: Option<&str>,
        may_start: impl FnOnce() -> Result<(), Refused>,
    ) -> Done<Stage> {
        if let Some((_, stage)) = self.seek(&wish.id)?.filter(|(_, stage)| stage.is_final()) {
            return Ok(stage);
        }
        self.leave_seek(&wish.id)?;
        let mut suited = Vec::new();
        for (other, stage) in self.seeks_under(&wish.terms.rules)? {
            if !stage.is_final() && other.seat.is_same_player(&wish.seat) && other.terms == wish.terms {
                if is_back && other.began > wish.began {
                    return self.insert_seek(wish, &Stage::Replaced).map(|()| Stage::Replaced);
                }
                self.set_stage(&other.id, &Stage::Replaced)?;
            } else if stage == Stage::Open && challenge.is_none_or(|id| id == other.id) {
                suited.extend(terms_between(&other, wish).map(|terms| (other, terms)));
            }
        }
        let stage = match suited.into_iter().min_by_key(|(other, _)| other.terms != wish.terms) {
            Some((other, terms)) => {
                may_start()?;
                self.set_stage(&other.id, &Stage::Called { by: wish.id.clone(), terms })?;
                Stage::Calling(other.id)
            }
            None if challenge.is_some() => return Err(Refused::NoChallenge.into()),
            None => Stage::Open,
        };
        self.insert_seek(wish, &stage).map(|()| stage)
    }

    /// Starts the game for which a wish has been called, if its caller is still there. Colours are drawn by lot.
    pub fn answer_call(&mut self, id: &str) -> Done<Option<Stage>> {
        let Some((own, Stage::Called { by, terms })) = self.seek(id)? else { return Ok(None) };
        let Some((caller, _)) = self.seek(&by)?.filter(|(_, stage)| *stage == Stage::Calling(own.id.clone()))
        else {
            return Ok(None);
        };
        let (game, side) = (new_id(), if rand::random() { Side::White } else { Side::Black });
        let room = Room::between(
            terms,
            BySide::from_fn(|each| if each == side { &own } else { &caller }.seat.clone()),
            0,
        );
        let opening = terms.rated.then(|| fair_start(&terms.rules)).flatten();
        self.open_game(&game, opening.iter().fold(room, Room::starting_from))?;
        self.set_stage(&by, &Stage::Paired { id: game.clone(), side: !side })?;
        self.delete_seek(id).map(|()| Some(Stage::Paired { id: game, side }))
    }

    /// Takes a wish out of the queue, and lets any caller look for another.
    pub fn leave_seek(&mut self, id: &str) -> Done<()> {
        if let Some((_, Stage::Called { by, .. })) = self.seek(id)? {
            self.announce(Change::Seek(by));
        }
        self.delete_seek(id)
    }

    pub(super) fn end_seeks(&mut self, player: &str, why: &Stage) -> Done<()> {
        self.seeks_of(player)?.iter().try_for_each(|(wish, _)| self.set_stage(&wish.id, why))
    }

    /// Those that have waited longest.
    pub fn challenges(&self, most: usize) -> Done<Vec<Challenge>> {
        let challenge = |Wish { id, seat, rating, terms, .. }| {
            let member = seat.player.as_deref().map(|player| self.member(player)).transpose()?.flatten();
            Ok(Challenge {
                id,
                name: member.map_or(seat.name, |member| member.name),
                player: seat.player,
                rating,
                terms,
            })
        };
        self.open_seeks()?.into_iter().take(most).map(challenge).collect()
    }

    fn set_stage(&mut self, id: &str, stage: &Stage) -> Done<()> {
        self.announce(Change::Seek(id.to_owned()));
        self.put_stage(id, stage)
    }
}
