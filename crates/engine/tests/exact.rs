//! What the engine must get exactly right with no tables: small endings, and moves that are the same by symmetry.

use merels_engine::{Endings, Engine, Knowledge, Opponent, Outcome};
use merels_rules::{Game, Position, Rules, Side};

fn game(rules: &str, position: &str) -> Game {
    let rules: Rules = rules.parse().unwrap();
    Game::from_position(rules, Position::parse(position, &rules).unwrap())
}

#[test]
fn every_move_of_a_small_ending_is_proved() {
    let game = game("nine", "..W/.../.../WW.W../..B/.../BB. w 0 0");
    let lines = Engine::new(Knowledge::embedded()).analyse(&game, 100, usize::MAX).lines;
    assert_eq!(
        (lines[0].moves[0].to_string(), lines[0].evaluation.proved()),
        ("g7-g4".into(), Some(Outcome::Draw))
    );
    assert!(lines[1..].iter().all(|line| line.evaluation.proved() == Some(Outcome::Loss)));
}

#[test]
fn the_strongest_opponent_finishes_a_slow_win_inside_the_ten_move_count() {
    let (engine, rules) = (Engine::new(Knowledge::embedded()), "morabaraba".parse::<Rules>().unwrap());
    let (endings, mut rng) = (Endings::of(&rules).unwrap(), fastrand::Rng::with_seed(1));
    let scattered = std::iter::repeat_with(|| {
        let mut points = *b"WWWWBBB.................";
        rng.shuffle(&mut points);
        let rows = [0..3, 3..6, 6..9, 9..15, 15..18, 18..21, 21..24]
            .map(|row| std::str::from_utf8(&points[row]).unwrap());
        game("morabaraba", &format!("{} b 0 0", rows.join("/")))
    });
    let is_slow = |game: &Game| {
        endings.value(game.position()).is_some_and(|it| it.outcome == Outcome::Win && it.plies >= 9)
    };
    let slow: Vec<Game> = scattered.take(100_000).filter(is_slow).take(3).collect();
    assert_eq!(slow.len(), 3);
    for mut game in slow {
        while let Some(mv) = engine.choose(&game, Opponent::Lion, 1) {
            game.play(mv).unwrap();
        }
        assert_eq!(game.ending().unwrap().winner, Some(Side::Black), "{}", game.start());
    }
}

#[test]
fn moves_that_are_the_same_by_symmetry_have_one_value() {
    let game = Game::new("nerenchi".parse().unwrap());
    let lines = Engine::new(Knowledge::embedded()).analyse(&game, 20_000, usize::MAX).lines;
    let scores: std::collections::BTreeSet<_> = lines.iter().map(|line| line.score).collect();
    assert!(lines.len() == 24 && scores.len() <= 4, "{scores:?}");
    for line in lines {
        Game::replay(*game.rules(), *game.position(), line.moves).unwrap();
    }
}
