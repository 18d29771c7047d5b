//! Properties of pairing and standings, over seeded tournaments.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use merels_club::{Status, Strength, System, Tournament, TournamentCommand as Do, TournamentSettings};
use merels_online::{Limit, Member, Refused, Verdict};
use merels_rules::{BySide, Side};

fn member(id: &str) -> Member {
    Member { id: id.into(), name: Some(id.into()), barred: false }
}

fn give(tournament: &mut Tournament, by: &str, command: Do) -> Result<(), Refused> {
    tournament.apply(&member(by), 1500, command, || Some(Vec::new()))
}

fn entered(system: System, rounds: u32, players: usize) -> Tournament {
    let settings = TournamentSettings { name: "Cup".into(), system, rounds, ..Default::default() };
    let mut tournament = Tournament::new(settings, "teacher".into()).unwrap();
    (0..players).for_each(|number| give(&mut tournament, &format!("p{number}"), Do::Join).unwrap());
    tournament
}

fn play_round(
    tournament: &mut Tournament,
    mut result: impl FnMut(BySide<usize>) -> Verdict,
) -> Result<(), Refused> {
    let round = tournament.rounds.len() + 1;
    give(tournament, "teacher", Do::Start { round })?;
    for (board, number) in tournament.rounds[round - 1].boards.clone().into_iter().zip(1..) {
        let result = board.result().or_else(|| Some(result(board.entrants)));
        give(tournament, "teacher", Do::Result { round, board: number, result })?;
    }
    Ok(())
}

fn any_result(rng: &mut Rng) -> Verdict {
    rng.choice([Verdict::White, Verdict::White, Verdict::Black, Verdict::Black, Verdict::Draw]).unwrap()
}

/// Checks that nobody has two boards in a round, meets twice or has two byes, and gives each entrant's colours.
fn colours(tournament: &Tournament) -> Vec<Vec<i32>> {
    let (mut met, mut byes, mut colours) =
        (HashSet::new(), HashSet::new(), vec![Vec::new(); tournament.entrants.len()]);
    for round in &tournament.rounds {
        let mut busy: HashSet<usize> = round.bye.into_iter().collect();
        assert!(round.bye.is_none_or(|number| byes.insert(number)));
        for BySide { white, black } in round.boards.iter().map(|board| board.entrants) {
            assert!(
                busy.insert(white) && busy.insert(black) && met.insert((white.min(black), white.max(black)))
            );
            colours[white].push(1);
            colours[black].push(-1);
        }
    }
    colours
}

#[test]
fn a_swiss_with_comings_and_goings_pairs_everyone_fairly() {
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let mut tournament = entered(System::Swiss, 7, rng.usize(18..90));
        for round in 0..7 {
            let leaver = format!("p{}", rng.usize(..18));
            give(&mut tournament, &leaver, if rng.bool() { Do::Withdraw } else { Do::Join }).unwrap();
            give(&mut tournament, &format!("late{}", rng.usize(..=round)), Do::Join).unwrap();
            play_round(&mut tournament, |_| any_result(&mut rng)).unwrap();
            let (last, entrants) = (&tournament.rounds[round], &tournament.entrants);
            let playing = entrants.iter().filter(|entrant| entrant.status == Status::Playing).count();
            assert_eq!((last.boards.len(), last.bye.is_some()), (playing / 2, playing % 2 == 1));
            for own in colours(&tournament) {
                assert!(own.iter().sum::<i32>().abs() <= 2, "{seed}: {own:?}");
                assert!(own.windows(3).all(|three| three.iter().sum::<i32>().abs() < 3), "{seed}: {own:?}");
            }
        }
        assert!(tournament.is_over());
    }
}

#[test]
fn a_swiss_pairs_equal_scores_and_finds_the_strongest() {
    let mut tournament = entered(System::Swiss, 5, 32);
    for _ in 0..5 {
        let points: HashMap<usize, f32> =
            tournament.standings().iter().map(|line| (line.entrant, line.points)).collect();
        let leaders = points.values().filter(|&&own| own == tournament.rounds.len() as f32).count();
        assert_eq!(leaders, 32 >> tournament.rounds.len());
        play_round(
            &mut tournament,
            |two| if two.white < two.black { Verdict::White } else { Verdict::Black },
        )
        .unwrap();
    }
    assert_eq!(tournament.rounds[0].boards[0].entrants, BySide { white: 0, black: 16 });
    let top = &tournament.standings()[..2];
    assert_eq!((top[0].entrant, top[0].points, top[1].points), (0, 5.0, 4.0));
}

#[test]
fn a_swiss_with_too_many_rounds_stops_short_of_a_second_meeting() {
    for players in 2..10 {
        let (mut rng, mut tournament) = (Rng::with_seed(players as u64), entered(System::Swiss, 20, players));
        let refused = (0..20).find_map(|_| play_round(&mut tournament, |_| any_result(&mut rng)).err());
        assert_eq!(refused, Some(Refused::NoPairing));
        assert!(colours(&tournament).iter().all(|own| own.len() >= players / 2 - 1));
    }
}

#[test]
fn a_round_robin_takes_the_fewest_rounds_and_shares_the_colours() {
    for players in 2..=21 {
        let mut tournament = entered(System::RoundRobin, 1, players);
        let length = tournament.length();
        while play_round(&mut tournament, |_| Verdict::Draw).is_ok() {}
        assert_eq!((tournament.rounds.len(), length), ((players - 1) | 1, (players - 1) | 1));
        assert!(
            colours(&tournament)
                .iter()
                .all(|own| own.len() == players - 1 && own.iter().sum::<i32>().abs() <= 1)
        );
    }
}

