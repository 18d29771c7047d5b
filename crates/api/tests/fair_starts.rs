//! Fair starts, against a tablebase that the test solves.

use merels_engine::{Contents, Engine, Knowledge, Openings, Outcome};
use merels_rules::{Game, Position, Rules};
use merels_tables::{Options, Solver, Tablebase};

#[test]
fn every_fair_start_is_a_draw_in_a_game_where_some_openings_are_not() {
    let (rules, folder): (Rules, _) = ("twelve,pieces=4".parse().unwrap(), tempfile::tempdir().unwrap());
    Solver::new(folder.path(), &rules, Options { plies: false, every_ply: false })
        .unwrap()
        .run(|_| {})
        .unwrap();
    let tablebase = Tablebase::open(folder.path(), &rules).unwrap();
    let outcome = |position: &Position| tablebase.value(position).map(|value| value.outcome());
    let table = Openings::build(rules, 4, |all| all.iter().map(outcome).collect()).unwrap();
    let knowledge = Knowledge::new(Contents { networks: Vec::new(), openings: vec![table] }).unwrap();

    let (mut rng, mut decided) = (fastrand::Rng::with_seed(1), 0);
    for seed in 0..200 {
        let fair = Engine::new(&knowledge).fair_start(&rules, seed).unwrap();
        assert_eq!(outcome(fair.position()).unwrap(), Outcome::Draw, "{:?}", fair.moves());
        let mut any = Game::new(rules);
        fair.moves().iter().for_each(|_| any.play(rng.choice(any.legal_moves()).unwrap()).unwrap());
        decided += usize::from(outcome(any.position()).unwrap() != Outcome::Draw);
    }
    assert!(decided > 10, "only {decided} random openings were decided");
}
