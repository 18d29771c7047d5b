//! Sentences as codes with fields. The page and the command line both look them up in the catalogue of messages.

use merels_coach::{Fault, Merit};
use merels_rules::Move;
use serde::Serialize;
use serde_json::{Map, Value, json};
use ts_rs::TS;

/// A message of the catalogue, and the values of its variables.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Sentence {
    /// `name` or `name.attribute`.
    pub id: String,
    #[ts(type = "Record<string, string | number>")]
    pub args: Map<String, Value>,
}

impl Sentence {
    pub(crate) fn new(id: &str) -> Sentence {
        Sentence { id: id.to_owned(), args: Map::new() }
    }

    pub(crate) fn with(mut self, name: &str, value: impl Serialize) -> Sentence {
        self.args.insert(name.to_owned(), json!(value));
        self
    }

    /// Why the move `made` is bad.
    pub fn of_fault(fault: Fault, made: Move) -> Sentence {
        Sentence::of_reason("fault", fault).with("move", made)
    }

    /// The kind of the fault or merit that it tells.
    pub(crate) fn kind(&self) -> String {
        self.id.split_once('-').map_or("", |(_, kind)| kind).to_owned()
    }

    /// Why the move `made` is good.
    pub fn of_merit(merit: Merit, made: Move) -> Sentence {
        Sentence::of_reason("merit", merit).with("move", made)
    }

    /// That the move `better` should have been played, and why if that is known.
    pub fn of_better(merit: Option<Merit>, better: Move) -> Sentence {
        let because = merit.map(|merit| Sentence::of_merit(merit, better));
        let because = because.map(|Sentence { id, args }| Sentence { id: id + ".better", args });
        because.unwrap_or_else(|| Sentence::new("better").with("move", better))
    }

    /// The play that answers a bad move, unless there is none.
    pub(crate) fn of_answer(moves: &[Move]) -> Option<Sentence> {
        let written: Vec<String> = moves.iter().map(Move::to_string).collect();
        let sentence = Sentence::new("answer").with("moves", written.join(", ")).with("count", moves.len());
        (!moves.is_empty()).then_some(sentence)
    }

    /// A reason's kind names its message, and its fields are the variables.
    fn of_reason(tag: &str, reason: impl Serialize) -> Sentence {
        let mut args = json!(reason).as_object().cloned().unwrap_or_default();
        let kind = args.remove(tag).unwrap_or_default();
        if let Some(Value::Array(points)) = args.remove("points") {
            args.extend(["first", "second"].map(String::from).into_iter().zip(points));
        }
        Sentence { id: format!("{tag}-{}", kind.as_str().unwrap_or_default()), args }
    }
}
