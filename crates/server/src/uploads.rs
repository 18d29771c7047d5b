//! Large request bodies and their answers, within a bound on the memory that they hold.

use std::sync::Arc;

use axum::body::{Body, Bytes};
use http_body_util::BodyExt;

use crate::{
    addresses::{Address, Place, Places},
    limits,
    refusal::Refusal,
};

/// The bytes that large requests may hold.
pub struct Uploads(Arc<Places>);

/// A body, which counts against its address for as long as it lives, unless it is small.
#[derive(Default)]
pub struct Upload {
    bytes: Vec<u8>,
    place: Option<Place>,
}

impl Uploads {
    pub fn new() -> Uploads {
        Uploads(Places::new(limits::UPLOAD_BYTES))
    }

    /// Reads a whole body. It is counted as it comes, whatever length it claims.
    pub async fn receive(&self, address: Address, mut body: Body) -> Result<Upload, Refusal> {
        let mut upload = Upload::default();
        while let Some(frame) = body.frame().await {
            let Ok(more) = frame?.into_data() else { continue };
            let length = upload.bytes.len() + more.len();
            if length > limits::BODY_BYTES {
                return Err(Refusal::TooLarge);
            }
            if length > limits::SMALL_BODY_BYTES {
                upload.place = upload.place.or_else(|| self.0.take(address));
                if !upload.place.as_mut().is_some_and(|place| place.grow(more.len())) {
                    return Err(Refusal::Busy);
                }
            }
            upload.bytes.extend_from_slice(&more);
        }
        Ok(upload)
    }
}

impl Upload {
    pub fn is_large(&self) -> bool {
        self.place.is_some()
    }

    /// The answer, which goes on counting until the client has taken it. It is sent even if it passes the limit.
    pub fn answered(mut self, answer: Vec<u8>) -> Bytes {
        if let Some(place) = &mut self.place {
            place.grow(answer.len().saturating_sub(self.bytes.len()));
        }
        Bytes::from_owner(Upload { bytes: answer, ..self })
    }
}

impl AsRef<[u8]> for Upload {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}
