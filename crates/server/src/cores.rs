//! Slow work, kept from the threads that serve games and taps.

use std::{
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::available_parallelism,
};

use merels_api::Stop;
use tokio::{sync::Semaphore, task::spawn_blocking};

use crate::{limits, refusal::Refusal};

/// Runs only so much at once, and lets only so much wait.
pub struct Cores {
    free: Arc<Semaphore>,
    queue: Semaphore,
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
        let cores = (available_parallelism().map_or(1, NonZero::get) - 1).max(1);
        Arc::new(Cores {
            free: Arc::new(Semaphore::new(cores)),
            queue: Semaphore::new(limits::WAITING_CALLS),
        })
    }

    /// Runs `work` on a thread of its own, when a core is free.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(Stop) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let _place = self.queue.try_acquire().map_err(|_| Refusal::Busy)?;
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
