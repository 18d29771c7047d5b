//! What a review says of a mistake, and how that goes into a record.

use merels_coach::{Change, Judgement, Mistake};
use merels_records::{Mark, NodeId, Problem, Record};
use merels_rules::Move;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Sentence;

/// The mark and the words that a mistake earns.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Remark {
    /// `??` if it loses, and `?` if it only gives up a win.
    pub mark: Mark,
    /// Whether the evaluations before and after it are both proved.
    pub is_proved: bool,
    /// How it changed the outcome.
    pub verdict: Sentence,
    /// What was wrong with it, if that is plain.
    pub fault: Option<Sentence>,
    /// Why the better move is good, if that is plain.
    pub merit: Option<Sentence>,
    /// The fault, the play that shows it, and what was better.
    pub explanation: Vec<Sentence>,
}

impl Remark {
    /// `None` unless the move was a mistake.
    pub fn on(judgement: &Judgement) -> Option<Remark> {
        let Mistake { change, punishment, fault, better, merit } = judgement.mistake.as_ref()?;
        let is_proved = judgement.played.evaluation.is_proved() && judgement.best.evaluation.is_proved();
        let fault = fault.map(Sentence::of_fault);
        let answer = Sentence::of_answer(punishment).filter(|_| fault.is_some() && punishment.len() > 1);
        let explanation = [fault.clone(), answer, Some(Sentence::of_better(*merit, *better.first()?))];
        Some(Remark {
            mark: if *change == Change::WinToDraw { Mark::MISTAKE } else { Mark::BLUNDER },
            is_proved,
            verdict: Sentence::new(if is_proved { "verdict" } else { "verdict.estimated" })
                .with("change", change),
            fault,
            merit: merit.map(|merit| Sentence::of_merit(merit, better[0])),
            explanation: explanation.into_iter().flatten().collect(),
        })
    }
}

/// A remark in words, for the move after `ply` others of the main line.
#[derive(Deserialize, TS)]
pub struct Annotation {
    pub ply: usize,
    pub mark: Mark,
    pub comment: String,
    pub better: Vec<Move>,
}

/// Gives each mistake its mark, its comment and the better line, and keeps the notes that the record has.
pub fn annotate(record: &mut Record, annotations: Vec<Annotation>) -> Result<(), Problem> {
    let main_line: Vec<(NodeId, Option<NodeId>)> =
        record.tree.main_line().map(|(id, node)| (id, node.parent)).collect();
    for Annotation { ply, mark, comment, better } in annotations {
        let Some(&(id, mut parent)) = main_line.get(ply) else { continue };
        let notes = record.tree.notes_mut(id);
        if notes.comment.contains(&comment) {
            continue;
        }
        notes.comment = format!("{} {comment}", notes.comment);
        if notes.marks.iter().all(|mark| mark.sign().is_none()) {
            notes.marks.insert(0, mark);
        }
        for played in better {
            parent = Some(record.tree.add(parent, played)?);
        }
    }
    Ok(())
}
