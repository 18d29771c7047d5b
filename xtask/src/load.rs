//! `cargo xtask load`: many online games on loopback, and a server that is killed under them.

mod crowd;
mod pair;

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use anyhow::{Result, ensure};
use clap::Args;
use tokio::{
    task::JoinSet,
    time::{Instant, sleep},
};

use self::pair::{Pair, Tally};
use crate::server::{Hosting, Server};

const PACE: Duration = Duration::from_secs(2);
const GAMES_UNDER_KILLS: u32 = 250;
const PACE_UNDER_KILLS: Duration = Duration::from_millis(50);
/// Open files that a process needs besides its sockets.
const SPARE_FILES: u64 = 32;

/// Time many online games on this machine, then kill the server under load and look for lost moves (Linux)
#[derive(Args)]
pub struct Load {
    /// Live games, each with two connections and a move every two seconds
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(..=15_000))]
    games: u32,
    /// People who look at the lobby meanwhile. With any, the games are rated, so that it shows them
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=25_000))]
    lobby: u32,
    /// How long to time them
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u64).range(2..=600))]
    seconds: u64,
    /// How often to kill the server afterwards
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(..=1000))]
    kills: u32,
    #[command(flatten)]
    hosting: Hosting,
}

impl Load {
    #[tokio::main(flavor = "current_thread")]
    pub async fn run(self) -> Result<()> {
        let files = rlimit::increase_nofile_limit(u64::MAX)?;
        let spare = files.saturating_sub(SPARE_FILES + u64::from(self.lobby));
        let games = self.games.min(u32::try_from(spare / 2).unwrap_or(u32::MAX));
        if games < self.games {
            println!("A process here may open {files} files, which allows {games} games.");
        }
        let mut server = self.hosting.start("load")?;
        if games > 0 {
            time(&server, games, self.lobby, Duration::from_secs(self.seconds)).await?;
        }
        if self.kills > 0 {
            kill(&mut server, self.kills).await?;
        }
        Ok(())
    }
}

async fn connect(server: &Server, games: u32, rated: bool) -> Result<Vec<Pair>> {
    let (mut pairs, mut connecting) = (Vec::new(), JoinSet::new());
    for number in 0..games {
        let mut pair = Pair::new(number, server.ports, rated);
        connecting.spawn(async move { pair.connect().await.map(|()| pair) });
        while connecting.len() >= if number + 1 < games { 64 } else { 1 } {
            pairs.extend(connecting.join_next().await.transpose()?.transpose()?);
        }
    }
    Ok(pairs)
}

fn play(pairs: Vec<Pair>, pace: Duration, tally: &Arc<Tally>) -> JoinSet<Result<Vec<Duration>>> {
    let start = Instant::now();
    pairs
        .into_iter()
        .map(|pair| pair.play(start + pace.mul_f64(fastrand::f64()), pace, tally.clone()))
        .collect()
}

async fn finish(playing: JoinSet<Result<Vec<Duration>>>, tally: &Tally) -> Result<Vec<Duration>> {
    tally.stop.store(true, Relaxed);
    Ok(playing.join_all().await.into_iter().collect::<Result<Vec<_>>>()?.concat())
}

async fn time(server: &Server, games: u32, people: u32, length: Duration) -> Result<()> {
    let (tally, mut crowd) = (Arc::default(), crowd::gather(people, server.ports).await?);
    let playing = play(connect(server, games, people > 0).await?, PACE, &tally);
    sleep(length).await;
    let mut delays = finish(playing, &tally).await?;
    ensure!(crowd.try_join_next().is_none(), "someone in the lobby lost their connection");
    delays.sort();
    let at = |share: f64| delays[((delays.len() - 1) as f64 * share) as usize];
    println!(
        "{games} games and {people} people in the lobby, for {length:?}: {} moves, {} connections lost",
        delays.len(),
        tally.drops.load(Relaxed)
    );
    println!(
        "From due to the opponent: median {:.1?}, 99% {:.1?}, longest {:.1?}",
        at(0.5),
        at(0.99),
        at(1.0)
    );
    println!("The server's peak memory: {}", server.peak_memory()?);
    Ok(())
}

async fn kill(server: &mut Server, kills: u32) -> Result<()> {
    let tally = Arc::<Tally>::default();
    let playing = play(connect(server, GAMES_UNDER_KILLS, false).await?, PACE_UNDER_KILLS, &tally);
    for _ in 0..kills {
        sleep(Duration::from_millis(fastrand::u64(250..500))).await;
        server.kill_and_restart().await?;
    }
    let (moves, lost) = (finish(playing, &tally).await?.len(), tally.lost.load(Relaxed));
    println!(
        "{kills} kills under {GAMES_UNDER_KILLS} fast games: {moves} moves acknowledged, {lost} games lost any"
    );
    println!("The slowest pair was back after {} ms", tally.longest_gap.load(Relaxed));
    ensure!(lost == 0, "acknowledged moves were lost");
    Ok(())
}
