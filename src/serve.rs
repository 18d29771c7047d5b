//! `merels` and `merels serve`.

mod launch;
pub mod signals;

use std::{
    io::{self, ErrorKind, IsTerminal},
    net::{IpAddr, Ipv4Addr, SocketAddr},
};

use anyhow::{Context, Result};
use clap::Parser;
use merels_server::{Config, Database, network_addresses};
use qrcode::{QrCode, render::unicode::Dense1x2};
use tokio::{net::TcpListener, task::block_in_place};

pub use self::launch::launch;
use crate::options::{DataOption, TablesOption};

#[derive(Debug, thiserror::Error)]
#[error(
    "port {0} is in use. If Merels is already running, open http://127.0.0.1:{0}/. \
     Otherwise choose another with `merels serve --port`; saved games stay with the port they were played on"
)]
struct PortInUse(u16);

/// Serve the game to browsers, without opening one
#[derive(Parser)]
pub struct Serve {
    /// The address to listen on; 0.0.0.0 lets phones on your network play
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on; 0 takes any free one. A browser keeps saved games for each address and port
    #[arg(long, default_value_t = 7312)]
    port: u16,
    /// A domain name by which browsers reach this server, as behind a proxy; may be repeated
    #[arg(long = "domain", value_name = "NAME")]
    domains: Vec<String>,
    /// Take each client's address from X-Forwarded-For, and refuse requests without it. Use it only if all requests come through one proxy
    #[arg(long)]
    behind_proxy: bool,
    /// The id of a player who may rename and bar others and remove tournaments from any device; may be repeated
    #[arg(long = "moderator", value_name = "ID")]
    moderators: Vec<String>,
    /// An address of this computer that the page's "Host a club" opens, in place of those of all private networks; may be repeated
    #[arg(long = "club-address", value_name = "IP")]
    club_addresses: Vec<IpAddr>,
    /// Keep games in PostgreSQL and not in --data, as postgres://USER@HOST/NAME; the password may be in PGPASSWORD. Any number of processes can share it
    #[arg(long, value_name = "URL")]
    database: Option<String>,
    #[command(flatten)]
    data: DataOption,
    #[command(flatten)]
    tables: TablesOption,
}

/// Whether to open a browser once the server listens.
#[derive(PartialEq, Eq)]
pub enum Browser {
    Open,
    Leave,
}

impl Serve {
    #[tokio::main]
    pub async fn run(self, browser: Browser) -> Result<()> {
        let stop = signals::stop()?;
        let listener = self.listen().await?;
        let (tablebases, (database, place)) = (self.tables.tablebases()?, self.open_database()?);
        start_log();
        rlimit::increase_nofile_limit(u64::MAX)?;
        let address = listener.local_addr()?;
        let here = if address.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { address.ip() };
        let url = url(here, address.port());
        println!("Merels is at {url}");
        if !address.ip().is_loopback() {
            announce_to_network(address)?;
        }
        if io::stderr().is_terminal() {
            eprintln!("Press Ctrl-C to stop.");
        }
        if browser == Browser::Open {
            launch::open_page_meanwhile(url);
        }
        let Serve { domains, behind_proxy, moderators, club_addresses, .. } = self;
        let can_quit = browser == Browser::Open && !io::stderr().is_terminal();
        let config =
            Config { tablebases, database, domains, behind_proxy, moderators, club_addresses, can_quit };
        let served = merels_server::serve(listener, config, stop).await;
        served.with_context(|| format!("trouble with the games in {place}"))
    }

    /// The database, and what to call it. Its address is never shown, since that may hold a password.
    fn open_database(&self) -> Result<(Database, String)> {
        if let Some(url) = &self.database {
            let url = url.parse().context("bad --database")?;
            let database =
                block_in_place(|| Database::connect(url)).context("cannot keep games in --database")?;
            return Ok((database, "--database".to_owned()));
        }
        let folder = self.data.folder()?;
        let place = folder.display().to_string();
        let database = Database::open(&folder);
        Ok((
            database.with_context(|| format!("cannot keep games in {place}; --data chooses the folder"))?,
            place,
        ))
    }

    async fn listen(&self) -> Result<TcpListener> {
        let Serve { host, port, .. } = self;
        match TcpListener::bind((host.as_str(), *port)).await {
            Err(error) if error.kind() == ErrorKind::AddrInUse => Err(PortInUse(*port).into()),
            listener => listener.with_context(|| format!("cannot listen on {host}, port {port}")),
        }
    }
}

/// Logs to standard error: as text for a person, and as JSON lines for anything else.
fn start_log() {
    let log = tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).log_internal_errors(false);
    if io::stderr().is_terminal() { log.init() } else { log.json().flatten_event(true).init() }
}

fn url(ip: IpAddr, port: u16) -> String {
    format!("http://{}/", SocketAddr::new(ip, port))
}

fn announce_to_network(address: SocketAddr) -> Result<()> {
    let ips = if address.ip().is_unspecified() { network_addresses()? } else { vec![address.ip()] };
    for &ip in &ips {
        println!("On your network: {}", url(ip, address.port()));
    }
    match ips.first() {
        Some(&ip) => {
            let code = QrCode::new(url(ip, address.port()))?;
            eprintln!("{}", code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build());
        }
        None => eprintln!("This machine is on no network."),
    }
    Ok(())
}
