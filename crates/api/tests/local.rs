//! A game at one screen, through JSON as the page plays it.

use merels_api::{First, answer_first};
use serde_json::{Value, json};

/// What the page keeps of a game.
#[derive(Clone)]
struct Screen {
    request: Value,
    last: Value,
}

impl Screen {
    fn new(rules: &str, given: &[&str], computer: Option<&str>, time: Value) -> Screen {
        let standing =
            json!({ "outcome": null, "clock": null, "undone": [], "begun": false, "helped": false });
        let game = json!({ "rules": rules, "moves": given });
        let request =
            json!({ "game": game, "given": given.len(), "computer": computer, "standing": standing });
        let mut screen = Screen { request, last: Value::Null };
        assert!(screen.act(json!({ "begin": time })));
        screen
    }

    fn act(&mut self, action: Value) -> bool {
        self.request["action"] = action;
        let First::Answer(answer) = answer_first("act", &json!({ "act": self.request }).to_string()).unwrap()
        else {
            panic!("the small core should answer");
        };
        let answer: Value = serde_json::from_str(&answer).unwrap();
        let Some(done) = answer["act"].get("done") else { return false };
        self.request["standing"] = done["standing"].clone();
        (self.request["game"]["moves"], self.request["game"]["pending"]) =
            (done["moves"].clone(), done["pending"].clone());
        self.last = done.clone();
        true
    }

    fn play(&mut self, moves: &str) -> &mut Screen {
        moves
            .split(' ')
            .for_each(|typed| assert!(self.act(json!({ "move": { "typed": typed } })), "{typed}"));
        self
    }

    fn think(&mut self, ms: u32) -> &mut Screen {
        self.request["standing"]["clock"]["used"] = json!(ms);
        self
    }

    fn left(&self) -> [u64; 2] {
        ["white", "black"].map(|side| self.last["standing"]["clock"]["left"][side].as_u64().unwrap())
    }

    fn standing(&self, field: &str) -> &Value {
        &self.last["standing"][field]
    }
}

fn blitz() -> Screen {
    Screen::new("twelve", &[], None, json!({ "minutes": 1, "increment": 2 }))
}

#[test]
fn undo_goes_back_to_the_persons_last_move_however_the_turns_fell() {
    let mut screen = Screen::new("nerenchi", &[], Some("black"), Value::Null);
    screen.play("a1 b6 d1 d6 c3 f6 a7");
    assert!(screen.act(json!("undo")));
    assert_eq!(
        (&screen.last["moves"], screen.standing("helped")),
        (&json!(["a1", "b6", "d1", "d6"]), &json!(true))
    );
    assert!(screen.act(json!("redo")) && !screen.act(json!("redo")));
    assert_eq!(screen.last["moves"].as_array().unwrap().len(), 7);
}

#[test]
fn a_fair_start_and_the_computers_opening_move_stay_and_begin_nothing() {
    let mut screen = Screen::new("twelve", &["a7", "b6"], Some("white"), Value::Null);
    screen.play("g1");
    assert_eq!((&screen.last["canUndo"], screen.standing("begun")), (&json!(false), &json!(false)));
    assert!(!screen.act(json!("undo")));
    screen.play("d1");
    assert_eq!((&screen.last["canUndo"], screen.standing("begun")), (&json!(true), &json!(true)));
}

#[test]
fn the_clock_starts_after_the_first_move_and_charges_half_a_move_once() {
    let mut screen = blitz();
    assert_eq!(
        (screen.think(9000).play("a7").left(), &screen.last["running"]),
        ([60_000; 2], &json!("black"))
    );
    assert_eq!(screen.think(10_000).play("b6 d7 d6").left(), [62_000, 54_000]);
    assert_eq!(screen.think(5000).play("g7").think(1000).play("b6").left(), [58_000, 54_000]);
}

#[test]
fn undo_and_redo_give_no_time_back() {
    let mut before = blitz();
    before.play("a7 b6 d7 d6").think(20_000);
    for action in [
        json!({ "move": { "typed": "g7" } }),
        json!({ "move": { "typed": "a1" } }),
        json!("resign"),
        json!("draw"),
    ] {
        let mut screen = before.clone();
        assert!(screen.act(action));
        let after = screen.last.clone();
        assert!(
            screen.act(json!("undo")) && screen.standing("outcome").is_null() && screen.act(json!("redo"))
        );
        for field in ["/moves", "/pending", "/standing/clock", "/standing/outcome"] {
            assert_eq!(screen.last.pointer(field), after.pointer(field), "{field}");
        }
    }
}

#[test]
fn a_flag_falls_only_at_zero_and_stays_at_zero_when_it_is_put_back() {
    let mut screen = blitz();
    assert!(!screen.play("a7").think(59_999).act(json!("flag")));
    assert!(screen.think(60_000).act(json!("flag")) && !screen.act(json!({ "move": { "typed": "b6" } })));
    let lost = json!({ "winner": "white", "reason": "time" });
    assert_eq!((screen.left(), screen.standing("outcome")), ([60_000, 0], &lost));
    assert!(screen.act(json!("undo")) && screen.left()[1] > 0 && screen.act(json!("redo")));
    assert_eq!((screen.left(), screen.standing("outcome")), ([60_000, 0], &lost));
}

#[test]
fn the_person_resigns_even_while_the_computer_is_to_move() {
    let mut screen = Screen::new("twelve", &[], Some("black"), Value::Null);
    assert!(screen.play("a7").act(json!("resign")) && !screen.act(json!("draw")));
    assert_eq!(screen.standing("outcome"), &json!({ "winner": "black", "reason": "resignation" }));
}