#[test]
fn in_a_round_robin_a_late_entrant_meets_everyone_and_a_leaver_forfeits() {
    for players in 4..12 {
        let mut tournament = entered(System::RoundRobin, 1, players);
        (0..2).for_each(|_| play_round(&mut tournament, |_| Verdict::Draw).unwrap());
        give(&mut tournament, "late", Do::Join).unwrap();
        give(&mut tournament, "p1", Do::Withdraw).unwrap();
        let before = tournament.standings().iter().find(|line| line.entrant == 1).unwrap().points;
        while play_round(&mut tournament, |_| Verdict::Draw).is_ok() {}
        assert!(tournament.is_over() && colours(&tournament).iter().all(|own| own.len() == players));
        let last = tournament.standings().pop().unwrap();
        assert_eq!((last.entrant, last.points), (1, before));
    }
}

#[test]
fn the_last_one_left_in_a_round_robin_gets_the_forfeits() {
    let mut tournament = entered(System::RoundRobin, 1, 4);
    play_round(&mut tournament, |_| Verdict::Draw).unwrap();
    ["p1", "p2", "p3"].into_iter().for_each(|leaver| give(&mut tournament, leaver, Do::Withdraw).unwrap());
    while play_round(&mut tournament, |_| Verdict::Draw).is_ok() {}
    assert_eq!((tournament.is_over(), tournament.standings()[0].points), (true, 2.5));
}

#[test]
fn ties_are_broken_as_stated_and_a_correction_moves_them() {
    let mut tournament = entered(System::RoundRobin, 1, 4);
    // 0 beats 1, 1 beats 2 and 3, 0 draws with 2 and 3, and 2 beats 3.
    let result = |two: BySide<usize>| match (two.white.min(two.black), two.white.max(two.black)) {
        (0, 2 | 3) => Verdict::Draw,
        _ if two.white < two.black => Verdict::White,
        _ => Verdict::Black,
    };
    while play_round(&mut tournament, result).is_ok() {}
    let table = |tournament: &Tournament| -> Vec<_> {
        tournament
            .standings()
            .iter()
            .map(|line| (line.rank, line.entrant, line.points, line.sonneborn_berger))
            .collect()
    };
    assert_eq!(table(&tournament), [(1, 0, 2.0, 3.0), (2, 1, 2.0, 2.0), (3, 2, 1.5, 1.5), (4, 3, 0.5, 1.0)]);
    for (round, board) in (1..=3).flat_map(|round| [(round, 1), (round, 2)]) {
        give(&mut tournament, "teacher", Do::Result { round, board, result: Some(Verdict::Draw) }).unwrap();
    }
    assert!(table(&tournament).iter().all(|line| (line.0, line.2) == (1, 1.5)));
}

#[test]
fn two_games_count_as_one_result() {
    let mut tournament = entered(System::Swiss, 1, 2);
    give(&mut tournament, "teacher", Do::Start { round: 1 }).unwrap();
    let board = &mut tournament.rounds[0].boards[0];
    for (first, second, whole) in [
        (Verdict::White, None, None),
        (Verdict::White, Some(Verdict::White), Some(Verdict::Draw)),
        (Verdict::Draw, Some(Verdict::White), Some(Verdict::Black)),
        (Verdict::White, Some(Verdict::BlackByForfeit), Some(Verdict::White)),
    ] {
        board.games =
            [Some(first), second].map(|result| merels_club::BoardGame { id: String::new(), result }).into();
        assert_eq!(board.result(), whole);
    }
    give(&mut tournament, "teacher", Do::Result { round: 1, board: 1, result: Some(Verdict::Draw) }).unwrap();
    let pgn = tournament.to_pgn(&HashMap::new());
    assert!(pgn.matches("[Result").count() == 1 && pgn.contains("1/2-1/2"), "{pgn}");
}

#[test]
fn entries_past_the_limit_are_refused() {
    let refused = give(&mut entered(System::RoundRobin, 1, 40), "another", Do::Join);
    assert_eq!(refused, Err(Refused::Limit { of: Limit::Entrants, most: 40 }));
}

#[test]
fn names_stay_text_in_both_files() {
    let mut tournament = entered(System::Swiss, 1, 0);
    let names = ["=1+1", "@Sam, \"the\" [best]", "007", "a;=2", "Thabo", "thabo"];
    give(&mut tournament, "teacher", Do::Add { names: names.map(String::from).into() }).unwrap();
    play_round(&mut tournament, |_| Verdict::Draw).unwrap();
    let file = tournament.to_csv();
    let cells: Vec<String> =
        csv::Reader::from_reader(&file[..]).records().map(|row| row.unwrap()[2].to_owned()).collect();
    assert_eq!(cells, ["'=1+1", "'@Sam, \"the\" [best]", "'007", "a;'=2", "Thabo", "thabo (2)"]);
    let pgn = tournament.to_pgn(&HashMap::new());
    let records: Vec<_> = merels_records::read(pgn.chars(), None).map(Result::unwrap).collect();
    let read: HashSet<&str> =
        records.iter().flat_map(|record| ["White", "Black"].map(|tag| record.tag(tag).unwrap())).collect();
    assert!(read.len() == 6 && names[..5].iter().all(|name| read.contains(name)), "{pgn}");
}

#[test]
fn ratings_move_as_glicko_2_has_them_and_grow_unsure_with_rest() {
    let after = Strength::after_game(BySide::default(), Verdict::Black);
    assert_eq!(Side::BOTH.map(|side| after[side].shown().value), [1338, 1662]);
    let settled = Strength { deviation: 60.0, ..after.white };
    assert!(
        !settled.after_rest(30 * 86_400).shown().provisional
            && settled.after_rest(1000 * 86_400).shown().provisional
    );
}
