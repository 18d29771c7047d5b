//! Tournaments as they are shown, kept until they change, since a whole hall asks for the same one.

use std::sync::Arc;

use axum::body::Bytes;
use dashmap::DashMap;
use merels_online::Refused;
use tokio::sync::OnceCell;

use crate::online::Store;

const MOST_KEPT: usize = 200;

#[derive(Default)]
pub struct Views(DashMap<String, Arc<OnceCell<Bytes>>>);

impl Views {
    /// A tournament's JSON.
    pub async fn get(&self, store: &Store, id: String) -> Result<Bytes, Refused> {
        if self.0.len() > MOST_KEPT {
            self.forget_all();
        }
        let kept = self.0.entry(id.clone()).or_default().clone();
        let make = async || {
            let view = store.read(move |all| all.tournament(&id)).await?.view();
            Ok(serde_json::to_vec(&view).expect("a view is plain data").into())
        };
        kept.get_or_try_init(make).await.cloned()
    }

    pub fn forget_all(&self) {
        self.0.clear();
    }

    pub fn forget(&self, id: &str) {
        self.0.remove(id);
    }
}
