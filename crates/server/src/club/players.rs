//! What players and the host do about a player.

use merels_club::{PastGame, PlayerCommand, Profile};
use merels_online::{LONGEST_NAME, Limit, Me, Member, Refused, Room, Seat, tidy_name};
use merels_rules::Side;
use serde_json::{Value, json};

use crate::{
    database::{Change, Done, Stage, Target, Transaction},
    limits,
    tokens::{hash, hash_secret, new_id},
};

const GAMES_A_PAGE: u32 = 20;
const TOURNAMENTS_LISTED: u32 = 20;

/// A claim to the seats of a player, and to no free one.
pub(super) fn claim_of(member: &Member) -> Seat {
    Seat::default().of_player(&member.id, member.name.as_deref())
}

impl Transaction<'_> {
    /// The player who has the key with this hash. If nobody has, a new one gets it, and this name.
    pub fn register(&mut self, key: &str, name: Option<&str>) -> Done<Member> {
        if let Some(member) = self.holder(key)? {
            return Ok(member);
        }
        let member =
            Member { id: new_id(), name: name.and_then(|name| tidy_name(name, LONGEST_NAME)), barred: false };
        self.put_member(&member)?;
        self.put_key(key, &member.id)?;
        Ok(member)
    }

    pub fn me(&self, id: &str) -> Done<Option<Me>> {
        let Some(member) = self.member(id)? else { return Ok(None) };
        Ok(Some(Me {
            member,
            ratings: self.ratings(id)?,
            tournaments: self.tournaments_of(id, TOURNAMENTS_LISTED)?,
        }))
    }

    pub(super) fn profile(&self, id: &str, page: u16) -> Done<Profile> {
        let past = |(game, began, room): (String, i64, Room)| {
            let side = Side::BOTH.into_iter().find(|&side| room.player(side) == Some(id))?;
            let (own, other) = (room.seats()[side].as_ref()?, room.seats()[!side].as_ref()?);
            let (rules, opponent, rating_change) =
                (room.terms().rules, other.name.clone(), own.rating_change);
            Some(PastGame { id: game, rules, side, opponent, result: room.verdict()?, rating_change, began })
        };
        let games = self.past_games(id, u32::from(page) * GAMES_A_PAGE, GAMES_A_PAGE + 1)?;
        Ok(Profile {
            member: self.member(id)?.ok_or(Refused::NoPlayer)?,
            ratings: self.ratings(id)?,
            more: games.len() > GAMES_A_PAGE as usize,
            games: games.into_iter().take(GAMES_A_PAGE as usize).filter_map(past).collect(),
        })
    }

    /// Carries out a command from the holder of the key with this hash, and gives its answer.
    pub(super) fn command_player(&mut self, key: &str, command: PlayerCommand) -> Done<Value> {
        let member = self.register(key, None)?;
        let claim = |secret: Option<&str>| -> Result<Seat, Refused> {
            let seat = secret.map(hash_secret).transpose()?.map(|key| Seat::new(key, None));
            Ok(seat.unwrap_or_default().of_player(&member.id, member.name.as_deref()))
        };
        match command {
            _ if member.barred => return Err(Refused::Barred.into()),
            PlayerCommand::Rename { name } => self.rename(member.clone(), &name)?,
            PlayerCommand::Delete => {
                self.shut_out(&member, &Stage::Deleted)?;
                self.delete_member(&member.id)?;
            }
            PlayerCommand::Link => return self.new_link(&Target::Player(member.id)),
            PlayerCommand::Redeem { code } => return self.redeem(key, member, &code),
            PlayerCommand::Adopt { game, secret } => {
                let claim = claim(Some(&secret))?;
                self.alter_game(&game, |room| {
                    room.side_of(&claim).map(|_| room.seating(&claim)).ok_or(Refused::Watching)
                })?;
            }
            PlayerCommand::Leave { game, secret } => {
                let claim = claim(secret.as_deref())?;
                self.alter_game(&game, |room| {
                    Ok(room.left_by(room.side_of(&claim).ok_or(Refused::Watching)?, 0))
                })?;
            }
        }
        Ok(json!({ "player": member.id }))
    }

    pub(super) fn rename(&mut self, member: Member, name: &str) -> Done<()> {
        let member = Member { name: Some(tidy_name(name, LONGEST_NAME).ok_or(Refused::NoName)?), ..member };
        self.put_member(&member)?;

        self.announce_player(&member.id)
    }

    pub(super) fn bar(&mut self, member: Member, barred: bool) -> Done<()> {
        if barred {
            self.shut_out(&member, &Stage::Barred)?;
        }
        self.put_member(&Member { barred, ..member.clone() })?;
        self.announce_player(&member.id)
    }

    pub(super) fn new_link(&mut self, target: &Target) -> Done<Value> {
        let code = new_id();
        self.put_link(&hash(&code), target, limits::LINK_TIME)?;
        Ok(json!({ "code": code }))
    }

    fn redeem(&mut self, key: &str, mut member: Member, code: &str) -> Done<Value> {
        match self.use_link(&hash(code), key)?.ok_or(Refused::NoLink)? {
            (Target::Place { tournament, .. }, false) => {
                Ok(json!({ "player": member.id, "tournament": tournament }))
            }
            (Target::Player(player), _) => {
                Limit::Devices.check(self.put_key(key, &player)?, limits::DEVICES)?;
                Ok(json!({ "player": player }))
            }
            (Target::Place { tournament, entrant }, true) => {
                let entered = self
                    .tournament(&tournament)?
                    .entrants
                    .into_iter()
                    .nth(entrant)
                    .and_then(|entrant| entrant.name);
                if let (None, Some(name)) = (&member.name, entered) {
                    self.rename(member.clone(), &name)?;
                    member.name = Some(name);
                }
                self.change_tournament(&tournament, |tournament| tournament.hand_over(entrant, &member))?;
                Ok(json!({ "player": member.id, "tournament": tournament }))
            }
        }
    }

    /// Takes a player out of their tournaments and games, so that nobody waits for them.
    fn shut_out(&mut self, member: &Member, why: &Stage) -> Done<()> {
        self.end_seeks(&member.id, why)?;
        for id in self.organised_by(&member.id)? {
            self.close_tournament(&id)?;
        }
        for id in self.entered_by(&member.id)? {
            self.withdraw_entrant(&id, &member.id)?;
        }
        self.announce_player(&member.id)?;
        // Resigning the first of two games opens the second.
        while let Some(id) = self.unfinished_games(&member.id)?.pop() {
            self.alter_game(&id, |room| {
                Ok(room.left_by(room.side_of(&claim_of(member)).ok_or(Refused::NotRead)?, 0))
            })?;
        }
        Ok(())
    }

    /// Has a player shown afresh, wherever their name is on view.
    fn announce_player(&mut self, player: &str) -> Done<()> {
        self.announce(Change::Player(player.to_owned()));
        for id in self.current_games(player, limits::RECENT_TIME, limits::CURRENT_GAMES)? {
            self.announce(Change::Game { id, players: Vec::new(), played: false, revision: None });
        }
        self.entered_by(player)?.into_iter().for_each(|id| self.announce(Change::Tournament(id)));
        Ok(())
    }
}
