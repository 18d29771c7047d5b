//! `cargo xtask smoke`: the packaged program, started as a double click would start it.

use std::{
    env::consts::EXE_SUFFIX,
    process::{Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use futures_util::StreamExt;
use merels_online::{Action, ClientMessage, GameState, Join};
use serde_json::json;
use tokio::time::{sleep, timeout};
use xshell::cmd;

use crate::{
    dist,
    wire::{Wire, send},
    workspace,
};

/// Where a start with no arguments listens.
const PORT: u16 = 7312;
const PATIENCE: Duration = Duration::from_mins(1);

#[tokio::main(flavor = "current_thread")]
pub async fn run() -> Result<()> {
    let (sh, archive, wire) = (workspace::shell()?, dist::archive_path(), Wire::local(&[PORT]));
    ensure!(wire.ask("health", None).await.is_err(), "stop the Merels that is running on port {PORT} first");
    let unpacked = sh.create_temp_dir()?;
    let (folder, tar) = (unpacked.path(), dist::tar());
    cmd!(sh, "{tar} -xf {archive} -C {folder}").run()?;
    let start = || {
        let mut program = Command::new(folder.join(format!("merels{EXE_SUFFIX}")));
        // Its games go to the user's data folder, which these move on all but Windows.
        program.env("HOME", folder.join("home")).env_remove("XDG_DATA_HOME");
        program.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    };
    let mut first = start()?;
    let tried = timeout(PATIENCE, async {
        while wire.ask("health", None).await.is_err() {
            ensure!(first.try_wait()?.is_none(), "it has ended at once");
            sleep(Duration::from_millis(100)).await;
        }
        play_a_move(wire).await?;
        let mut second = start()?;
        while second.try_wait()?.is_none() {
            sleep(Duration::from_millis(100)).await;
        }
        ensure!(second.wait()?.success(), "a second start has failed");
        // It may end before it has answered.
        let _ = wire.ask("club", Some(&json!({ "command": "quit" }))).await;
        while first.try_wait()?.is_none() {
            sleep(Duration::from_millis(100)).await;
        }
        Ok(())
    })
    .await;
    first.kill()?;
    tried.context("it has not got that far in a minute")??;
    ensure!(first.wait()?.success(), "it has not ended well");
    println!("{archive} starts, plays a move, is found by a second start, and quits.");
    Ok(())
}

async fn play_a_move(wire: Wire) -> Result<()> {
    let opened = wire.ask("games", Some(&json!({}))).await?;
    let path = format!("games/{}/socket", opened["id"].as_str().with_context(|| opened.to_string())?);
    let join = Join { secret: Some("the secret of the first player".into()), ..Join::default() };
    let (mut socket, r#move) = (wire.open(&path, &ClientMessage::Join(join)).await?, "a7".parse()?);
    let action = Action::Move { r#move, thought: None };
    send(&mut socket, &ClientMessage::Command(merels_online::Command { ply: 0, takebacks: 0, action }))
        .await?;
    loop {
        let message = socket.next().await.context("the socket has closed")??.into_data();
        if serde_json::from_slice(&message).is_ok_and(|game: GameState| game.moves == [r#move]) {
            return Ok(());
        }
    }
}
