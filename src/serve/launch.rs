//! `merels` with no command, which may have been started by a double click and have no terminal to speak to.

use std::{
    env, fs,
    io::{self, IsTerminal, Read, Write},
    net::TcpStream,
    thread,
    time::Duration,
};

use anyhow::Result;
use clap::Parser;

use super::{Browser, PortInUse, Serve};

/// A first start that has only just taken the port answers once it has opened its games.
const PATIENCE: Duration = Duration::from_secs(10);
/// Every page of Merels has this in its head.
const MARK: &str = r#"<meta name="merels-server""#;
const HEAD_BYTES: u64 = 16 << 10;

/// Serves the game and opens it, or opens that of a Merels that is running already.
pub fn launch() -> Result<()> {
    let Err(error) = Serve::parse_from(["merels"]).run(Browser::Open) else { return Ok(()) };
    if let Some(&PortInUse(port)) = error.downcast_ref()
        && is_merels(port).unwrap_or(false)
    {
        let url = format!("http://127.0.0.1:{port}/");
        println!("Merels is already running at {url}");
        open_page(&url);
        return Ok(());
    }
    if !io::stderr().is_terminal() {
        show_failure(&error);
    }
    Err(error)
}

pub fn open_page_meanwhile(url: String) {
    thread::spawn(move || open_page(&url));
}

fn open_page(url: &str) {
    if open::that(url).is_err() {
        eprintln!("No browser could be opened, so open {url} yourself.");
    }
}

fn is_merels(port: u16) -> io::Result<bool> {
    let (mut stream, mut page) = (TcpStream::connect(("127.0.0.1", port))?, Vec::new());
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(b"GET / HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n")?;
    stream.take(HEAD_BYTES).read_to_end(&mut page)?;
    Ok(String::from_utf8_lossy(&page).contains(MARK))
}

/// Opens the error as a text file. If that fails too, nothing is left to try.
fn show_failure(error: &anyhow::Error) {
    let file = env::temp_dir().join(format!("merels-{:08x}.txt", fastrand::u32(..)));
    let written =
        fs::File::create_new(&file).and_then(|mut file| writeln!(file, "Merels has stopped: {error:#}."));
    let _ = written.and_then(|()| open::that_detached(&file));
}
