//! Keeps other sites' pages out, and any one address from taking the whole server.

use std::{
    net::{IpAddr, SocketAddr},
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
};

use axum::{
    extract::{ConnectInfo, Request, State},
    http::{HeaderName, HeaderValue, header, uri::Authority},
    middleware::Next,
    response::{IntoResponse, Response},
};
use governor::{DefaultKeyedRateLimiter, Quota};

use crate::{limits, refusal::Refusal};

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self' data: blob:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const SAFETY_HEADERS: [(HeaderName, &str); 3] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
];

/// After this many requests, addresses that have gone quiet are forgotten.
const REQUESTS_A_SWEEP: u32 = 1 << 16;

pub struct Guard {
    domains: Vec<String>,
    rate: DefaultKeyedRateLimiter<IpAddr>,
    requests: AtomicU32,
}

impl Guard {
    pub fn new(domains: Vec<String>) -> Guard {
        let quota = Quota::per_second(limits::REQUEST_RATE).allow_burst(limits::REQUEST_BURST);
        Guard { domains, rate: DefaultKeyedRateLimiter::keyed(quota), requests: AtomicU32::new(0) }
    }

    fn admit(&self, peer: IpAddr, request: &Request) -> Result<(), Refusal> {
        if self.requests.fetch_add(1, Ordering::Relaxed).is_multiple_of(REQUESTS_A_SWEEP) {
            self.rate.retain_recent();
        }
        self.rate.check_key(&peer).map_err(|_| Refusal::TooFast)?;
        let text = |name: &str| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
        let host = text("host").unwrap_or_default();
        if !host.parse().is_ok_and(|authority: Authority| self.goes_by(authority.host())) {
            return Err(Refusal::UnknownHost(host.to_owned()));
        }
        let other_origin = text("origin").is_some_and(|origin| {
            !origin.split_once("://").is_some_and(|(_, authority)| authority.eq_ignore_ascii_case(host))
        });
        // Another site may link to the page, but may not make a browser call the server.
        let other_site = matches!(text("sec-fetch-site"), Some("cross-site" | "same-site"));
        if other_origin || other_site && request.uri().path().starts_with("/api/") {
            return Err(Refusal::OtherSite);
        }
        Ok(())
    }

    /// Any site can point a domain of its own at this machine and so pass for our page. It cannot do that with
    /// an address or a local name.
    fn goes_by(&self, name: &str) -> bool {
        let name = name.to_ascii_lowercase();
        name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || !name.contains('.')
            || [".localhost", ".local", ".internal", ".home.arpa"].iter().any(|suffix| name.ends_with(suffix))
            || self.domains.iter().any(|domain| domain.eq_ignore_ascii_case(&name))
    }
}

pub async fn check(
    State(guard): State<Arc<Guard>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match guard.admit(peer.ip(), &request) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    response
        .headers_mut()
        .extend(SAFETY_HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
