//! Those who wait for an opponent, and which of them suit each other.

use std::sync::{Mutex, MutexGuard, PoisonError};

use merels_online::{Challenge, Member, Refused, Seat, ServerMessage, Terms};
use tokio::sync::oneshot;

/// What one connection waits for.
#[derive(Clone)]
pub struct Wish {
    pub challenge: Challenge,
    pub seat: Seat,
    /// Whether a close clock will do.
    pub flexible: bool,
}

impl Wish {
    /// The terms of a game with someone who comes later, if the two suit each other.
    fn terms_with(&self, later: &Wish) -> Option<Terms> {
        let (ours, theirs) = (self.challenge.terms, later.challenge.terms);
        let agreed =
            if ours == theirs || later.flexible { Some(ours) } else { self.flexible.then_some(theirs) };
        agreed.filter(|_| ours.is_close_to(&theirs) && !self.seat.is_same_player(&later.seat))
    }
}

/// What ends a wait.
pub enum Call {
    Refused(Refused),
    /// An opponent asks for a sign of life. The answer is where to send the game.
    Opponent(oneshot::Sender<oneshot::Sender<ServerMessage>>),
}

pub struct Seeker {
    pub wish: Wish,
    pub call: oneshot::Sender<Call>,
}

pub enum Entry {
    /// This one has been taken out of the queue, for a game on these terms.
    Found(Box<Seeker>, Terms),
    Waiting(oneshot::Receiver<Call>),
}

/// The seekers, in the order in which they came.
#[derive(Default)]
pub struct Queue(Mutex<Vec<Seeker>>);

impl Queue {
    /// Those whose connections are still open.
    fn seekers(&self) -> MutexGuard<'_, Vec<Seeker>> {
        let mut seekers = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        seekers.retain(|seeker| !seeker.call.is_closed());
        seekers
    }

    /// Finds the opponent who suits best, if `may_start` agrees, or keeps the seeker waiting. With a `challenge`, only
    /// that one will do.
    pub fn enter(
        &self,
        wish: &Wish,
        challenge: Option<&str>,
        may_start: impl FnOnce() -> Result<(), Refused>,
    ) -> Result<Entry, Refused> {
        let mut seekers = self.seekers();
        let is_earlier = |other: &mut Seeker| {
            other.wish.seat.is_same_player(&wish.seat) && other.wish.challenge.terms == wish.challenge.terms
        };
        // The one who waited may have gone.
        seekers
            .extract_if(.., is_earlier)
            .for_each(|earlier| _ = earlier.call.send(Call::Refused(Refused::Replaced)));
        let suited = seekers.iter().enumerate().filter_map(|(place, other)| {
            let terms = other
                .wish
                .terms_with(wish)
                .filter(|_| challenge.is_none_or(|id| id == other.wish.challenge.id))?;
            Some((place, terms, other.wish.challenge.terms != wish.challenge.terms))
        });
        match suited.min_by_key(|&(_, _, differs)| differs) {
            Some((place, terms, _)) => {
                may_start().map(|()| Entry::Found(Box::new(seekers.remove(place)), terms))
            }
            None if challenge.is_some() => Err(Refused::NoChallenge),
            None => {
                let (call, called) = oneshot::channel();
                seekers.push(Seeker { wish: wish.clone(), call });
                Ok(Entry::Waiting(called))
            }
        }
    }

    pub fn dismiss(&self, player: &str, why: &Refused) {
        let is_theirs = |seeker: &mut Seeker| seeker.wish.seat.player.as_deref() == Some(player);
        self.seekers()
            .extract_if(.., is_theirs)
            .for_each(|seeker| _ = seeker.call.send(Call::Refused(why.clone())));
    }

    pub fn rename(&self, member: &Member) {
        for Seeker { wish, .. } in
            self.seekers().iter_mut().filter(|it| it.wish.seat.player.as_ref() == Some(&member.id))
        {
            wish.challenge.name.clone_from(&member.name);
        }
    }

    /// Those that have waited longest.
    pub fn challenges(&self, most: usize) -> Vec<Challenge> {
        self.seekers().iter().take(most).map(|seeker| seeker.wish.challenge.clone()).collect()
    }

    pub fn len(&self) -> usize {
        self.seekers().len()
    }
}
