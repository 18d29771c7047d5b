//! Who is connected to the other processes, as they have last said.

use dashmap::DashMap;
use merels_online::{Attendance, Member};

#[derive(Default)]
pub struct Peers {
    /// For each game, the processes that have any connection to it.
    games: DashMap<String, Vec<(i64, Attendance)>>,
    crowds: DashMap<i64, (usize, Vec<Member>)>,
}

impl Peers {
    pub fn attendance(&self, game: &str) -> Attendance {
        let sum =
            |all: &[(i64, Attendance)]| all.iter().fold(Attendance::default(), |sum, &(_, one)| sum.and(one));
        self.games.get(game).map(|all| sum(&all)).unwrap_or_default()
    }

    pub fn set_attendance(&self, process: i64, game: &str, attendance: Attendance) {
        let mut all = self.games.entry(game.to_owned()).or_default();
        all.retain(|&(other, _)| other != process);
        all.extend((attendance != Attendance::default()).then_some((process, attendance)));
        drop(all);
        self.games.remove_if(game, |_, all| all.is_empty());
    }

    pub fn set_crowd(&self, process: i64, count: usize, some: Vec<Member>) {
        self.crowds.insert(process, (count, some));
    }

    pub fn people(&self) -> usize {
        self.crowds.iter().map(|crowd| crowd.0).sum()
    }

    pub fn members(&self) -> Vec<Member> {
        self.crowds.iter().flat_map(|crowd| crowd.1.clone()).collect()
    }

    pub fn forget_all(&self) {
        self.games.clear();
        self.crowds.clear();
    }

    /// Forgets a process that has gone, and gives the games in which it had connections.
    pub fn forget(&self, process: i64) -> Vec<String> {
        self.crowds.remove(&process);
        let is_its = |all: &[(i64, Attendance)]| all.iter().any(|&(other, _)| other == process);
        let games: Vec<String> =
            self.games.iter().filter(|all| is_its(all)).map(|all| all.key().clone()).collect();
        games.iter().for_each(|game| self.set_attendance(process, game, Attendance::default()));
        games
    }
}
