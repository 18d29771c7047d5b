//! Online games: `docs/protocol.md` describes them from outside.

mod client;
mod hub;
mod live;
mod pairing;
mod player;
mod routes;
mod store;
#[cfg(test)]
mod tests;
mod tokens;
mod writer;

pub use hub::Hub;
pub use routes::routes;
