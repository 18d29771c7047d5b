//! What one server takes on. `docs/hosting.md` states these for users. One address may be a whole classroom.

use std::{num::NonZeroU32, time::Duration};

use governor::Quota;

const fn count(count: u32) -> NonZeroU32 {
    NonZeroU32::new(count).expect("a limit is above zero")
}

/// The largest request body.
pub const BODY_BYTES: usize = 8 << 20;
/// A larger body waits for a core like a search, since even reading it takes a while.
pub const SMALL_BODY_BYTES: usize = 32 << 10;
/// The bytes of larger bodies, and of the answers to them, that are held at once: in all, and for one address.
pub const UPLOAD_BYTES: (usize, usize) = (256 << 20, 32 << 20);
/// The most that a connection buffers, and so the longest headers.
pub const HEADER_BYTES: usize = 32 << 10;
/// The time to send a request's headers, which is also how long an idle connection is kept.
pub const HEADER_TIME: Duration = Duration::from_secs(30);
/// The time to send a request's body and be answered, and the longest pause in taking the answer.
pub const REQUEST_TIME: Duration = Duration::from_secs(30);
/// Requests from one address.
pub const REQUESTS: Quota = Quota::per_second(count(1000)).allow_burst(count(3000));
/// Slow calls that have a core or wait for one: in all, and from one address.
pub const SLOW_CALLS: (usize, usize) = (256, 64);

/// Open HTTP connections, and so requests under way: in all, and from one address.
pub const CONNECTIONS: (usize, usize) = (2000, 600);
/// Open WebSockets: in all, and from one address.
pub const SOCKETS: (usize, usize) = (30_000, 500);
/// Watchers of one game.
pub const WATCHERS: u32 = 500;
/// New games from one address.
pub const NEW_GAMES: Quota = Quota::per_hour(count(600)).allow_burst(count(200));
/// New players from one address.
pub const NEW_PLAYERS: Quota = Quota::per_hour(count(600)).allow_burst(count(300));
/// New tournaments from one address.
pub const NEW_TOURNAMENTS: Quota = Quota::per_hour(count(30)).allow_burst(count(30));
/// Players' commands about themselves, and tournaments' files, from one address. Each may read many games.
pub const CHORES: Quota = Quota::per_second(count(2)).allow_burst(count(300));
/// Unfinished tournaments of one organiser.
pub const TOURNAMENTS: u32 = 20;
/// Keys of one player.
pub const DEVICES: u32 = 20;
/// The largest request about a player or a tournament, which may be a list of a thousand names.
pub const CLUB_BODY_BYTES: usize = 128 << 10;
/// How long a one-time link works.
pub const LINK_TIME: Duration = Duration::from_mins(15);
/// How many of their games a player is told of on entering, and for how long a finished one is among those.
pub const CURRENT_GAMES: u32 = 200;
pub const RECENT_TIME: Duration = Duration::from_hours(3 * 24);
/// A game or a tournament in which nothing has happened for this long is ended.
pub const IDLE_TIME: Duration = Duration::from_hours(30 * 24);
/// The largest message on a WebSocket.
pub const MESSAGE_BYTES: usize = 1024;
/// Messages on one WebSocket.
pub const MESSAGES: Quota = Quota::per_second(count(30)).allow_burst(count(100));
/// A quiet WebSocket is pinged after this long, and dropped after as long again.
pub const QUIET_TIME: Duration = Duration::from_secs(20);
/// A client that takes no message for this long is dropped.
pub const SEND_TIME: Duration = Duration::from_secs(10);
/// How long a game with a free seat is kept after its last change.
pub const UNJOINED_TIME: Duration = Duration::from_hours(7 * 24);
