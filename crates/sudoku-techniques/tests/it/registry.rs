//! What the registry promises.

use sudoku_core::proof::Checker;
use sudoku_techniques::{Level, Technique, TechniqueSet};

use crate::samples::*;

/// Levels and seeds rest on these lists and on their order, so this snapshot must never change.
#[test]
fn the_levels_keep_their_techniques() {
    let rows = TechniqueSet::up_to(Level::Master).iter().map(|it| format!("{} {it}\n", it.level()));
    insta::assert_snapshot!(rows.collect::<String>());
}

#[test]
fn levels_rise_with_priority_and_names_read_back() {
    assert!(Technique::all().map(Technique::level).is_sorted());
    for technique in Technique::all() {
        assert_eq!((named(technique.name()), named(technique.title())), (technique, technique));
    }
}

#[test]
fn every_example_holds_and_bears_its_name() {
    for technique in Technique::all() {
        let example = technique.example();
        assert_eq!(example.step.technique, technique.name());
        assert_eq!(Checker::new(&example.position).unwrap().apply(&example.step), Ok(()));
    }
}

/// The explainer skips a special case once its general technique has found nothing.
#[test]
fn a_technique_also_finds_its_special_cases() {
    assert!(named("x-chain").special_cases().contains(named("skyscraper")));
    for general in Technique::all() {
        for special in general.special_cases().iter() {
            for position in positions_for(special) {
                let found = steps(alone(general).hint(&position).unwrap());
                assert!(!found.is_empty(), "{general} misses {special} in {position:?}");
            }
        }
    }
}

#[test]
fn techniques_are_known_by_the_names_that_people_use() {
    for (spelling, name) in [
        ("Y Wing", "xy-wing"),
        ("pointing pairs", "pointing"),
        ("box-line", "claiming"),
        ("Box/Line Reduction", "claiming"),
        ("SK loop", "sk-loop"),
        ("Multi Fish", "msls"),
        ("exocet", "junior-exocet"),
        ("Thor’s Hammer", "tridagon"),
        ("BUG+1", "bug-plus-one"),
        ("simple_colouring", "simple-coloring"),
    ] {
        assert_eq!(named(spelling).name(), name);
    }
    for technique in Technique::all() {
        for alias in technique.aliases() {
            assert!(alias.parse::<TechniqueSet>().unwrap().contains(technique), "{alias}");
        }
    }
}

#[test]
fn a_wrong_name_is_answered_with_the_nearest() {
    let error = |name: &str| name.parse::<Technique>().unwrap_err().to_string();
    assert!(error("locked-candidates").ends_with("choose pointing or claiming"));
    assert!(error("skyscrapper").ends_with("did you mean skyscraper?"));
    assert!(error("x-wnig").ends_with("did you mean x-wing?"));
    assert!(error("pionting pair").ends_with("did you mean pointing pair (pointing)?"));
    for far in ["", "s", "banana", &"x".repeat(100_000)] {
        assert!(error(far).ends_with("such as x-wing"), "{}", error(far));
    }
}
