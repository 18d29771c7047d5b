//! The server under test: one process with SQLite, or several with a PostgreSQL of their own.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result};
use clap::Args;
use merels_scratch_postgres::Postgres;
use tokio::{task::spawn_blocking, time::sleep};

use crate::workspace;

/// How long a killed process stays away, where another can take its players.
const DOWNTIME: Duration = Duration::from_millis(500);

#[derive(Args)]
pub struct Hosting {
    /// Run so many processes on a PostgreSQL that is started for them, in place of one on SQLite
    #[arg(long, value_name = "PROCESSES", value_parser = clap::value_parser!(u8).range(1..=16))]
    postgres: Option<u8>,
}

pub struct Server {
    /// One for each process.
    pub ports: &'static [u16],
    program: PathBuf,
    /// The option that says where games are kept, and its value.
    storage: [String; 2],
    children: Vec<Child>,
    _postgres: Option<Postgres>,
}

impl Hosting {
    /// Builds the program and starts it afresh. SQLite's data goes to this folder in `target`.
    pub fn start(&self, folder: &str) -> Result<Server> {
        let sh = workspace::shell()?;
        let (program, data) = (workspace::build_program(&sh)?, sh.current_dir().join("target").join(folder));
        sh.remove_path(&data)?;
        let postgres = self.postgres.map(|_| Postgres::new("")).transpose()?;
        let storage = match &postgres {
            Some(postgres) => ["--database".to_owned(), postgres.url("postgres")],
            None => ["--data".to_owned(), data.display().to_string()],
        };
        let (mut server, mut ports) =
            (Server { ports: &[], program, storage, children: Vec::new(), _postgres: postgres }, Vec::new());
        for _ in 0..self.postgres.unwrap_or(1) {
            let (child, port) = listening(server.command(0))?;
            server.children.push(child);
            ports.push(port);
        }
        server.ports = ports.leak();
        Ok(server)
    }
}

impl Server {
    fn command(&self, port: u16) -> Command {
        let mut command = Command::new(&self.program);
        command.args(["serve", "--port", &port.to_string()]).args(&self.storage);
        command
    }

    /// Sends SIGKILL to any one process, and starts it again on the same port.
    pub async fn kill_and_restart(&mut self) -> Result<()> {
        let victim = fastrand::usize(..self.children.len());
        self.children[victim].kill()?;
        self.children[victim].wait()?;
        if self.children.len() > 1 {
            sleep(DOWNTIME).await;
        }
        let command = self.command(self.ports[victim]);
        (self.children[victim], _) = spawn_blocking(|| listening(command)).await??;
        Ok(())
    }

    /// That of each process.
    pub fn peak_memory(&self) -> Result<String> {
        let peak = |child: &Child| {
            let status = fs::read_to_string(format!("/proc/{}/status", child.id()))?;
            Ok(status
                .lines()
                .find_map(|line| line.strip_prefix("VmHWM:"))
                .context("no VmHWM")?
                .trim()
                .to_owned())
        };
        Ok(self.children.iter().map(peak).collect::<Result<Vec<_>>>()?.join(", "))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.children.iter_mut().for_each(|child| _ = child.kill().and_then(|()| child.wait()));
    }
}

fn listening(mut command: Command) -> Result<(Child, u16)> {
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let mut address = String::new();
    BufReader::new(child.stdout.take().context("no output")?).read_line(&mut address)?;
    let port = address.trim_end().trim_end_matches('/').rsplit(':').next().and_then(|port| port.parse().ok());
    Ok((child, port.context("the server did not start")?))
}
