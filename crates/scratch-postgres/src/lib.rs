//! A real PostgreSQL in a temporary folder, which is stopped and deleted when its owner ends, however that ends.
//! It needs Linux, where all of 127.0.0.0/8 is loopback.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use anyhow::{Context, Result, ensure};

/// That of its one user, `merels`.
pub const PASSWORD: &str = "scratch-password";
/// Each server has a loopback address of its own, so all can have this port.
const PORT: u16 = 15432;
/// Where Debian keeps each version's programs.
const DEBIAN: &str = "/usr/lib/postgresql";

/// The folder of PostgreSQL's programs: `POSTGRES_BIN`, that of `initdb` on the path, or Debian's.
pub fn programs() -> Option<PathBuf> {
    let on_path = || Some(which::which("initdb").ok()?.canonicalize().ok()?.parent()?.to_owned());
    let debian = || {
        fs::read_dir(DEBIAN)
            .ok()?
            .flatten()
            .map(|it| it.path().join("bin"))
            .filter(|bin| bin.join("initdb").exists())
            .max()
    };
    env::var_os("POSTGRES_BIN").map(PathBuf::from).or_else(on_path).or_else(debian)
}

/// A server.
pub struct Postgres {
    programs: PathBuf,
    folder: PathBuf,
    host: String,
    /// It cleans up once its input closes.
    janitor: Child,
}

fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

/// PostgreSQL refuses to run as root.
fn unprivileged(program: impl AsRef<Path>) -> Result<Command> {
    let mut command = Command::new("env");
    if output(Command::new("id").arg("-u"))? == "0" {
        command.args(["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"]);
    }
    command.arg(program.as_ref()).current_dir("/");
    Ok(command)
}

impl Postgres {
    /// Starts one, with lines to add to `postgresql.conf`.
    pub fn new(settings: &str) -> Result<Postgres> {
        let programs = programs()
            .context("this needs PostgreSQL; install it, or name its programs' folder in POSTGRES_BIN")?;
        let folder =
            PathBuf::from(output(unprivileged("mktemp")?.args(["-d", "-t", "merels-postgres-XXXXXX"]))?);
        let mut janitor = unprivileged("sh")?;
        let script = r#"trap '' INT; read _; "$0/pg_ctl" stop -m immediate -D "$1/data"; rm -r "$1""#;
        janitor
            .args(["-c", script])
            .args([&programs, &folder])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let host = format!("127.77.{}.{}", fastrand::u8(..), fastrand::u8(1..255));
        let postgres = Postgres { programs, folder, host, janitor: janitor.spawn()? };
        fs::write(postgres.folder.join("password"), PASSWORD)?;
        let mut initdb = postgres.program("initdb")?;
        initdb.args([
            "--no-sync",
            "--username=merels",
            "--auth=scram-sha-256",
            "--encoding=UTF8",
            "--no-locale",
            "--pwfile",
        ]);
        output(initdb.arg(postgres.folder.join("password")))?;
        let own = format!(
            "listen_addresses = '{}'\nport = {PORT}\nunix_socket_directories = ''\n{settings}\n",
            postgres.host
        );
        fs::write(postgres.folder.join("data/postgresql.auto.conf"), own)?;
        postgres.start().map(|()| postgres)
    }

    fn program(&self, name: &str) -> Result<Command> {
        let mut command = unprivileged(self.programs.join(name))?;
        command.env("PGDATA", self.folder.join("data"));
        Ok(command)
    }

    /// The address of one of its databases. It begins with one called `postgres`.
    pub fn url(&self, database: &str) -> String {
        format!("postgres://merels:{PASSWORD}@{}:{PORT}/{database}", self.host)
    }

    /// Runs SQL, and gives what it selects.
    pub fn sql(&self, database: &str, sql: &str) -> Result<String> {
        output(self.program("psql")?.args(["-XAtq", "-c", sql, &self.url(database)]))
    }

    /// Starts it again after a crash.
    pub fn start(&self) -> Result<()> {
        output(self.program("pg_ctl")?.args(["start", "--wait", "--log"]).arg(self.folder.join("log")))
            .map(drop)
    }

    /// Stops it with no checkpoint.
    pub fn crash(&self) -> Result<()> {
        output(self.program("pg_ctl")?.args(["stop", "--mode=immediate"])).map(drop)
    }

    /// Stops its processes where they are, or lets them go on. Meanwhile it is as silent as a dead network.
    pub fn freeze(&self, is_frozen: bool) -> Result<()> {
        let pids = fs::read_to_string(self.folder.join("data/postmaster.pid"))?;
        let script = format!(
            "kill -{0} $0; kill -{0} $(ps -o pid= --ppid $0); true",
            if is_frozen { "STOP" } else { "CONT" }
        );
        output(Command::new("sh").args(["-c", &script, pids.lines().next().unwrap_or_default()])).map(drop)
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        // It may not be running, and waiting closes the janitor's input.
        let _ = self.freeze(false);
        let _ = self.janitor.wait();
    }
}
