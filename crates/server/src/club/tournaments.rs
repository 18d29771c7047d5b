//! Running a tournament: a command changes it, and its games are then started, stopped and handed over to match.

use merels_club::{Round, Tournament, TournamentCommand, TournamentSettings};
use merels_online::{Fixture, Leg, Limit, Member, Refused, Room, Seat};
use merels_rules::{BySide, Game, Move, Position, Rules, Side};
use serde_json::{Value, json};

use super::fair_start;
use crate::{
    database::{Change, Done, Target, Transaction},
    limits,
    tokens::new_id,
};

/// How long after the last result a round begins by itself.
pub const BREAK_SECONDS: i64 = 20;

fn opening(rules: Rules) -> impl FnOnce() -> Option<Vec<Move>> {
    move || fair_start(&rules).map(|game| game.moves().to_vec())
}

fn seat_of(tournament: &Tournament, entrant: usize) -> Seat {
    let entrant = &tournament.entrants[entrant];
    Seat::default().of_player(entrant.player.as_deref().unwrap_or_default(), entrant.name.as_deref())
}

impl Transaction<'_> {
    pub(super) fn create_tournament(&mut self, by: &Member, settings: TournamentSettings) -> Done<String> {
        Limit::Tournaments.check(self.organised_by(&by.id)?.len() + 1, limits::TOURNAMENTS)?;
        let id = new_id();
        self.put_tournament(&id, &[], &Tournament::new(settings, by.id.clone())?)?;
        self.announce(Change::Player(by.id.clone()));
        Ok(id)
    }

    pub(super) fn command_tournament(
        &mut self,
        id: &str,
        by: &Member,
        command: TournamentCommand,
    ) -> Done<Value> {
        let before = self.tournament(id)?;
        let (mut after, rules) = (before.clone(), before.settings.rules);
        let seed = self.strength(&by.id, rules.preset)?.shown().value;
        after.apply(by, seed, command.clone(), opening(rules))?;
        if let TournamentCommand::Link { entrant } = command {
            return self.new_link(&Target::Place { tournament: id.to_owned(), entrant });
        }
        self.follow_change(id, &before, &after)?;
        Ok(json!({ "done": true }))
    }

    pub(super) fn change_tournament(
        &mut self,
        id: &str,
        change: impl FnOnce(&mut Tournament) -> Result<(), Refused>,
    ) -> Done<()> {
        let before = self.tournament(id)?;
        let mut after = before.clone();
        change(&mut after)?;
        self.follow_change(id, &before, &after)
    }

    pub(super) fn close_tournament(&mut self, id: &str) -> Done<()> {
        self.change_tournament(id, |tournament| {
            tournament.close();
            Ok(())
        })
    }

    pub(super) fn remove_tournament(&mut self, id: &str) -> Done<()> {
        self.close_tournament(id)?;
        self.delete_tournament(id)
    }

    /// Notes whether a tournament that is due has ended, and begins its next round if that is automatic.
    pub(super) fn advance_tournament(&mut self, id: &str) -> Done<()> {
        // Another process may have been quicker.
        if !self.due_tournaments()?.iter().any(|due| due == id) {
            return Ok(());
        }
        let mut is_due_again = false;
        self.change_tournament(id, |tournament| {
            match tournament
                .settings
                .automatic
                .then(|| tournament.start_round(opening(tournament.settings.rules)))
            {
                // A round of forfeits alone is over at once.
                Some(Ok(())) => is_due_again = tournament.is_between_rounds(),
                Some(Err(Refused::NoPairing)) => tournament.close(),
                // It has to wait for a result or an entry, which makes it due again.
                _ => {}
            }
            Ok(())
        })?;
        self.set_due(id, is_due_again.then_some(self.now + BREAK_SECONDS))
    }

    fn follow_change(&mut self, id: &str, before: &Tournament, after: &Tournament) -> Done<()> {
        self.put_tournament(id, &before.entrants, after)?;
        self.announce(Change::Tournament(id.to_owned()));
        let has_ended = after.is_over() && !before.is_over();
        for (number, entrant) in after.entrants.iter().enumerate() {
            let is_new = before.entrants.get(number).is_none_or(|old| old.player != entrant.player);
            entrant
                .player
                .iter()
                .filter(|_| is_new || has_ended)
                .for_each(|id| self.announce(Change::Player(id.clone())));
        }
        if after.settings.automatic && after.is_between_rounds() {
            let starts = after.settings.starts.filter(|_| after.rounds.is_empty()).map(i64::from);
            let due = starts.filter(|&starts| starts > self.now).unwrap_or(self.now + BREAK_SECONDS);
            self.ensure_due(id, due)?;
        }
        self.mend_games(before, after)?;
        match after.rounds.get(before.rounds.len()) {
            Some(round) => self.open_round(id, after, round),
            None => Ok(()),
        }
    }

    /// Stops the games that have gone to real boards, and gives the seats in others to their entrants' new players.
    fn mend_games(&mut self, before: &Tournament, after: &Tournament) -> Done<()> {
        for board in after.boards() {
            let Some(game) = board.games.last().filter(|game| game.result.is_none()) else { continue };
            if board.real {
                self.alter_game(&game.id, |room| Ok(room.called_off(0)))?;
                continue;
            }
            for side in Side::BOTH {
                let (number, seat) =
                    (board.entrants[side], if board.games.len() == 1 { side } else { !side });
                if after.entrants[number].player != before.entrants[number].player {
                    self.alter_game(&game.id, |room| {
                        let mut room = room.clone();
                        room.give_seat(seat, &seat_of(after, number));
                        Ok(Some(room))
                    })?;
                }
            }
        }
        Ok(())
    }

    fn open_round(&mut self, id: &str, tournament: &Tournament, round: &Round) -> Done<()> {
        let (TournamentSettings { rules, patience, .. }, terms) =
            (&tournament.settings, tournament.settings.terms());
        let moves = round.opening.iter().flatten().copied();
        let opening = Game::replay(*rules, Position::start(rules), moves).map_err(|_| Refused::NotRead)?;
        // With no game to hear of, these learn from their list of tournaments that a round has begun.
        let at_real_boards = round
            .boards
            .iter()
            .filter(|board| board.real)
            .flat_map(|board| Side::BOTH.map(|side| board.entrants[side]));
        for player in at_real_boards.filter_map(|number| tournament.entrants[number].player.clone()) {
            self.announce(Change::Player(player));
        }
        for (board, number) in round.boards.iter().zip(1..).filter(|(board, _)| !board.real) {
            let fixture = Fixture {
                tournament: id.to_owned(),
                round: tournament.rounds.len() as u16,
                board: number,
                leg: if round.opening.is_some() { Leg::Only } else { Leg::First },
                patience: *patience,
                arrived: BySide::default(),
            };
            let room = Room::between(terms, board.entrants.map(|entrant| seat_of(tournament, entrant)), 0);
            self.open_game(
                &new_id(),
                room.starting_from(&opening).in_tournament(fixture, tournament.settings.listed),
            )?;
        }
        Ok(())
    }
}
