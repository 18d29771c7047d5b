//! The server under test, as a child process.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use anyhow::{Context, Result};

pub struct Server {
    pub port: u16,
    program: PathBuf,
    data: PathBuf,
    child: Child,
}

impl Server {
    pub fn start(program: PathBuf, data: PathBuf) -> Result<Server> {
        let (child, port) = spawn(&program, &data, 0)?;
        Ok(Server { port, program, data, child })
    }

    /// Sends SIGKILL, and starts again on the same port and data.
    pub fn kill_and_restart(&mut self) -> Result<()> {
        self.child.kill()?;
        self.child.wait()?;
        (self.child, _) = spawn(&self.program, &self.data, self.port)?;
        Ok(())
    }

    pub fn peak_memory(&self) -> Result<String> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        Ok(status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no VmHWM")?.trim().to_owned())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn spawn(program: &Path, data: &Path, port: u16) -> Result<(Child, u16)> {
    let mut command = Command::new(program);
    command.args(["serve", "--port", &port.to_string(), "--data"]).arg(data);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let mut address = String::new();
    BufReader::new(child.stdout.take().context("no output")?).read_line(&mut address)?;
    let port = address.trim_end().trim_end_matches('/').rsplit(':').next().and_then(|port| port.parse().ok());
    Ok((child, port.context("the server did not start")?))
}
