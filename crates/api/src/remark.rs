//! What a review says of a move, and how that goes into a record.

use merels_coach::{Change, Explanation, Grade, Graded, Judgement, Mistake};
use merels_records::{Mark, NodeId, Problem, Record};
use merels_rules::Move;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Sentence;

/// The mark and the words that a move earns, with the lines that bear them out.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Remark {
    pub grade: Grade,
    /// The grade as PGN has it.
    pub mark: Mark,
    /// What the move did: to the outcome with perfect play, or to its maker's practical chances.
    pub verdict: Sentence,
    /// The kind of its reason, such as `missed-block`.
    pub why: Option<String>,
    /// That reason.
    pub reason: Option<Sentence>,
    /// The play after the move that shows it.
    pub shown: Vec<Move>,
    /// That play in words.
    pub answer: Option<Sentence>,
    /// The move to prefer, and the play after it. A great move has none.
    pub better: Vec<Move>,
    /// That the move is to be preferred, and why.
    pub advice: Option<Sentence>,
    /// What that move achieves.
    pub merit: Option<Sentence>,
    /// The reason, the play that shows it, and the advice.
    pub explanation: Vec<Sentence>,
}

impl Remark {
    /// What is said of a move that changed the outcome with perfect play.
    pub fn on_outcome(judgement: &Judgement) -> Option<Remark> {
        let Mistake { change, explanation } = judgement.mistake.as_ref()?;
        let is_proved = judgement.played.evaluation.is_proved() && judgement.best.evaluation.is_proved();
        let verdict =
            Sentence::new(if is_proved { "verdict" } else { "verdict.estimated" }).with("change", change);
        let grade = if *change == Change::WinToDraw { Grade::Mistake } else { Grade::Blunder };
        Remark::on_lapse(grade, verdict, judgement.played.moves[0], explanation)
    }

    /// What is said of the move `played`, if it is marked by practical chances.
    pub fn on_chances(graded: &Graded, played: Move) -> Option<Remark> {
        let verdict = Sentence::new("grade").with("grade", graded.grade);
        let Some(praise) = &graded.praise else {
            return Remark::on_lapse(graded.grade, verdict, played, graded.lapse.as_ref()?);
        };
        let reason = Sentence::of_merit(praise.merit, played);
        Some(Remark {
            grade: graded.grade,
            mark: Mark::GOOD,
            verdict,
            why: Some(reason.kind()),
            shown: praise.line[1..].to_vec(),
            better: Vec::new(),
            answer: None,
            advice: None,
            merit: None,
            explanation: vec![reason.clone()],
            reason: Some(reason),
        })
    }

    fn on_lapse(grade: Grade, verdict: Sentence, played: Move, lapse: &Explanation) -> Option<Remark> {
        let Explanation { punishment, fault, better, merit } = lapse;
        let reason = fault.map(|fault| Sentence::of_fault(fault, played));
        let answer = Sentence::of_answer(punishment);
        let needed = answer.clone().filter(|_| fault.is_some() && punishment.len() > 1);
        let advice = Some(Sentence::of_better(*merit, *better.first()?));
        Some(Remark {
            grade,
            mark: match grade {
                Grade::Blunder => Mark::BLUNDER,
                Grade::Mistake => Mark::MISTAKE,
                _ => Mark::DUBIOUS,
            },
            verdict,
            why: reason.as_ref().map(Sentence::kind),
            shown: punishment.clone(),
            better: better.clone(),
            explanation: [reason.clone(), needed, advice.clone()].into_iter().flatten().collect(),
            merit: merit.map(|merit| Sentence::of_merit(merit, better[0])),
            answer,
            reason,
            advice,
        })
    }
}

/// A remark in words, for the move after `ply` others of the main line.
#[derive(Deserialize, TS)]
pub struct Annotation {
    pub ply: usize,
    /// `None` for a remark that is only a comment.
    pub mark: Option<Mark>,
    pub comment: String,
    pub better: Vec<Move>,
}

/// Gives each move its mark, its comment and the better line, and keeps the notes that the record has.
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
            notes.marks.splice(..0, mark);
        }
        for played in better {
            parent = Some(record.tree.add(parent, played)?);
        }
    }
    Ok(())
}
