//! `cargo xtask tournament`: a whole Swiss through the protocol, with drop-outs and a server that is killed.

mod audit;
mod entrant;
mod glicko;
mod organiser;

use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Args;
use fastrand::Rng;
use merels_club::Status;
use serde_json::json;
use tokio::{
    task::JoinSet,
    time::{Instant, sleep},
};

use self::{
    audit::Audit,
    entrant::{Entrant, Sightings},
    organiser::Organiser,
};
use crate::server::{Hosting, Server};

const KILLS_A_ROUND: u32 = 2;
/// The seconds for a first move. Each round with someone missing takes this long.
const PATIENCE: u32 = 4;
const LONGEST_ROUND: Duration = Duration::from_mins(3);
const LONGEST_PAIRING: Duration = Duration::from_secs(2);

/// Play a rated Swiss against a real server, with drop-outs and kills, and check its pairings, standings and ratings
#[derive(Args)]
pub struct Swiss {
    /// Entrants with phones. A few more play on real boards
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(30..=990))]
    players: u32,
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u32).range(1..=11))]
    rounds: u32,
    /// Entrants of a second Swiss, all on real boards, whose pairings are timed; 0 leaves it out
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(..=1000))]
    timed: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    hosting: Hosting,
}

impl Swiss {
    #[tokio::main(flavor = "current_thread")]
    pub async fn run(self) -> Result<()> {
        rlimit::increase_nofile_limit(u64::MAX)?;
        let (mut server, mut rng) = (self.hosting.start("tournament")?, Rng::with_seed(self.seed));
        self.play(&mut server, &mut rng).await?;
        if self.timed > 0 {
            self.time_pairings(&server, &mut rng).await?;
        }
        Ok(())
    }

    async fn play(&self, server: &mut Server, rng: &mut Rng) -> Result<()> {
        let time = json!({ "minutes": 5, "increment": 2 });
        let settings = json!({ "name": "Online", "rounds": self.rounds, "time": time, "rated": true, "patience": PATIENCE });
        let mut organiser = Organiser::create(server.ports, settings).await?;
        organiser.add(3).await?;
        let (sightings, mut audit, ports) = (Sightings::default(), Audit::default(), server.ports);
        let (mut coming, mut present) =
            ((0..self.players).map(|number| Entrant::new(number, ports)), Vec::new());
        let (mut phones, mut entering) = (JoinSet::new(), self.players - self.rounds);
        for round in 1..=self.rounds as usize {
            for entrant in coming.by_ref().take(entering as usize) {
                entrant.enter(&organiser.id).await?;
                present.push((entrant.clone(), phones.spawn(entrant.attend(sightings.clone(), rng.fork()))));
            }
            entering = 1 + u32::from(round == 1);
            let (leaver, _) = &present[rng.usize(..present.len())];
            leaver.give(&organiser.id, "withdraw").await?;
            present.swap_remove(rng.usize(..present.len())).1.abort();
            let standings = organiser.view().await?.standings;
            let due = standings
                .iter()
                .filter(|line| line.status == Status::Playing)
                .map(|line| line.entrant)
                .collect();
            organiser.start(round).await?;
            for _ in 0..KILLS_A_ROUND {
                sleep(Duration::from_millis(rng.u64(50..1500))).await;
                server.kill_and_restart().await?;
            }
            let view = organiser.finish_round(round, rng, LONGEST_ROUND).await?;
            audit.pairing(&view, &due)?;
            audit.results(&organiser, &view, &sightings).await?;
            organiser.correct(round, rng).await?;
            audit::standings(&organiser.view().await?, &organiser.typed)?;
            println!("Round {round}: {} boards", view.rounds[round - 1].boards.len());
        }
        ensure!(organiser.view().await?.over, "the tournament has not ended");
        let rated = audit.ratings(&organiser).await?;
        let (Audit { played, forfeited, .. }, kills) = (audit, KILLS_A_ROUND * self.rounds);
        ensure!(played > forfeited, "only {played} games were played, and {forfeited} forfeited");
        println!(
            "{played} games, {forfeited} forfeits and {kills} kills. Pairings, standings and {rated} ratings are right."
        );
        Ok(())
    }

    async fn time_pairings(&self, server: &Server, rng: &mut Rng) -> Result<()> {
        let mut organiser =
            Organiser::create(server.ports, json!({ "name": "Boards", "rounds": self.rounds })).await?;
        organiser.add(self.timed).await?;
        let (mut audit, mut longest) = (Audit::default(), Duration::ZERO);
        for round in 1..=self.rounds as usize {
            let began = Instant::now();
            organiser.start(round).await?;
            longest = longest.max(began.elapsed());
            let view = organiser.finish_round(round, rng, LONGEST_ROUND).await?;
            audit.pairing(&view, &(0..self.timed as usize).collect())?;
            audit::standings(&view, &organiser.typed)?;
        }
        println!("The slowest pairing of {} players took {longest:.0?}, from request to answer.", self.timed);
        ensure!(longest < LONGEST_PAIRING, "that is more than {LONGEST_PAIRING:?}");
        Ok(())
    }
}
