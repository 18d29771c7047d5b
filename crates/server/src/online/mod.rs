//! Online games and the lobby: `docs/protocol.md` describes them from outside.

mod client;
mod hub;
mod live;
mod lobby;
mod pairing;
mod people;
mod player;
mod queue;
mod routes;
mod store;
#[cfg(test)]
mod tests;

mod writer;

pub use hub::Hub;
pub use routes::routes;
pub use store::Store;
