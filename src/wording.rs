//! The coach's sentences, from the page's English catalogue, so that both say the same.

use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use merels_api::Sentence;

static CATALOGUE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let source = include_str!("../web/src/locales/en.ftl").to_owned();
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("English has a code")]);
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(FluentResource::try_new(source).expect("the catalogue is sound"));
    bundle
});

/// A sentence in the words of Morris, which the command line uses under all rules.
pub fn say(Sentence { id, args }: &Sentence) -> Result<String> {
    let (name, attribute) = id.split_once('.').map_or((&id[..], None), |(name, part)| (name, Some(part)));
    let pattern = CATALOGUE.get_message(name).and_then(|message| match attribute {
        Some(attribute) => message.get_attribute(attribute).map(|attribute| attribute.value()),
        None => message.value(),
    });
    let mut values = FluentArgs::from_iter([("game", "morris")]);
    for (name, value) in args {
        values.set(name, value.as_u64().map_or_else(|| FluentValue::from(value.as_str()), FluentValue::from));
    }
    let mut errors = Vec::new();
    let pattern = pattern.with_context(|| format!("there is no message called {id}"))?;
    let text = CATALOGUE.format_pattern(pattern, Some(&values), &mut errors).into_owned();
    ensure!(errors.is_empty(), "the message {id} cannot be written: {errors:?}");
    Ok(text)
}

#[cfg(test)]
mod tests {
    use merels_coach::{Fault, Merit};
    use merels_rules::{Move, Point, Reason};

    use super::*;

    #[test]
    fn every_reason_has_its_words() {
        let (point, points, by, count) = (Point::A7, [Point::A7, Point::G1], Move::place(Point::D6), 2);
        let faults = [
            Fault::EndsGame { reason: Reason::Repetition },
            Fault::WrongCapture { taken: point, better: Point::G1 },
            Fault::LetsFly,
            Fault::MissedBlock { point },
            Fault::Unblocked { point },
            Fault::MissedMill { point },
            Fault::DoubleThreat { by, points },
            Fault::Blockade,
            Fault::Swing { points },
            Fault::HemmedIn,
            Fault::LosesPieces { count },
            Fault::AllowsMill { point },
            Fault::OpensIntoBlock { point },
        ];
        let merits = [
            Merit::Wins,
            Merit::Mill { point },
            Merit::DoubleThreat { points },
            Merit::Block { point },
            Merit::Blockade,
            Merit::Combination { by, points },
            Merit::Swing { points },
            Merit::HemsIn,
            Merit::WinsPieces { count },
            Merit::Threat { point },
        ];
        let sentences =
            faults.map(|fault| Sentence::of_fault(fault, Move::place(Point::B2))).into_iter().chain(
                merits
                    .into_iter()
                    .flat_map(|merit| [Sentence::of_merit(merit, by), Sentence::of_better(Some(merit), by)]),
            );
        let said: Vec<String> = sentences.map(|sentence| say(&sentence).unwrap()).collect();
        assert_eq!(said[6], "b2 allows a double threat: d6 threatens mills on both a7 and g1.");
        assert_eq!(said[10], "b2 goes on to lose 2 pieces.");
        assert_eq!(said[16], "Better is d6, which closes a mill on a7.");
    }
}
