//! A rule set, spelled out.

use merels_rules::{Preset, RuleOption, Rules};
use serde::Serialize;
use ts_rs::TS;

/// A rule set with each of its options, for the page to show and to change.
#[derive(Serialize, TS)]
pub struct Rulebook {
    /// The preset and its changes. Append `,name=value` to change an option.
    pub text: Rules,
    pub preset: Preset,
    pub options: Vec<Setting>,
}

/// One option's value.
#[derive(Serialize, TS)]
pub struct Setting {
    pub name: &'static str,
    pub value: &'static str,
    pub values: Vec<&'static str>,
    /// Whether the value is not the preset's.
    pub changed: bool,
}

/// Every preset, unchanged.
pub fn presets() -> Vec<Rulebook> {
    Preset::ALL.map(|preset| preset.rules().into()).into()
}

impl From<Rules> for Rulebook {
    fn from(rules: Rules) -> Rulebook {
        let setting = |option: &RuleOption| Setting {
            name: option.name,
            value: option.value(&rules),
            values: option.values.to_vec(),
            changed: option.value(&rules) != option.value(&rules.preset.rules()),
        };
        Rulebook { text: rules, preset: rules.preset, options: RuleOption::ALL.iter().map(setting).collect() }
    }
}
