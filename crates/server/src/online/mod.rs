//! Online games and the lobby: `docs/protocol.md` describes them from outside.

mod client;
mod cluster;
mod events;
mod hub;
mod link;
mod live;
mod lobby;
mod pairing;
mod peers;
mod people;
mod player;

mod routes;
mod store;
#[cfg(test)]
mod tests;

mod timekeeper;
mod writer;

pub use hub::Hub;
pub use routes::routes;
pub use store::Store;
