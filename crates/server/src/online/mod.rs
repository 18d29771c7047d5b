//! Online games: `docs/protocol.md` describes them from outside.

mod client;
mod database;
mod hub;
mod live;
mod pairing;
mod player;
mod routes;
mod store;
mod tokens;

pub use database::{Database, DatabaseError};
pub use hub::Hub;
pub use routes::routes;
