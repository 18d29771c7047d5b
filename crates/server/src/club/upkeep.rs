//! What the server does by the calendar: rounds that are due, and all that has been left for too long.

use std::time::Duration;

use merels_online::Refused;
use tokio::time::{Instant, sleep};
use tracing::{error, info};

use crate::{
    database::{Done, Transaction},
    limits,
    online::Store,
};

const LOOK_EVERY: Duration = Duration::from_secs(1);
const EXPIRE_EVERY: Duration = Duration::from_hours(1);

pub async fn keep_up(store: &Store) {
    let mut next_expiry = Instant::now();
    loop {
        for_each(store, |all| all.due_tournaments(), |all, id| all.advance_tournament(id)).await;
        if next_expiry <= Instant::now() {
            next_expiry = Instant::now() + EXPIRE_EVERY;
            expire(store).await;
        }
        sleep(LOOK_EVERY).await;
    }
}

async fn expire(store: &Store) {
    match store
        .save(|all| {
            all.expire_links().and(all.expire_seeks()).and_then(|_| all.expire_games(limits::UNJOINED_TIME))
        })
        .await
    {
        Ok(0) => {}
        Ok(games) => info!(games, "unjoined games expired"),
        Err(cause) => error!(%cause, "unjoined games could not be expired"),
    }
    let abandon = |all: &mut Transaction, id: &str| all.alter_game(id, |room| Ok(room.abandoned(0)));
    for_each(store, |all| all.idle_games(limits::IDLE_TIME), abandon).await;
    let close = |all: &mut Transaction, id: &str| {
        let is_to_come =
            all.tournament(id)?.settings.starts.is_some_and(|starts| i64::from(starts) > all.now);
        if is_to_come { all.change_tournament(id, |_| Ok(())) } else { all.close_tournament(id) }
    };
    for_each(store, |all| all.idle_tournaments(limits::IDLE_TIME), close).await;
}

/// Works on each id in a transaction of its own, so that one that is damaged holds up no other. The store logs
/// failures, and what has failed is found again the next time.
async fn for_each(
    store: &Store,
    find: fn(&Transaction) -> Done<Vec<String>>,
    work: fn(&mut Transaction, &str) -> Done<()>,
) {
    for id in store.read(find).await.unwrap_or_default() {
        let _: Result<(), Refused> = store.save(move |all| work(all, &id)).await;
    }
}
