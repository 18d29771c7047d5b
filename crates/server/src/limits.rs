//! What one server takes on. `docs/commands.md` states these for users.

use std::{num::NonZeroU32, time::Duration};

/// The largest request body.
pub const BODY_BYTES: usize = 8 << 20;
/// The time to send a request's headers, which is also how long an idle connection is kept.
pub const HEADER_TIME: Duration = Duration::from_secs(30);
/// The time to send a request's body and be answered.
pub const REQUEST_TIME: Duration = Duration::from_secs(30);
/// Requests a second from one address, which may be a whole classroom.
pub const REQUEST_RATE: NonZeroU32 = NonZeroU32::new(1000).unwrap();
/// Requests that one address may send at once.
pub const REQUEST_BURST: NonZeroU32 = NonZeroU32::new(3000).unwrap();
/// Open connections.
pub const CONNECTIONS: usize = 1000;
/// Searches that may wait for a core.
pub const WAITING_SEARCHES: usize = 128;
