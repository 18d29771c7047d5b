//! Large request bodies and their answers, within a bound on the memory that they hold.

use std::sync::Arc;

use axum::body::{Body, Bytes};
use http_body_util::BodyExt;

use crate::{
    addresses::{Address, Permit, Permits},
    error::HttpError,
    limits,
};

/// The bytes that large requests may hold.
pub struct Uploads(Arc<Permits>);

/// A body, which counts against its address for as long as it lives, unless it is small.
#[derive(Default)]
pub struct Upload {
    bytes: Vec<u8>,
    permit: Option<Permit>,
}

impl Uploads {
    pub fn new() -> Uploads {
        Uploads(Permits::new(limits::UPLOAD_BYTES))
    }

    /// Reads a whole body. It is counted as it comes, whatever length it claims.
    pub async fn receive(&self, address: Address, mut body: Body) -> Result<Upload, HttpError> {
        let mut upload = Upload::default();
        while let Some(frame) = body.frame().await {
            let Ok(more) = frame?.into_data() else { continue };
            let length = upload.bytes.len() + more.len();
            if length > limits::BODY_BYTES {
                return Err(HttpError::TooLarge);
            }
            if length > limits::SMALL_BODY_BYTES {
                upload.permit = upload.permit.or_else(|| self.0.take(address));
                if !upload.permit.as_mut().is_some_and(|permit| permit.grow(more.len())) {
                    return Err(HttpError::Busy);
                }
            }
            upload.bytes.extend_from_slice(&more);
        }
        Ok(upload)
    }
}

impl Upload {
    pub fn is_large(&self) -> bool {
        self.permit.is_some()
    }

    /// The answer, which goes on counting until the client has taken it. It is sent even if it passes the limit.
    pub fn answered(mut self, answer: Vec<u8>) -> Bytes {
        if let Some(permit) = &mut self.permit {
            permit.grow(answer.len().saturating_sub(self.bytes.len()));
        }
        Bytes::from_owner(Upload { bytes: answer, ..self })
    }
}

impl AsRef<[u8]> for Upload {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}
