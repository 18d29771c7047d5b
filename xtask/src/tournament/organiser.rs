//! The organiser, who plays no game and types the results of the real boards.

use std::{collections::HashMap, time::Duration};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use merels_club::TournamentView;
use merels_online::Verdict;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use crate::wire::Wire;

const KEY: &str = "the key of the organiser";

/// The results that have been typed, by round and board.
pub type Typed = HashMap<(usize, usize), Verdict>;

pub struct Organiser {
    pub id: String,
    pub typed: Typed,
    wire: Wire,
}

/// Posts a request with a key, and fails if it is refused.
pub async fn post(wire: Wire, path: &str, key: &str, mut body: Value) -> Result<Value> {
    body["key"] = key.into();
    let answer = wire.ask(path, Some(&body)).await?;
    ensure!(answer["error"].is_null(), "{body} was refused: {answer}");
    Ok(answer)
}

impl Organiser {
    pub async fn create(ports: &'static [u16], settings: Value) -> Result<Organiser> {
        // Another process may show a command a moment after this one has answered it.
        let wire = Wire::new(0, ports).via(0);
        let id = post(wire, "tournaments", KEY, settings).await?["id"].as_str().context("no id")?.to_owned();
        Ok(Organiser { id, typed: Typed::new(), wire })
    }

    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        let answer = self.wire.ask(path, None).await?;
        T::deserialize(&answer).with_context(|| format!("{path} gave {answer}"))
    }

    pub async fn view(&self) -> Result<TournamentView> {
        self.get(&format!("tournaments/{}", self.id)).await
    }

    async fn give(&self, command: Value) -> Result<()> {
        post(self.wire, &format!("tournaments/{}", self.id), KEY, command).await.map(drop)
    }

    pub async fn add(&self, count: u32) -> Result<()> {
        let names: Vec<String> = (0..count).map(|number| format!("Board player {number}")).collect();
        self.give(json!({ "do": "add", "names": names })).await
    }

    pub async fn start(&self, round: usize) -> Result<()> {
        self.give(json!({ "do": "start", "round": round })).await
    }

    async fn type_result(&mut self, round: usize, board: usize, rng: &mut Rng) -> Result<()> {
        let result =
            [Verdict::White, Verdict::White, Verdict::Black, Verdict::Black, Verdict::Draw][rng.usize(..5)];
        self.typed.insert((round, board), result);
        self.give(json!({ "do": "result", "round": round, "board": board, "result": result })).await
    }

    /// Types the results of the real boards, and waits for the others.
    pub async fn finish_round(
        &mut self,
        round: usize,
        rng: &mut Rng,
        longest: Duration,
    ) -> Result<TournamentView> {
        let began = Instant::now();
        loop {
            let view = self.view().await?;
            let boards = view.rounds[round - 1].boards.iter().zip(1..);
            let open: Vec<_> = boards.filter(|(board, _)| board.result.is_none()).collect();
            if open.is_empty() {
                return Ok(view);
            }
            ensure!(began.elapsed() < longest, "round {round} does not end: {open:?}");
            for (_, number) in open.into_iter().filter(|(board, _)| board.real) {
                self.type_result(round, number, rng).await?;
            }
            sleep(Duration::from_millis(200)).await;
        }
    }

    /// Changes a result of this round or an earlier one.
    pub async fn correct(&mut self, round: usize, rng: &mut Rng) -> Result<()> {
        self.type_result(rng.usize(1..=round), rng.usize(1..=5), rng).await
    }
}
