//! Keeps other sites' pages out, and any one address from taking the whole server.

use std::{
    net::{IpAddr, SocketAddr},
    sync::{Arc, Once},
};

use axum::{
    Extension,
    extract::{Request, State},
    http::{HeaderMap, HeaderName, HeaderValue, Version, header, uri::Authority},
    middleware::Next,
    response::{IntoResponse, Response},
};

use crate::{
    addresses::{Address, Permit, Permits, Rate},
    connections::Peer,
    door::Pass,
    error::HttpError,
    limits,
};

/// The guide works with no script, so its diagrams place their pieces by `style` attributes.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; style-src-attr 'unsafe-inline'; \
    img-src 'self' data: blob:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const SAFETY_HEADERS: [(HeaderName, &str); 3] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
];

/// What a host's own monitoring asks for, which need not come through the proxy.
const MONITORED: [&str; 2] = ["/api/health", "/api/metrics"];

/// The headers that a proxy adds to what it passes on.
const PROXY_HEADERS: [&str; 6] =
    ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip"];

/// Who has sent a request that was let in, and where they think that they sent it.
#[derive(Clone)]
pub struct Visitor {
    pub address: Address,
    /// Such as `https://merels.example.org`.
    pub origin: String,
    /// Whether they sit at the server's own computer.
    pub is_host: bool,
    pub pass: Option<Pass>,
}

pub struct Guard {
    domains: Vec<String>,
    behind_proxy: bool,
    requests: Rate,
    /// Behind a proxy, connections do not tell addresses apart.
    under_way: Arc<Permits>,
    complaint: Once,
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get_all(name).iter().next_back().map(|value| value.to_str().unwrap_or_default())
}

/// An entry of `X-Forwarded-For`, to which some proxies add the port.
fn parse_ip(entry: &str) -> Option<IpAddr> {
    let with_port = entry.parse().map(|address: SocketAddr| address.ip());
    with_port.or_else(|_| entry.trim_matches(['[', ']']).parse()).ok()
}

impl Guard {
    pub fn new(domains: Vec<String>, behind_proxy: bool) -> Guard {
        let (requests, under_way) = (Rate::new(limits::REQUESTS), Permits::new(limits::CONNECTIONS));
        Guard { domains, behind_proxy, requests, under_way, complaint: Once::new() }
    }

    /// The proxy's own word in a header, which is the last entry. A client can write those before it.
    fn forwarded<'a>(&self, headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
        text(headers, name).filter(|_| self.behind_proxy)?.rsplit(',').next().map(str::trim)
    }

    fn client(&self, peer: IpAddr, request: &Request) -> Result<IpAddr, HttpError> {
        match self.forwarded(request.headers(), "x-forwarded-for").and_then(parse_ip) {
            Some(client) => Ok(client),
            None if !self.behind_proxy || MONITORED.contains(&request.uri().path()) => Ok(peer),
            None => {
                self.complaint.call_once(|| tracing::error!("{}", HttpError::NotForwarded));
                Err(HttpError::NotForwarded)
            }
        }
    }

    fn admit(
        &self,
        Peer { ip: peer, pass }: Peer,
        request: &Request,
    ) -> Result<(Visitor, Permit), HttpError> {
        let (headers, address) = (request.headers(), self.client(peer, request)?.into());
        let permit = self.under_way.take(address).filter(|_| self.requests.allows(address));
        let permit = permit.ok_or(HttpError::TooFast)?;
        let host = text(headers, "host").unwrap_or_default();
        let authority = host.parse().ok().filter(|authority: &Authority| self.goes_by(authority.host()));
        let authority = authority.ok_or_else(|| HttpError::UnknownHost(host.to_owned()))?;
        let other_origin = text(headers, "origin").is_some_and(|origin| {
            !origin.split_once("://").is_some_and(|(_, authority)| authority.eq_ignore_ascii_case(host))
        });
        // Another site may link to the page, but may not make a browser call the server.
        let other_site = matches!(text(headers, "sec-fetch-site"), Some("cross-site" | "same-site"));
        if other_origin || other_site && request.uri().path().starts_with("/api/") {
            return Err(HttpError::OtherSite);
        }
        let secure = self.forwarded(headers, "x-forwarded-proto") == Some("https");
        let origin = format!("{}://{host}", if secure { "https" } else { "http" });
        let is_host = pass.is_none() && self.is_host(peer, authority.host(), request);
        Ok((Visitor { address, origin, is_host, pass }, permit))
    }

    /// A proxy on this computer also connects from here, so there must be no sign of one, announced or not. One that adds
    /// no header still passes on a public name, or speaks the HTTP/1.0 that no browser does.
    fn is_host(&self, peer: IpAddr, name: &str, request: &Request) -> bool {
        let (headers, is_public) = (request.headers(), self.behind_proxy || !self.domains.is_empty());
        let is_here = name == "localhost" || parse_ip(name).is_some_and(|ip| ip.is_loopback());
        let is_passed_on = request.version() <= Version::HTTP_10
            || PROXY_HEADERS.iter().any(|&name| headers.contains_key(name));
        peer.to_canonical().is_loopback() && !is_public && !is_passed_on && is_here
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
    Extension(peer): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Response {
    let mut response = match guard.admit(peer, &request) {
        Ok((visitor, _permit)) => {
            request.extensions_mut().insert(visitor);
            next.run(request).await
        }
        Err(refusal) => refusal.into_response(),
    };
    response
        .headers_mut()
        .extend(SAFETY_HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
