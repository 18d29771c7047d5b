//! Move text to a tree of legal moves.

use merels_rules::{Illegal, Move, Position, Preset, Rules};

use crate::{
    BadRecord, MOST_NESTING, NodeId, Problem, Record, Tree,
    error::At,
    header::{Header, Start},
    join::{Item, MoveText},
    words::Token,
};

/// The record that one game's tokens give.
pub fn record(mut tokens: Vec<At<Token>>, chosen: Option<Rules>) -> Result<Record, Box<BadRecord>> {
    let bad = |fault: At<Problem>, legal_part| {
        Box::new(BadRecord { line: fault.line, problem: fault.what, legal_part })
    };
    let header = Header::take(&mut tokens);
    let named = header.rules(chosen).map_err(|fault| bad(fault, None))?;
    let start = header.start().map_err(|fault| bad(fault, None))?;
    let step = start.as_ref().and_then(|start| Some(At { line: start.line, what: start.what.step? }));
    let text = MoveText::join(tokens, step);

    let likely = if text.numbered { Preset::Nine } else { Preset::Twelve };
    let attempt = |rules| Replay::run(rules, start.as_ref(), &text.items);
    let mut replay = attempt(named.unwrap_or(likely.rules())).map_err(|fault| bad(fault, None))?;
    if named.is_none()
        && replay.fault.is_some()
        && let Ok(nine) = attempt(Preset::Nine.rules())
        && (nine.fault.is_none() || nine.record.tree.nodes().len() > replay.record.tree.nodes().len())
    {
        replay = nine;
    }
    let result = text.result.or(header.result());
    let record = Record { result, rules_assumed: named.is_none(), tags: header.into_kept(), ..replay.record };
    match replay.fault {
        None => Ok(record),
        Some(fault) => Err(bad(fault, Some(Record { result: None, ..record }))),
    }
}

/// The main line or a variation, as far as it has been read.
#[derive(Default)]
struct Line {
    opened_on: usize,
    /// The move that its next move follows.
    after: Option<NodeId>,
    /// Its own last move.
    last: Option<NodeId>,
    /// Comments that came before its first move.
    intro: String,
    /// The fault of a last move that lacks its capture, which counts only if the line goes on.
    owed: Option<At<Problem>>,
    /// Whether a fault has ended it.
    broken: bool,
    /// Whether its bracket opened before the game's first move, so that it can hold only text.
    too_early: bool,
}

struct Replay {
    record: Record,
    line: Line,
    outer: Vec<Line>,
    /// The first fault.
    fault: Option<At<Problem>>,
}

impl Replay {
    fn run(rules: Rules, start: Option<&At<Start>>, items: &[At<Item>]) -> Result<Replay, At<Problem>> {
        let start = start.map_or(Ok(Position::start(&rules)), |At { line, what: start }| {
            start
                .setup
                .validate(&rules)
                .map_err(|impossible| At { line: *line, what: Problem::Impossible { impossible } })
        })?;
        let record = Record::new(Tree::new(rules, start));
        let mut replay = Replay { record, line: Line::default(), outer: Vec::new(), fault: None };
        for item in items {
            if replay.outer.len() > MOST_NESTING {
                break;
            }
            replay.take(item);
        }
        if !replay.outer.is_empty() {
            let what =
                if replay.outer.len() > MOST_NESTING { Problem::TooDeep } else { Problem::OpenVariation };
            replay.fail(At { line: replay.line.opened_on, what });
        }
        Ok(replay)
    }

    fn take(&mut self, &At { line, what: ref item }: &At<Item>) {
        match item {
            Item::Open => self.open(line),
            Item::Close => self.close(line),
            _ if self.line.broken => {}
            Item::Move(played) if self.line.too_early => self.comment(&played.to_string()),
            Item::Move(played) => self.play(line, *played),
            Item::Comment(text) => self.comment(text),
            Item::Mark(mark) => {
                if let Some(last) = self.line.last.filter(|_| self.line.owed.is_none()) {
                    self.record.tree.notes_mut(last).marks.push(*mark);
                }
            }
            Item::Bad(problem) => self.fail(At { line, what: Problem::clone(problem) }),
        }
    }

    fn play(&mut self, line: usize, played: Move) {
        if let Some(owed) = self.line.owed.take() {
            self.record.unfinished.take_if(|_| self.outer.is_empty());
            return self.fail(owed);
        }
        match self.record.tree.add(self.line.after, played) {
            Ok(id) => {
                self.record.tree.notes_mut(id).intro = std::mem::take(&mut self.line.intro);
                (self.line.after, self.line.last) = (Some(id), Some(id));
            }
            Err(what @ Problem::Illegal { illegal: Illegal::MustCapture, .. }) => {
                self.line.owed = Some(At { line, what });
                if self.outer.is_empty() {
                    self.record.unfinished = Some(played);
                }
            }
            Err(what) => self.fail(At { line, what }),
        }
    }

    fn comment(&mut self, text: &str) {
        let comment = match self.line.last {
            Some(last) => &mut self.record.tree.notes_mut(last).comment,
            None if self.outer.is_empty() => &mut self.record.comment,
            None => &mut self.line.intro,
        };
        for word in text.split_whitespace() {
            comment.extend([if comment.is_empty() { "" } else { " " }, word]);
        }
    }

    /// Opens an alternative to the last move. One to a move that is not in the tree is passed over.
    fn open(&mut self, opened_on: usize) {
        let after = self.line.last.map_or(self.line.after, |last| self.record.tree.nodes()[last.0].parent);
        let broken = self.line.broken || self.line.owed.is_some();
        let too_early = self.line.too_early || self.line.last.is_none() && self.outer.is_empty();
        let inner = Line { opened_on, after, broken, too_early, ..Line::default() };
        self.outer.push(std::mem::replace(&mut self.line, inner));
    }

    /// Closes a variation. Brackets with no move in them hold a comment.
    fn close(&mut self, line: usize) {
        let Some(outer) = self.outer.pop() else {
            return self.fail(At { line, what: Problem::StrayBracket });
        };
        let inner = std::mem::replace(&mut self.line, outer);
        self.comment(&inner.intro);
    }

    fn fail(&mut self, fault: At<Problem>) {
        self.line.broken = true;
        self.fault.get_or_insert(fault);
    }
}
