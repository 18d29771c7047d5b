//! A room's rules, with the clock in the test's hands.

use merels_online::{
    Action, CLAIM_AFTER, EndReason, LAG_ALLOWANCE, Millis, Order, Proposal, RESUME_GRACE, Refused, Room,
    Seat, Terms, TimeControl,
};
use merels_rules::{
    BySide,
    Side::{self, Black, White},
};

struct Table {
    room: Room,
    now: Millis,
}

fn seat(key: &str) -> Seat {
    Seat::new(key.to_owned(), Some(key))
}

fn table(time: Option<TimeControl>, moves: &str) -> Table {
    let terms = Terms::new("twelve".parse().unwrap(), time).unwrap();
    let room = Room::between(terms, BySide { white: seat("one"), black: seat("two") }, 0);
    let mut table = Table { room, now: 0 };
    moves.split_whitespace().for_each(|text| table.play(text, None).unwrap());
    table
}

const BLITZ: Option<TimeControl> = Some(TimeControl { minutes: 1, increment: 2 });

impl Table {
    fn order(&mut self, side: Side, action: Action) -> Result<(), Refused> {
        let state = self.room.state(self.now);
        let order = Order { ply: state.moves.len(), takebacks: state.takebacks, action };
        self.room = self.room.obey(side, order, self.now, || "next".into())?;
        Ok(())
    }

