//! Clocks across restarts and failing saves, with time in the test's hands.

use std::{
    net::IpAddr,
    sync::{Arc, mpsc},
    time::Duration,
};

use merels_online::{Action, Command, EndReason, GameState, Refused, Room, Seat, Terms, TimeControl};
use merels_rules::{
    BySide,
    Side::{self, Black, White},
};
use rusqlite::Connection;
use tempfile::TempDir;
use tokio::{
    task::{JoinSet, spawn_blocking, yield_now},
    time::advance,
};

use super::Hub;
use crate::Database;

/// A server with one game of two minutes a side, in which White's clock runs.
struct Host {
    folder: TempDir,
    hub: Arc<Hub>,
    id: String,
    clockwork: JoinSet<()>,
    _manual_time: mpsc::Sender<()>,
}

async fn open(folder: &TempDir) -> (Arc<Hub>, JoinSet<()>) {
    let (hub, _) = Hub::open(Database::open(folder.path()).unwrap(), Vec::new()).await.unwrap();
    let mut clockwork = JoinSet::new();
    let kept = hub.clone();
    clockwork.spawn(async move { kept.keep_time().await });
    (hub, clockwork)
}

impl Host {
    async fn new() -> Host {
        // Paused time does not jump ahead by itself while a blocking task runs.
        let (_manual_time, ended) = mpsc::channel();
        spawn_blocking(move || ended.recv());
        let folder = tempfile::tempdir().unwrap();
        let (hub, clockwork) = open(&folder).await;
        let terms = Terms::new(Default::default(), Some(TimeControl { minutes: 2, increment: 0 })).unwrap();
        let players = BySide::from_fn(|side| Seat::new(side.to_string(), None));
        let id = hub.create(Room::between(terms, players, 0)).await.unwrap();
        let host = Host { folder, hub, id, clockwork, _manual_time };
        for (side, text) in [(White, "a7"), (Black, "d6")] {
            host.command(side, Action::Move { r#move: text.parse().unwrap(), thought: None }).await.unwrap();
        }
        host
    }

    async fn restart(&mut self) {
        self.clockwork.shutdown().await;
        self.hub.close().await.unwrap();
        (self.hub, self.clockwork) = open(&self.folder).await;
    }

    async fn state(&self) -> GameState {
        self.hub.game(&self.id).await.unwrap().state(&self.hub).await
    }

    async fn command(&self, side: Side, action: Action) -> Result<(), Refused> {
        let command = Command { ply: self.state().await.moves.len(), takebacks: 0, action };
        let live = self.hub.game(&self.id).await?;
        live.apply(
            &self.hub,
            &Seat::new(side.to_string(), None),
            command,
            IpAddr::from([192, 0, 2, 1]).into(),
        )
        .await
    }

    /// Lets seconds pass, and the server do what each one asks of it.
    async fn pass(&self, seconds: u32) {
        for _ in 0..seconds {
            for _ in 0..3 {
                yield_now().await;
                self.hub.store.read(|all| all.games_due(0)).await.unwrap();
            }
            advance(Duration::from_secs(1)).await;
        }
    }

    fn fail_saves(&self, failing: bool) {
        let sql = match failing {
            true => {
                "CREATE TRIGGER new BEFORE INSERT ON games BEGIN SELECT raise(FAIL, 'full'); END;
                 CREATE TRIGGER changed BEFORE UPDATE ON games BEGIN SELECT raise(FAIL, 'full'); END"
            }
            false => "DROP TRIGGER new; DROP TRIGGER changed",
        };
        Connection::open(self.folder.path().join("games.sqlite")).unwrap().execute_batch(sql).unwrap();
    }

    /// Someone else finds out that saves fail.
    async fn fail_elsewhere(&self) {
        let room = Room::new(Terms::new(Default::default(), None).unwrap(), White, 0);
        assert_eq!(self.hub.create(room).await, Err(Refused::NotSaved));
    }
}

#[tokio::test(start_paused = true)]
async fn a_timed_game_that_nobody_reopens_ends_after_a_restart() {
    let mut host = Host::new().await;
    host.restart().await;
    host.pass(135).await;
    let outcome = host.hub.load(&host.id).await.unwrap().0.outcome().unwrap();
    assert_eq!((outcome.winner, outcome.reason), (Some(Black), EndReason::Time));
}

#[tokio::test(start_paused = true)]
async fn time_that_runs_out_while_saves_fail_is_given_back() {
    let host = Host::new().await;
    host.fail_saves(true);
    host.pass(125).await;
    host.fail_saves(false);
    host.pass(3).await;
    let state = host.state().await;
    assert_eq!((state.outcome, state.clock.unwrap().white), (None, 120_000));
}

#[tokio::test(start_paused = true)]
async fn a_failure_in_another_game_excuses_both_thought_and_absence() {
    let host = Host::new().await;
    host.pass(70).await;
    host.fail_saves(true);
    host.fail_elsewhere().await;
    host.fail_saves(false);
    assert_eq!(host.command(Black, Action::Claim).await, Err(Refused::NotNow));
    assert_eq!(host.state().await.clock.unwrap().white, 120_000);
    host.pass(60).await;
    assert_eq!(host.command(Black, Action::Claim).await, Ok(()));
}

#[tokio::test(start_paused = true)]
async fn a_player_whose_new_name_cannot_be_saved_still_gets_their_seat() {
    let host = Host::new().await;
    host.fail_saves(true);
    let (live, renamed) = (host.hub.game(&host.id).await.unwrap(), Seat::new(White.to_string(), Some("Ann")));
    assert_eq!(live.join(&host.hub, &renamed).await.unwrap().0, Some(White));
}
