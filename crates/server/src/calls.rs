//! `POST /api/call`: the page's one call.

use std::{
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::available_parallelism,
};

use axum::{
    Json,
    body::Bytes,
    extract::{State, rejection::BytesRejection},
};
use merels_api::{Context, Lane, Request, Response, call};
use tokio::{sync::Semaphore, task::spawn_blocking};

use crate::{limits, page, refusal::Refusal};

/// Answers calls, running only so many slow ones at once.
pub struct Calls {
    context: Context,
    searches: bool,
    cores: Arc<Semaphore>,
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

impl Calls {
    pub fn new(context: Context) -> Calls {
        let cores = available_parallelism().map_or(1, NonZero::get);
        Calls {
            context,
            searches: !page::has_its_own_engine(),
            cores: Arc::new(Semaphore::new(cores)),
            queue: Semaphore::new(limits::WAITING_SEARCHES),
        }
    }

    pub async fn run(self: &Arc<Self>, request: Request) -> Result<Response, Refusal> {
        match request.lane() {
            Lane::Tap => return Ok(call(&self.context, request, &|| false)?),
            Lane::Search if !self.searches => return Err(Refusal::NoSearching),
            Lane::Search | Lane::Tables => {}
        }
        let _place = self.queue.try_acquire().map_err(|_| Refusal::Busy)?;
        let core = self.cores.clone().acquire_owned().await;
        let gone = RaiseOnDrop::default();
        let (calls, flag) = (self.clone(), gone.0.clone());
        let work = spawn_blocking(move || {
            let _core = core;
            call(&calls.context, request, &|| flag.load(Ordering::Relaxed))
        });
        Ok(work.await??)
    }
}

pub async fn answer(
    State(calls): State<Arc<Calls>>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Json<Response>, Refusal> {
    calls.run(Request::from_json(&body?)?).await.map(Json)
}
