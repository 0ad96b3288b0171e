//! Reads the names of techniques as people write them.

use std::str::FromStr;

use sudoku_core::NameError;

use crate::search::either;
use crate::{Technique, TechniqueSet};

/// How alike two names must be, from 0 to 1, for one to be taken as a slip for the other.
const NEAR: f64 = 0.6;
/// No name is as long as this, and comparing takes time.
const LONGEST: usize = 60;

/// A name without its letter case, its punctuation and a plural's ending.
fn plain(name: &str) -> String {
    let letters = name.chars().filter(|&c| c.is_alphanumeric() || c == ',').take(LONGEST);
    letters.flat_map(char::to_lowercase).collect::<String>().trim_end_matches('s').to_owned()
}

fn spellings(technique: Technique) -> impl Iterator<Item = &'static str> {
    [technique.name(), technique.title()].into_iter().chain(technique.aliases().iter().copied())
}

/// Reads one name: that of a technique, or one like `locked candidates` that means several.
///
/// ```
/// use sudoku_techniques::TechniqueSet;
///
/// let both: TechniqueSet = "Locked Candidates".parse()?;
/// assert!(both.iter().map(|technique| technique.name()).eq(["pointing", "claiming"]));
/// let slip = "swordfsh".parse::<TechniqueSet>().unwrap_err();
/// assert!(slip.to_string().ends_with("did you mean swordfish?"));
/// # Ok::<(), sudoku_core::NameError>(())
/// ```
impl FromStr for TechniqueSet {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        if let Some(technique) = Technique::named(text) {
            return Ok(technique.into());
        }
        let wanted = plain(text);
        let named: Self =
            Technique::all().filter(|&it| spellings(it).any(|it| plain(it) == wanted)).collect();
        if !named.is_empty() {
            return Ok(named);
        }
        let likeness = |name| strsim::normalized_damerau_levenshtein(&plain(name), &wanted);
        let scored = Technique::all().flat_map(spellings).map(|name| (likeness(name), name));
        // Of equally near names, that of the easier technique.
        Err(match scored.reduce(|best, next| if next.0 > best.0 { next } else { best }) {
            Some((NEAR.., nearest)) => NameError::new(text, "the name of a technique")
                .with_advice(format!("did you mean {}?", with_meaning(nearest))),
            _ => NameError::new(text, "the name of a technique, such as x-wing"),
        })
    }
}

/// `swordfish`, or `y-wing (xy-wing)`.
fn with_meaning(spelling: &str) -> String {
    let meant = Technique::all().filter(|&it| spellings(it).any(|it| it == spelling));
    match meant.collect::<Vec<_>>()[..] {
        [only] if only.aliases().contains(&spelling) => format!("{spelling} ({only})"),
        [only] => only.to_string(),
        _ => spelling.to_owned(),
    }
}

/// Reads a name, a title or an alias, whatever its letter case, spaces and hyphens. A name that
/// means several techniques is refused; a [`TechniqueSet`] reads it.
impl FromStr for Technique {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let named = text.parse::<TechniqueSet>()?.iter();
        named.clone().next().filter(|_| named.clone().count() == 1).ok_or_else(|| {
            NameError::new(text, "one technique").with_advice(format!("choose {}", either(named)))
        })
    }
}
