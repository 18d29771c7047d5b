//! Opening the server to a network, for which a second loopback address stands in, and closing it again.

use std::net::TcpStream;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::Server;

const NETWORK: &str = "127.0.0.2";

fn give(server: &Server, command: &str) -> (u16, Value) {
    server.request("POST /api/club", &[], &json!({ "command": command }).to_string())
}

#[test]
fn guests_come_in_only_while_it_is_open_and_never_as_the_host() {
    let data = tempdir().unwrap();
    let mut server = Server::try_start(data.path(), &["--club-address", NETWORK]).unwrap();
    let (own, network) =
        (server.processes[0].address.clone(), server.processes[0].address.replace("127.0.0.1", NETWORK));
    assert!(TcpStream::connect(&network).is_err());
    assert_eq!(server.request("POST /api/club", &["Via: a proxy"], r#"{"command": "open"}"#).0, 403);
    for _ in 0..2 {
        assert_eq!(give(&server, "open").1["addresses"], json!([format!("http://{network}/")]));
        server.processes[0].address.clone_from(&network);
        let mut guest = server.enter("guest");
        assert_eq!(guest.next("me")["host"], false);
        let solve = json!({ "rules": "twelve,pieces=3", "command": "start" });
        for (path, body) in [
            ("club", json!({ "command": "close" })),
            ("host", json!({ "do": "players", "name": "" })),
            ("solve", solve),
        ] {
            assert_eq!(server.request(&format!("POST /api/{path}"), &[], &body.to_string()).0, 403, "{path}");
        }
        server.processes[0].address.clone_from(&own);
        assert_eq!(give(&server, "close").1["open"], false);
        assert_eq!(guest.wait_for(|_| true), None);
        server.eventually("health", |_| TcpStream::connect(&network).is_err());
    }
    assert_eq!(give(&server, "quit").1["canQuit"], false);
}

#[test]
fn behind_a_proxy_nobody_can_open_it() {
    let data = tempdir().unwrap();
    for option in ["--behind-proxy", "--domain=club.example"] {
        let server = Server::try_start(data.path(), &[option]).unwrap();
        assert_eq!(
            server.request("POST /api/club", &["X-Forwarded-For: 127.0.0.1"], r#"{"command": "open"}"#).0,
            403
        );
    }
}
