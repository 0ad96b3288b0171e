use std::sync::LazyLock;

use sudoku_techniques::{Level, Technique, TechniqueSet};

use crate::dig_board::Basics;

/// A set of techniques, split into what a board can apply and what needs the grader.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TechniqueTier {
    pub techniques: TechniqueSet,
    /// The most that a board may apply while using only these techniques.
    pub basics: Option<Basics>,
    /// What the basics do not cover.
    pub beyond: TechniqueSet,
    /// Whether it may be used only on a puzzle proven proper.
    pub needs_proof: bool,
    /// About the work of one round of the grader on a 9×9 board.
    pub cost: u64,
}

impl TechniqueTier {
    /// The tiers of the levels that have a fixed list, easiest first.
    pub fn of_levels() -> &'static [(Level, Self)] {
        static TIERS: LazyLock<Vec<(Level, TechniqueTier)>> = LazyLock::new(|| {
            let listed = Level::ALL.iter().filter(|&&level| level < Level::Extreme);
            listed.map(|&level| (level, TechniqueTier::new(level.into()))).collect()
        });
        &TIERS
    }

    pub fn new(techniques: TechniqueSet) -> Self {
        let found = techniques.iter().fold(techniques, |all, it| all.union(it.special_cases()));
        let choices = [
            (Basics::Swordfish, TechniqueSet::from(Level::Hard).with(named("swordfish"))),
            (Basics::Quads, Level::Hard.into()),
            (Basics::Pairs, Level::Medium.into()),
            (Basics::Singles, Level::Easy.into()),
            (Basics::HiddenSingles, TechniqueSet::from(Level::Easy).without(named("naked-single"))),
            (Basics::NakedSingles, TechniqueSet::from(Level::Easy).without(named("hidden-single"))),
        ];
        let (basics, covered) =
            choices.into_iter().find(|&(_, it)| found.intersection(it) == it).unzip();
        let covered = covered.unwrap_or_default();
        let highest = techniques.iter().map(|technique| technique.level()).max();
        Self {
            techniques,
            basics,
            beyond: techniques.iter().filter(|&it| !covered.contains(it)).collect(),
            needs_proof: highest == Some(Level::Extreme)
                || techniques.iter().any(|technique| technique.assumes_uniqueness()),
            cost: match highest {
                Some(Level::Extreme) => 1000,
                Some(Level::Master) => 40,
                _ => 10,
            },
        }
    }
}

pub(crate) fn named(name: &str) -> Technique {
    name.parse().expect("released techniques keep their names")
}
