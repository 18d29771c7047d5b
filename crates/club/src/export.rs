//! A tournament's results as files.

use std::collections::HashMap;

use merels_online::Verdict;
use merels_records::{GameResult, Record};
use merels_rules::{BySide, Game, Move, Position, Side};

use crate::{Board, Round, Tournament};

/// With this mark first, spreadsheets read a file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// A spreadsheet takes what begins with a sign or a digit for a formula, a number or a date, unless an apostrophe is first.
/// Some also cut a cell at a semicolon, whatever its quotes.
fn as_text(name: &str) -> String {
    let name = name.replace(';', ";'");
    if name.starts_with(char::is_alphabetic) { name } else { format!("'{name}") }
}

/// For each entrant of a round, such as `W 12 1`: the colour, the opponent's line in the table, and the points.
fn cells(round: &Round, lines: &HashMap<usize, usize>) -> HashMap<usize, String> {
    let cell = |board: &Board, side: Side| {
        let points =
            board.result().map_or("?", |result| match (result.half_points(side), result.was_played()) {
                (2, true) => "1",
                (2, false) => "+",
                (1, _) => "=",
                (_, true) => "0",
                (_, false) => "-",
            });
        let colour = BySide { white: 'W', black: 'B' }[side];
        (board.entrants[side], format!("{colour} {} {points}", lines[&board.entrants[!side]]))
    };
    let played = round.boards.iter().flat_map(|board| Side::BOTH.map(|side| cell(board, side)));
    played.chain(round.bye.map(|number| (number, "bye".to_owned()))).collect()
}

fn written(result: Verdict) -> Option<GameResult> {
    let winner = Side::BOTH.into_iter().find(|&side| result.half_points(side) == 2);
    (result != Verdict::Neither).then(|| GameResult::won_by(winner))
}

impl Tournament {
    /// The standings, with each entrant's rounds.
    pub fn to_csv(&self) -> Vec<u8> {
        let standings = self.standings();
        let lines = standings.iter().zip(1..).map(|(standing, line)| (standing.entrant, line)).collect();
        let rounds: Vec<_> = self.rounds.iter().map(|round| cells(round, &lines)).collect();
        let head =
            ["Line", "Rank", "Name", "Points", "Buchholz", "Sonneborn-Berger", "Wins"].map(String::from);
        let mut rows =
            vec![head.into_iter().chain((1..=rounds.len()).map(|round| format!("Round {round}"))).collect()];
        for (standing, line) in standings.iter().zip(1..) {
            let name = standing.name.as_deref().map(as_text).unwrap_or_default();
            let counts =
                [standing.points, standing.buchholz, standing.sonneborn_berger, standing.wins as f32];
            let mut row = vec![usize::to_string(&line), standing.rank.to_string(), name];
            row.extend(counts.map(|count| count.to_string()));
            row.extend(rounds.iter().map(|cells| cells.get(&standing.entrant).cloned().unwrap_or_default()));
            rows.push(row);
        }
        let mut file = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
        rows.iter()
            .try_for_each(|row: &Vec<String>| file.write_record(row))
            .expect("the rows are of one length");
        file.into_inner().expect("memory takes every write")
    }

    /// Every board that has a result, given the moves of its online games by their ids. A real board has only its result, and so have
    /// two games for which the organiser has typed one.
    pub fn to_pgn(&self, moves: &HashMap<String, Vec<Move>>) -> String {
        let (names, rules, mut records) = (self.names(), self.settings.rules, Vec::new());
        let mut write = |round: String, players: BySide<usize>, moves: &[Move], result: Verdict| {
            let game = Game::replay(rules, Position::start(&rules), moves.iter().copied());
            let name = |side: Side| names[players[side]].clone().unwrap_or_else(|| "?".to_owned());
            let tags = [
                ("Event", self.settings.name.clone()),
                ("Round", round),
                ("White", name(Side::White)),
                ("Black", name(Side::Black)),
            ];
            let forfeit = (!result.was_played()).then(|| ("Termination", "forfeit".to_owned()));
            let tags = tags.into_iter().chain(forfeit).map(|(tag, value)| (tag.to_owned(), value)).collect();
            let record = Record::from(&game.unwrap_or_else(|_| Game::new(rules)));
            records.push(Record { tags, result: written(result), ..record }.to_string());
        };
        for (round, round_number) in self.rounds.iter().zip(1..) {
            for (board, number) in round.boards.iter().zip(1..) {
                let (Some(result), players) = (board.result(), board.entrants) else { continue };
                let place = format!("{}.{}", usize::to_string(&round_number), usize::to_string(&number));
                let moves = |leg: usize| {
                    board.games.get(leg).and_then(|game| moves.get(&game.id)).map_or(&[][..], Vec::as_slice)
                };
                match &board.games[..] {
                    games if board.real || board.typed.is_some() && games.len() > 1 => {
                        write(place, players, &[], result)
                    }
                    [first, second] => {
                        write(
                            format!("{place}.1"),
                            players,
                            moves(0),
                            first.result.unwrap_or(Verdict::Neither),
                        );
                        let swapped = BySide::from_fn(|side| players[!side]);
                        write(
                            format!("{place}.2"),
                            swapped,
                            moves(1),
                            second.result.unwrap_or(Verdict::Neither),
                        );
                    }
                    _ => write(place, players, moves(0), result),
                }
            }
        }
        records.join("\n")
    }
}