    fn play(&mut self, text: &str, thought: Option<u32>) -> Result<(), Refused> {
        self.order(self.room.state(self.now).turn, Action::Move { r#move: text.parse().unwrap(), thought })
    }

    fn offer(&mut self, side: Side, what: Proposal) -> Result<(), Refused> {
        self.order(side, Action::Offer { what })
    }

    fn white_time(&self) -> Millis {
        self.room.state(self.now).clock.unwrap().white
    }

    fn ending(&self) -> Option<(Option<Side>, EndReason)> {
        self.room.state(self.now).outcome.map(|outcome| (outcome.winner, outcome.reason))
    }
}

#[test]
fn seats_go_to_the_first_two_secrets() {
    let empty = Room::new(Terms::new("nine".parse().unwrap(), None).unwrap(), Black, 0);
    let one = empty.seating(&seat("one")).unwrap();
    assert_eq!(one.seating(&seat("one")), None);
    let both = one.seating(&seat("two")).unwrap();
    assert_eq!(["one", "two", "three"].map(|key| both.side_of(&seat(key))), [Some(Black), Some(White), None]);
    assert_eq!(both.seating(&seat("three")), None);
    assert_eq!(both.seating(&Seat::new("one".into(), None)), None);
    let renamed = both.seating(&Seat::new("one".into(), Some("Uno"))).unwrap();
    assert_eq!(renamed.state(0).players.black.unwrap().name.as_deref(), Some("Uno"));
}

#[test]
fn lag_is_allowed_for_up_to_a_cap() {
    for (thought, charged) in
        [(Some(4800), 4800), (Some(0), 5000 - LAG_ALLOWANCE), (Some(9000), 5000), (None, 5000)]
    {
        let mut table = table(BLITZ, "a7 b6");
        table.now = 5000;
        table.play("d7", thought).unwrap();
        assert_eq!(table.white_time(), 62_000 - charged);
    }
}

#[test]
fn a_clock_starts_after_both_have_moved_and_then_runs_out() {
    assert_eq!(table(BLITZ, "a7").room.deadline(), None);
    let mut table = table(BLITZ, "a7 b6");
    assert_eq!(table.room.tick(60_000), None);
    assert!(table.room.tick(60_000 + LAG_ALLOWANCE).is_some());
    table.now = 60_100;
    table.play("d7", None).unwrap();
    assert_eq!((table.ending(), table.white_time()), (Some((Some(Black), EndReason::Time)), 0));
}

#[test]
fn downtime_costs_nobody() {
    let stored = serde_json::to_string(&table(BLITZ, "a7 b6").room).unwrap();
    let room = serde_json::from_str::<Room>(&stored).unwrap().resumed(900_000);
    let mut table = Table { room, now: 900_000 + RESUME_GRACE };
    assert_eq!(table.white_time(), 60_000);
    assert_eq!(table.order(White, Action::Claim), Err(Refused::NotNow));
}

#[test]
fn only_a_timed_game_that_was_left_for_good_can_be_claimed() {
    for (time, claimed) in
        [(None, Err(Refused::NotNow)), (Some(TimeControl { minutes: 5, increment: 0 }), Ok(()))]
    {
        let mut table = table(time, "a7 b6");
        table.room.arrive(Some(Black));
        table.now = CLAIM_AFTER;
        assert_eq!(table.order(White, Action::Claim), Err(Refused::NotNow));
        table.room.leave(Some(Black), table.now);
        table.now += CLAIM_AFTER - 1;
        assert_eq!(table.order(White, Action::Claim), Err(Refused::NotNow));
        table.now += 1;
        assert_eq!(table.order(White, Action::Claim), claimed);
    }
}

#[test]
fn a_takeback_returns_to_the_asker_and_a_late_copy_of_the_move_is_stale() {
    let mut table = table(None, "a7 b6 d7 d6");
    table.offer(White, Proposal::Takeback).unwrap();
    table.offer(Black, Proposal::Takeback).unwrap();
    assert_eq!(table.room.state(0).moves.len(), 2);
    let late =
        Order { ply: 2, takebacks: 0, action: Action::Move { r#move: "d7".parse().unwrap(), thought: None } };
    assert_eq!(table.room.obey(White, late, 0, String::new), Err(Refused::Stale));
}

#[test]
fn an_offer_is_made_once_and_lapses_when_the_other_side_moves() {
    let mut table = table(None, "a7 b6");
    table.offer(White, Proposal::Draw).unwrap();
    assert_eq!(table.offer(White, Proposal::Draw), Err(Refused::AlreadyOffered));
    table.play("d7", None).unwrap();
    assert!(table.room.state(0).offer.is_some());
    table.play("d6", None).unwrap();
    table.offer(Black, Proposal::Draw).unwrap();
    assert_eq!((table.ending(), table.order(White, Action::Abort)), (None, Err(Refused::NotNow)));
    table.offer(White, Proposal::Draw).unwrap();
    assert_eq!(table.ending(), Some((None, EndReason::Agreement)));
}

#[test]
fn a_rematch_swaps_colours_and_carries_the_score() {
    let mut table = table(None, "a7 b6");
    table.order(Black, Action::Resign).unwrap();
    table.offer(Black, Proposal::Rematch).unwrap();
    let before = table.room.clone();
    table.offer(White, Proposal::Rematch).unwrap();
    let (id, rematch) = table.room.rematch_since(&before, 0).unwrap();
    assert_eq!((id.as_str(), rematch.side_of(&seat("one"))), ("next", Some(Black)));
    assert_eq!(rematch.state(0).score, BySide { white: 0.0, black: 1.0 });
    assert_eq!(table.offer(White, Proposal::Rematch), Err(Refused::Over));
}

/// White has sent a timed invitation, made the first move and left. The friend has come and replied.
fn invitation() -> Table {
    let terms = Terms::new("twelve".parse().unwrap(), BLITZ).unwrap();
    let mut table = Table { room: Room::new(terms, White, 0).seating(&seat("one")).unwrap(), now: 0 };
    table.play("a7", None).unwrap();
    table.room = table.room.seating(&seat("two")).unwrap();
    table.play("b6", None).unwrap();
    table
}

#[test]
fn an_invitation_waits_for_its_sender_to_come_back() {
    let mut table = invitation();
    table.now = 100 * CLAIM_AFTER;
    assert_eq!((table.room.tick(table.now), table.room.hearing_from(Black, table.now)), (None, None));
    assert_eq!(table.order(Black, Action::Claim), Err(Refused::NotNow));

    table.room = table.room.hearing_from(White, table.now).unwrap();
    assert_eq!(table.room.deadline(), Some(table.now + 60_000 + LAG_ALLOWANCE));
    assert_eq!(table.order(White, Action::Claim), Err(Refused::NotNow));
    assert_eq!(table.order(Black, Action::Abort), Err(Refused::NotNow));
}

#[test]
fn a_friend_who_tires_of_waiting_can_call_the_game_off() {
    let mut table = invitation();
    table.order(Black, Action::Abort).unwrap();
    assert_eq!((table.ending(), table.room.awaited()), (Some((None, EndReason::Aborted)), None));
}
