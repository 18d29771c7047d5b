//! Ids, and the secrets that hold seats and players.

use merels_online::Refused;
use rand::distr::{Alphanumeric, SampleString};
use sha2::{Digest, Sha256};

/// An id that nobody can guess: about 71 bits.
pub fn new_id() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), 12)
}

/// What is stored of a link's code or a secret. They are random and long, so a plain hash is enough.
pub fn hash(code: &str) -> String {
    format!("{:x}", Sha256::digest(code))
}

/// The same for a secret or key that a client has made up.
pub fn hash_secret(secret: &str) -> Result<String, Refused> {
    if (22..=128).contains(&secret.len()) { Ok(hash(secret)) } else { Err(Refused::BadSecret) }
}
