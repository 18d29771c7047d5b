//! Keeping memory and open pages up to date with what this process and the others do.

use std::{mem, sync::Arc, time::Duration};

use merels_online::{Attendance, Member, Reaction};
use merels_rules::Side;
use serde::{Deserialize, Serialize};
use tokio::{sync::mpsc, time::sleep};

use super::{hub::Hub, live::Live};
use crate::database::{Change, Revision};

const CROWD_EVERY: Duration = Duration::from_millis(500);

/// What processes tell each other, and do not store.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gossip {
    /// The sender has joined, and asks the others to say who is with them.
    Hello,
    Attending(String, Attendance),
    Reacted(String, Side, Reaction),
    /// How many have the page open, and some of those.
    Crowd(usize, Vec<Member>),
}

pub enum Event {
    /// By this process.
    Saved(Change),
    /// By another.
    Heard(Change),
    Gossip(i64, Gossip),
    Gone(i64),
    /// This process has joined the others.
    Joined,
    /// The database works again. Meanwhile changes have gone unheard, and a commit that seemed to fail may not have.
    Recovered,
}

impl Hub {
    pub async fn follow_events(self: &Arc<Self>, mut events: mpsc::UnboundedReceiver<Event>) {
        while let Some(event) = events.recv().await {
            match event {
                Event::Saved(Change::Game { id, players, played: true, .. }) => {
                    self.people.tell_of_game(&players, &id)
                }
                Event::Heard(Change::Game { id, players, .. })
                    if !self.loading.contains_key(&id) && !self.games.contains_key(&id) =>
                {
                    self.people.tell_of_game(&players, &id);
                }
                Event::Saved(Change::Game { id, players, revision, .. })
                | Event::Heard(Change::Game { id, players, revision, .. }) => {
                    self.catch_up(id, players, revision);
                }
                Event::Saved(Change::Player(id)) | Event::Heard(Change::Player(id)) => {
                    self.people.tell_of_self(&id)
                }
                Event::Saved(Change::Tournament(id)) | Event::Heard(Change::Tournament(id)) => {
                    self.views.forget(&id)
                }
                Event::Saved(Change::Seek(id)) | Event::Heard(Change::Seek(id)) => {
                    self.seekers.get(&id).iter().for_each(|seeker| seeker.notify_one());
                }
                Event::Gossip(from, gossip) => self.hear_gossip(from, gossip),
                Event::Gone(process) => self.peers.forget(process).iter().for_each(|id| self.recount(id)),
                Event::Joined => {
                    self.peers.forget_all();
                    self.cluster.tell(|| Gossip::Hello);
                    self.say_who_is_here();
                }
                Event::Recovered => self.look_afresh().await,
            }
        }
    }

    /// Reads again all that is in memory, unless the database is still failing and so has yet to recover.
    async fn look_afresh(self: &Arc<Self>) {
        if self.store.save(|all| all.delete_own_open_seeks()).await.is_ok() {
            self.seekers.iter().for_each(|seeker| seeker.notify_one());
            self.with_each(async |hub, live| live.refresh(&hub, None).await);
            self.views.forget_all();
            self.people.tell_of_everything();
        }
    }

    /// Keeps the other processes told of who has the page open here.
    pub(super) async fn report_crowd(&self) {
        let mut told = Gossip::Hello;
        loop {
            sleep(CROWD_EVERY).await;
            let crowd = self.people.gossip();
            if mem::replace(&mut told, crowd.clone()) != crowd {
                self.cluster.tell(|| crowd);
            }
        }
    }

    /// Brings a game in memory up to date, and then tells its players.
    fn catch_up(self: &Arc<Self>, id: String, players: Vec<String>, revision: Option<Revision>) {
        let hub = self.clone();
        tokio::spawn(async move {
            if let Ok(live) = hub.game(&id).await {
                live.refresh(&hub, revision).await;
            }
            hub.people.tell_of_game(&players, &id);
        });
    }

    fn hear_gossip(self: &Arc<Self>, from: i64, gossip: Gossip) {
        match gossip {
            Gossip::Hello => self.say_who_is_here(),
            Gossip::Attending(id, attendance) => {
                self.peers.set_attendance(from, &id, attendance);
                self.recount(&id);
            }
            Gossip::Reacted(id, side, reaction) => {
                self.with_game(&id, async move |hub, live| live.echo(&hub, side, reaction).await)
            }
            Gossip::Crowd(count, some) => self.peers.set_crowd(from, count, some),
        }
    }

    fn say_who_is_here(self: &Arc<Self>) {
        self.cluster.tell(|| self.people.gossip());
        self.with_each(async |hub, live| live.say_who_is_here(&hub).await);
    }

    fn recount(self: &Arc<Self>, id: &str) {
        self.with_game(id, async |hub, live| live.tell_clients(&hub).await);
    }

    /// Works on a game in the background, if it is in memory.
    fn with_game<F: Future<Output = ()> + Send + 'static>(
        self: &Arc<Self>,
        id: &str,
        work: impl FnOnce(Arc<Hub>, Arc<Live>) -> F,
    ) {
        if let Some(live) = self.games.get(id) {
            tokio::spawn(work(self.clone(), live.clone()));
        }
    }

    fn with_each<F: Future<Output = ()> + Send + 'static>(
        self: &Arc<Self>,
        work: impl Fn(Arc<Hub>, Arc<Live>) -> F,
    ) {
        self.games.iter().for_each(|live| drop(tokio::spawn(work(self.clone(), live.clone()))));
    }
}
