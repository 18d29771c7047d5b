//! Who has the page open, and what each of their connections has yet to be told.

use std::{
    collections::HashSet,
    mem,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use dashmap::DashMap;
use merels_online::Member;
use tokio::sync::Notify;

use super::events::Gossip;

/// How many of them the lobby names.
pub const NAMED: usize = 40;

/// What has changed for a player. It names each game once, so a slow connection costs no more than its games.
#[derive(Default)]
pub struct Unread {
    pub me: bool,
    pub games: HashSet<String>,
    /// Whether any of their games may have.
    pub all_games: bool,
}

#[derive(Default)]
pub struct Inbox {
    unread: Mutex<Unread>,
    arrived: Notify,
}

impl Inbox {
    pub fn add(&self, change: impl FnOnce(&mut Unread)) {
        change(&mut self.unread.lock().unwrap_or_else(PoisonError::into_inner));
        self.arrived.notify_one();
    }

    /// Waits for something to tell. This can be cancelled.
    pub async fn take(&self) -> Unread {
        self.arrived.notified().await;
        mem::take(&mut self.unread.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

#[derive(Default)]
pub struct People {
    players: DashMap<String, (Member, Vec<Arc<Inbox>>)>,
    onlookers: AtomicUsize,
}

/// One connection's being here, until it is dropped.
pub struct Stay<'a> {
    people: &'a People,
    pub player: Option<String>,
    pub inbox: Arc<Inbox>,
}

impl People {
    pub fn arrive(&self, member: Option<Member>) -> Stay<'_> {
        let stay = Stay {
            people: self,
            player: member.as_ref().map(|member| member.id.clone()),
            inbox: Arc::default(),
        };
        match member {
            Some(member) => self
                .players
                .entry(member.id.clone())
                .or_insert((member, Vec::new()))
                .1
                .push(stay.inbox.clone()),
            None => _ = self.onlookers.fetch_add(1, Relaxed),
        }
        stay
    }

    pub fn count(&self) -> usize {
        self.players.len() + self.onlookers.load(Relaxed)
    }

    /// Some of those who have names.
    pub fn some(&self) -> Vec<Member> {
        let named = self.players.iter().filter(|here| here.0.name.is_some() && !here.0.barred);
        named.take(NAMED).map(|here| here.0.clone()).collect()
    }

    pub fn gossip(&self) -> Gossip {
        Gossip::Crowd(self.count(), self.some())
    }

    pub fn update(&self, member: &Member) {
        self.players.alter(&member.id, |_, (_, inboxes)| (member.clone(), inboxes));
    }

    pub fn hide(&self, player: &str) {
        self.players.alter(player, |_, (member, inboxes)| (Member { name: None, ..member }, inboxes));
    }

    pub fn tell_of_everything(&self) {
        for here in &self.players {
            here.1.iter().for_each(|inbox| inbox.add(|unread| (unread.me, unread.all_games) = (true, true)));
        }
    }

    pub fn tell_of_self(&self, player: &str) {
        self.tell(player, |unread| unread.me = true);
    }

    pub fn tell_of_game(&self, players: &[String], game: &str) {
        players
            .iter()
            .for_each(|player| self.tell(player, |unread| _ = unread.games.insert(game.to_owned())));
    }

    fn tell(&self, player: &str, change: impl Fn(&mut Unread)) {
        if let Some(here) = self.players.get(player) {
            here.1.iter().for_each(|inbox| inbox.add(&change));
        }
    }
}

impl Drop for Stay<'_> {
    fn drop(&mut self) {
        let Some(player) = &self.player else {
            self.people.onlookers.fetch_sub(1, Relaxed);
            return;
        };
        self.people.players.remove_if_mut(player, |_, (_, inboxes)| {
            inboxes.retain(|inbox| !Arc::ptr_eq(inbox, &self.inbox));
            inboxes.is_empty()
        });
    }
}
