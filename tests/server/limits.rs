//! What one address can take, and how it is told from the others.

use std::io::Write;

use tempfile::{TempDir, tempdir};

use crate::support::{Server, answer};

const ONE: &str = "X-Forwarded-For: 192.0.2.1";
const ANOTHER: &str = "X-Forwarded-For: 192.0.2.2";
const CALL: &str = r#"{"rules": "twelve"}"#;

fn proxied() -> (Server, TempDir) {
    let data = tempdir().unwrap();
    (Server::try_start(data.path(), &["--behind-proxy"]).unwrap(), data)
}

#[test]
fn behind_a_proxy_a_request_must_name_its_client() {
    let (server, _data) = proxied();
    let call = |headers: &[&str]| server.request("POST /api/call", headers, CALL);
    let (status, refusal) = call(&[]);
    assert!(status == 400 && refusal["error"].as_str().unwrap().contains("X-Forwarded-For"));
    let status = |value: &str| call(&[&format!("X-Forwarded-For: {value}")]).0;
    for bad in ["", "unknown", "192.0.2.1,", "192.0.2.1, _hidden", "192.0.2.256", "192.0.2.1 192.0.2.2"] {
        assert_eq!(status(bad), 400, "{bad}");
    }
    for good in ["192.0.2.1", "x, 192.0.2.1:443", "2001:db8::1", "[2001:db8::1]", "[2001:db8::1]:443"] {
        assert_eq!(status(good), 200, "{good}");
    }
    assert_eq!(server.get("/api/health").0, 200);
}

#[test]
fn unfinished_uploads_hold_only_their_addresss_share() {
    let body = format!("{CALL}{}", " ".repeat(7 << 20));
    let plain = (format!("Content-Length: {}", body.len() + 1), body.clone(), " ");
    let chunked =
        ("Transfer-Encoding: chunked".to_owned(), format!("{:x}\r\n{body}\r\n", body.len()), "0\r\n\r\n");
    for (framing, most, rest) in [plain, chunked] {
        let (server, _data) = proxied();
        // Writing fails on those that have been refused.
        let uploads = [(); 24].map(|()| {
            let mut upload = server.begin("POST /api/call", &[ONE, &framing]);
            let _ = upload.write_all(most.as_bytes());
            upload
        });
        assert_eq!(server.request("POST /api/call", &[ONE], CALL).0, 200);
        assert_eq!(server.request("POST /api/call", &[ANOTHER], &body).0, 200);
        let statuses = uploads.map(|mut upload| {
            let _ = upload.write_all(rest.as_bytes());
            answer(upload).0
        });
        let taken = statuses.iter().filter(|&&status| status != 503).count();
        assert!((1..12).contains(&taken), "{statuses:?}");
        assert_eq!(server.request("POST /api/call", &[ONE], &body).0, 200);
    }
}

#[test]
fn long_headers_and_long_bodies_are_refused() {
    let (server, _data) = proxied();
    let cookie = |length| format!("Cookie: {}", "x".repeat(length));
    assert_eq!(server.request("POST /api/call", &[ONE, &cookie(30 << 10)], CALL).0, 200);
    assert_eq!(server.request("GET /api/probe", &[ONE, &cookie(70 << 10)], "").0, 431);
    assert_eq!(server.request("POST /api/call", &[ONE], &" ".repeat((8 << 20) + 1)).0, 413);
}
