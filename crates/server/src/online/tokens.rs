//! Game ids, and the secrets that hold seats.

use merels_online::{Refused, Seat};
use rand::distr::{Alphanumeric, SampleString};
use sha2::{Digest, Sha256};

/// An id that nobody can guess: about 71 bits.
pub fn new_id() -> String {
    Alphanumeric.sample_string(&mut rand::rng(), 12)
}

/// The seat that a secret holds. Secrets are random and long, so a plain hash is enough.
pub fn seat(secret: &str, name: Option<&str>) -> Result<Seat, Refused> {
    if !(22..=128).contains(&secret.len()) {
        return Err(Refused::BadSecret);
    }
    Ok(Seat::new(format!("{:x}", Sha256::digest(secret)), name))
}
