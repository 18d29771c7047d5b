//! A search in the background, and what it prints.

use std::{
    io::{self, Write},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
    time::Instant,
};

use anyhow::Result;
use merels_engine::{Analysis, Engine, Knowledge, Limits, Search, Worth};
use merels_rules::{Game, Move};
use merels_tables::{Error, MoveValue};

use super::{go::Go, settings::Settings};

/// Prints a line. If nobody listens any more, the end of the input follows and ends the program.
pub fn say(text: &str) {
    let _ = writeln!(io::stdout().lock(), "{text}");
}

pub struct Thinking {
    thread: JoinHandle<()>,
    stop: Arc<AtomicBool>,
    infinite: bool,
}

impl Thinking {
    pub fn start(game: Game, mut go: Go, settings: Settings) -> Result<Thinking> {
        let (started, stop, infinite) = (Instant::now(), Arc::new(AtomicBool::new(false)), go.infinite);
        let mut values = match settings.solved.as_ref().map(|tables| tables.moves(game.position())) {
            None | Some(Err(Error::OutOfScope(_))) => Vec::new(),
            Some(values) => values?,
        };
        values.retain(|valued| go.moves.contains(&valued.mv));
        // The search only chooses among the moves that the tables rank as high as the last line asked for.
        if let Some(last) = values.get(settings.lines - 1) {
            go.moves =
                values.iter().filter(|valued| valued.value >= last.value).map(|valued| valued.mv).collect();
        }
        let job = Job { game, go, values, settings, started, stop: stop.clone() };
        Ok(Thinking { thread: thread::spawn(move || job.answer()), stop, infinite })
    }

    /// Makes the search answer now.
    pub fn stop(&self) {
        self.stop.store(true, Relaxed);
        self.thread.thread().unpark();
    }

    /// Waits for the answer. A search with no limit is stopped.
    pub fn finish(self) {
        if self.infinite {
            self.stop();
        }
        self.thread.join().expect("the search does not panic");
    }
}

struct Job {
    game: Game,
    go: Go,
    /// What the solved tables say of the moves, if anything.
    values: Vec<MoveValue>,
    settings: Settings,
    started: Instant,
    stop: Arc<AtomicBool>,
}

impl Job {
    fn answer(&self) {
        let best = match self.settings.level {
            Some(level) => Engine::new(Knowledge::embedded()).stopping(&|| self.is_over()).choose(
                &self.game,
                level,
                self.settings.seed,
            ),
            None => self.search_together(),
        };
        while self.go.infinite && !self.stop.load(Relaxed) {
            thread::park();
        }
        say(&best.map_or("bestmove (none)".to_owned(), |mv| format!("bestmove {mv}")));
    }

    fn is_over(&self) -> bool {
        self.stop.load(Relaxed) || self.go.time.is_some_and(|time| self.started.elapsed() >= time)
    }

    /// Every thread searches all the moves. The others help the first through the table that they share.
    fn search_together(&self) -> Option<Move> {
        let done = AtomicBool::new(false);
        let nodes = self.go.limits.nodes / self.settings.threads as u64;
        let limits = Limits { nodes, lines: self.settings.lines, ..self.go.limits };
        self.settings.table.age();
        thread::scope(|scope| {
            let help = || {
                let stop = || done.load(Relaxed);
                let mut search = self.search(&stop);
                search.depth_first();
                search.run(limits, &mut |_| {}).nodes
            };
            let others: Vec<_> = (1..self.settings.threads).map(|_| scope.spawn(help)).collect();
            let mut analysis =
                self.search(&|| self.is_over()).run(limits, &mut |analysis| self.report(analysis));
            done.store(true, Relaxed);
            analysis.nodes += others.into_iter().flat_map(|other| other.join()).sum::<u64>();
            self.report(&analysis);
            analysis.best()
        })
    }

    fn search<'a>(&'a self, stop: &'a dyn Fn() -> bool) -> Search<'a> {
        let mut search = Search::new(Knowledge::embedded(), &self.settings.table, &self.game, stop);
        search.avoid_repeats();
        search.only(&self.go.moves);
        search.know(|mv| {
            self.values.iter().find(|valued| valued.mv == mv).map(|valued| valued.value.outcome())
        });
        search
    }

    fn report(&self, &Analysis { ref lines, depth, nodes }: &Analysis) {
        let elapsed = self.started.elapsed();
        let (time, nps) = (elapsed.as_millis(), (nodes as f64 / elapsed.as_secs_f64()) as u64);
        for (line, number) in lines.iter().zip(1..) {
            let score = match line.worth {
                Worth::Win { plies } => format!("mate {}", plies.div_ceil(2)),
                Worth::Loss { plies } => format!("mate -{}", plies.div_ceil(2)),
                Worth::Solved(_) | Worth::Estimated(_) => format!("cp {}", line.score),
            };
            let chances = line.worth.chances();
            let moves: Vec<String> = line.moves.iter().map(Move::to_string).collect();
            say(&format!(
                "info depth {depth} multipv {number} score {score} wdl {} {} {} nodes {nodes} nps {nps} time {time} pv {}",
                chances.win,
                chances.draw,
                chances.loss,
                moves.join(" ")
            ));
        }
    }
}
