//! Players, ratings and tournaments. Each command, with all that follows from it, is one transaction.

mod games;
mod players;
mod routes;
mod seeks;
mod tournament_routes;
mod tournaments;
mod upkeep;
mod views;

pub use games::fair_start;
pub use routes::routes;
pub use upkeep::keep_up;
pub use views::Views;
