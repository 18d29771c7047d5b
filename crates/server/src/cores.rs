//! Slow work, kept from the threads that serve games and taps.

use std::{
    num::NonZero,
    sync::{
        Arc, Weak,
        atomic::{AtomicBool, Ordering},
    },
    thread::available_parallelism,
};

use dashmap::DashMap;
use merels_api::Stop;
use tokio::{sync::Semaphore, task::spawn_blocking};

use crate::{
    addresses::{Address, Permits},
    error::HttpError,
    limits,
};

/// Runs only so much at once, and lets only so much wait.
pub struct Cores {
    count: usize,
    free: Arc<Semaphore>,
    queue: Arc<Permits>,
    /// An address competes for no more cores than there are, so its backlog holds up nobody else.
    shares: DashMap<Address, Weak<Semaphore>>,
}

/// Raises its flag when dropped, as a request is when its connection closes.
#[derive(Default)]
struct RaiseOnDrop(Arc<AtomicBool>);

impl Drop for RaiseOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Cores {
    /// All but one, which is left for online games and taps.
    pub fn new() -> Arc<Cores> {
        Cores::with((available_parallelism().map_or(1, NonZero::get) - 1).max(1))
    }

    fn with(count: usize) -> Arc<Cores> {
        let (free, queue) = (Arc::new(Semaphore::new(count)), Permits::new(limits::SLOW_CALLS));
        Arc::new(Cores { count, free, queue, shares: DashMap::new() })
    }

    fn share(&self, address: Address) -> Arc<Semaphore> {
        self.shares.retain(|_, share| share.strong_count() > 0);
        let mut known = self.shares.entry(address).or_default();
        let share = known.upgrade().unwrap_or_else(|| Arc::new(Semaphore::new(self.count)));
        *known = Arc::downgrade(&share);
        share
    }

    /// Runs `work` on a thread of its own, when a core is free and it is this address's turn.
    pub async fn run<T: Send + 'static>(
        &self,
        address: Address,
        work: impl FnOnce(Stop) -> Result<T, HttpError> + Send + 'static,
    ) -> Result<T, HttpError> {
        let _permit = self.queue.take(address).ok_or(HttpError::Busy)?;
        let _turn = self.share(address).acquire_owned().await;
        let core = self.free.clone().acquire_owned().await;
        let gone = RaiseOnDrop::default();
        let flag = gone.0.clone();
        spawn_blocking(move || {
            let _core = core;
            work(&|| flag.load(Ordering::Relaxed))
        })
        .await?
    }
}

#[cfg(test)]
mod tests {
    use std::{net::IpAddr, sync::mpsc};

    use tokio::task::{JoinSet, yield_now};

    use super::*;

    #[tokio::test]
    async fn one_address_has_only_its_share_of_the_queue_and_another_does_not_wait_behind_it() {
        let (cores, (most, share)) = (Cores::with(1), limits::SLOW_CALLS);
        let held = cores.free.acquire().await.unwrap();
        let (mut calls, (ran, order)) = (JoinSet::new(), mpsc::channel());
        for host in [vec![1; most], vec![2]].concat() {
            let (cores, ran, address) = (cores.clone(), ran.clone(), IpAddr::from([192, 0, 2, host]).into());
            calls.spawn(async move { cores.run(address, move |_| Ok(ran.send(host))).await.is_ok() });
            yield_now().await;
        }
        drop(held);
        assert_eq!(calls.join_all().await.into_iter().filter(|&answered| answered).count(), share + 1);
        assert_eq!(order.try_iter().position(|host| host == 2), Some(1));
    }
}
