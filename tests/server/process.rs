//! One `merels serve`, as a child process.

use std::{
    io::{BufRead, BufReader, Read},
    path::Path,
    process::{Child, Command, Stdio},
};

use rlimit::Resource;

pub const MERELS: &str = env!("CARGO_BIN_EXE_merels");

/// A program's exit code, and what it wrote to standard error.
pub type Exit = (Option<i32>, String);

pub struct Process {
    child: Child,
    pub address: String,
}

impl Process {
    pub fn start(data: &Path, options: &[&str]) -> Result<Process, Exit> {
        let mut command = Command::new(MERELS);
        command.args(["serve", "--port=0", "--data"]).arg(data).arg("--tables").arg(data).args(options);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let process = Process { child, address: line.split('/').nth(2).unwrap_or_default().to_owned() };
        if line.is_empty() { Err(process.exit()) } else { Ok(process) }
    }

    pub fn signal(&self, signal: &str) {
        let kill = format!("kill -{signal} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Waits for it to end.
    pub fn exit(mut self) -> Exit {
        let mut log = String::new();
        self.child.stderr.take().unwrap().read_to_string(&mut log).unwrap();
        (self.child.wait().unwrap().code(), log)
    }

    /// Makes every write to a file fail, or work again.
    pub fn fill_disk(&self, full: bool) {
        let limit = (if full { 1 } else { rlimit::INFINITY }, rlimit::INFINITY);
        rlimit::prlimit(self.child.id() as i32, Resource::FSIZE, Some(limit), None).unwrap();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
