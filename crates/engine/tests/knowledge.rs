//! The data file, the networks and the opening tables.

use std::convert::Infallible;

use fastrand::Rng;
use merels_engine::{Contents, Engine, Knowledge, KnowledgeError, Limits, Openings, Outcome, Search, Table};
use merels_rules::{Game, Position, Rules, Symmetry};

const FILE: &[u8] = include_bytes!("../../../data/engine.bin");

fn random_game(rules: &str, plies: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(rules.parse().unwrap());
    while game.moves().len() < plies
        && let Some(mv) = rng.choice(game.legal_moves())
    {
        game.play(mv).unwrap();
    }
    game
}

#[test]
fn other_files_are_refused_with_the_reason() {
    let error = |bytes: &[u8]| Knowledge::parse(bytes).err();
    assert_eq!(error(b"<!doctype html>"), Some(KnowledgeError::Foreign));
    assert_eq!(error(b"MRLK\x63"), Some(KnowledgeError::Version(99)));
    for length in [4, 5, 13, FILE.len() - 1] {
        assert_eq!(error(&FILE[..length]), Some(KnowledgeError::Damaged));
    }
    let mut changed = FILE.to_vec();
    changed[FILE.len() / 2] ^= 1;
    assert_eq!(error(&changed), Some(KnowledgeError::Damaged));
    let mut contents = Contents::parse(FILE).unwrap();
    contents.networks[0].heads[0][1].weights.pop();
    assert_eq!(error(&contents.to_bytes()), Some(KnowledgeError::Damaged));
}

#[test]
fn updated_estimates_equal_fresh_ones() {
    let (knowledge, mut rng, mut compared) = (Knowledge::embedded(), Rng::with_seed(1), 0);
    for rules in ["twelve", "nine", "nerenchi", "twelve,diagonals=moves,flying=4"] {
        for plies in (0..40).step_by(3) {
            let (game, table) = (random_game(rules, plies, &mut rng), Table::for_nodes(400));
            let mut compare = |position: &Position, score| {
                assert_eq!(score, knowledge.estimate(game.rules(), position), "{rules} {position}");
                compared += 1;
            };
            let mut search = Search::new(knowledge, &table, &game, &|| false);
            search.observe(&mut compare);
            search.run(Limits::nodes(400), &mut |_| {});
        }
    }
    assert!(compared > 10_000);
}

#[test]
fn an_opening_table_returns_what_it_was_given_for_every_image() {
    let (rules, mut rng) = (Rules::default(), Rng::with_seed(2));
    let made_up = |position: &Position| {
        let key = Symmetry::to_canonical(position).position(position).key();
        [Outcome::Loss, Outcome::Draw, Outcome::Win][Rng::with_seed(key).usize(..3)]
    };
    let Ok(table) = Openings::build(rules, 6, |all| Ok::<_, Infallible>(all.iter().map(made_up).collect()));
    let knowledge = Knowledge::new(Contents { networks: Vec::new(), openings: vec![table] }).unwrap();
    for position in (0..3000).flat_map(|_| random_game("twelve", 7, &mut rng).positions().to_vec()) {
        let is_held = position.hand(position.turn()) + position.hand(!position.turn()) >= 18;
        assert_eq!(knowledge.solved(&rules, &position), is_held.then(|| made_up(&position)), "{position}");
    }
}

#[test]
fn the_first_move_wins_on_a_corner_and_draws_on_a_midpoint() {
    for line in Engine::new(Knowledge::embedded()).analyse(&Game::new(Rules::default()), 100, 24).lines {
        let on_corner = merels_rules::PointSet::CORNERS.contains(line.moves[0].to);
        assert_eq!(line.worth.proved(), Some(if on_corner { Outcome::Win } else { Outcome::Draw }));
    }
}

#[test]
fn each_table_entry_is_the_best_of_its_moves() {
    let (knowledge, mut rng) = (Knowledge::embedded(), Rng::with_seed(3));
    for (rules, last) in [("twelve", 7), ("nine", 5), ("twelve,diagonals=moves", 5), ("twelve,flying=off", 4)]
    {
        for _ in 0..500 {
            let game = random_game(rules, rng.usize(..last), &mut rng);
            let after =
                |mv| !knowledge.solved(game.rules(), &game.position().play(game.rules(), mv)).unwrap();
            assert_eq!(
                knowledge.solved(game.rules(), game.position()),
                game.legal_moves().into_iter().map(after).max()
            );
        }
    }
}

#[test]
fn fair_starts_are_varied_draws_and_only_where_proved() {
    let engine = Engine::new(Knowledge::embedded());
    for rules in ["twelve", "nine", "twelve,diagonals=moves", "twelve,flying=off", "twelve,flying=4"] {
        let games = [1, 2, 3].map(|seed| engine.fair_start(&rules.parse().unwrap(), seed).unwrap());
        assert_ne!(games[0].moves(), games[1].moves());
        for game in games {
            assert_eq!(Knowledge::embedded().solved(game.rules(), game.position()), Some(Outcome::Draw));
        }
    }
    assert!(engine.fair_start(&"morabaraba".parse().unwrap(), 1).is_none());
}
