//! A search in the background, and what it prints.

use std::{
    cell::Cell,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
    time::Instant,
};

use anyhow::{Context, Result};
use merels_engine::{Analysis, Endings, Engine, Knowledge, Limits, MoverEvaluation, Search};
use merels_rules::{Game, Move};
use merels_tables::{Error, MoveValue};

use super::{go::Go, settings::Settings};

pub struct Thinking {
    thread: JoinHandle<()>,
    signals: Arc<Signals>,
    infinite: bool,
}

/// What a running search is told.
#[derive(Default)]
struct Signals {
    stop: AtomicBool,
    /// When its own time began: at once, or at `ponderhit`.
    clock_started: OnceLock<Instant>,
}

impl Signals {
    fn is_pondering(&self) -> bool {
        self.clock_started.get().is_none()
    }
}

impl Thinking {
    pub fn start(game: Game, mut go: Go, settings: Settings) -> Result<Thinking> {
        let (started, signals, infinite) = (Instant::now(), Arc::new(Signals::default()), go.infinite);
        if !go.ponder {
            signals.clock_started.get_or_init(|| started);
        }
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
        let job = Job { game, go, values, settings, started, signals: signals.clone() };
        let thread = thread::Builder::new().spawn(move || job.answer()).context("cannot start a search")?;
        Ok(Thinking { thread, signals, infinite })
    }

    /// Makes the search answer now.
    pub fn stop(&self) {
        self.signals.stop.store(true, Relaxed);
        self.thread.thread().unpark();
    }

    /// Makes a search that ponders go on as an ordinary one, whose time starts now.
    pub fn ponder_hit(&self) {
        self.signals.clock_started.get_or_init(Instant::now);
        self.thread.thread().unpark();
    }

    /// Waits for the answer. A search that ponders or has no limit is stopped.
    pub fn finish(self) {
        if self.infinite || self.signals.is_pondering() {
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
    signals: Arc<Signals>,
}

impl Job {
    fn answer(&self) {
        // A spare core solves the endings before a search has to wait for them.
        let (rules, position) = (*self.game.rules(), self.game.position());
        if self.settings.opponent().is_none() && Endings::are_within(position, 3) {
            _ = thread::Builder::new().spawn(move || Endings::of(&rules));
        }
        let line = match self.settings.opponent() {
            Some(opponent) => {
                let stop = || self.is_over();
                let engine = Engine::new(Knowledge::embedded()).stopping(&stop);
                engine.choose(&self.game, opponent, self.settings.seed).into_iter().collect()
            }
            None => self.search_together(),
        };
        while (self.go.infinite || self.signals.is_pondering()) && !self.signals.stop.load(Relaxed) {
            thread::park();
        }
        match line[..] {
            [] => println!("bestmove (none)"),
            [best, reply, ..] if self.settings.ponder => println!("bestmove {best} ponder {reply}"),
            [best, ..] => println!("bestmove {best}"),
        }
    }

    fn is_over(&self) -> bool {
        let clock = self.go.time.zip(self.signals.clock_started.get());
        self.signals.stop.load(Relaxed) || clock.is_some_and(|(time, started)| started.elapsed() >= time)
    }

    /// Whether the best line is a win as short as `go mate` asked for.
    fn finds_mate(&self, analysis: &Analysis) -> bool {
        let Some(MoverEvaluation::Win { plies }) = analysis.lines.first().map(|line| line.evaluation) else {
            return false;
        };
        self.go.mate.is_some_and(|moves| plies.div_ceil(2) <= moves)
    }

    /// The best line. Every thread searches all the moves, and the others help the first through the table that
    /// they share; those that the system refuses are done without.
    fn search_together(&self) -> Vec<Move> {
        let (done, mate_found) = (AtomicBool::new(false), Cell::new(false));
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
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, help).ok();
            let others: Vec<_> = (1..self.settings.threads).map_while(spawn).collect();
            let mut analysis =
                self.search(&|| self.is_over() || mate_found.get()).run(limits, &mut |analysis| {
                    self.report(analysis);
                    mate_found.set(self.finds_mate(analysis));
                });
            done.store(true, Relaxed);
            analysis.nodes += others.into_iter().flat_map(|other| other.join()).sum::<u64>();
            self.report(&analysis);
            analysis.lines.into_iter().next().map(|line| line.moves).unwrap_or_default()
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
            let score = match line.evaluation {
                MoverEvaluation::Win { plies } => format!("mate {}", plies.div_ceil(2)),
                MoverEvaluation::Loss { plies } => format!("mate -{}", plies.div_ceil(2)),
                MoverEvaluation::Solved(_) | MoverEvaluation::Estimated(_) => format!("cp {}", line.score),
            };
            let chances = line.evaluation.chances();
            let moves: Vec<String> = line.moves.iter().map(Move::to_string).collect();
            println!(
                "info depth {depth} multipv {number} score {score} wdl {} {} {} nodes {nodes} nps {nps} time {time} pv {}",
                chances.win,
                chances.draw,
                chances.loss,
                moves.join(" ")
            );
        }
    }
}
