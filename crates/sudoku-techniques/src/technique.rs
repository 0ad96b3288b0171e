use std::fmt;
use std::sync::LazyLock;

use crate::Level;
use crate::registry::{About, ROWS};

/// One way in which people deduce digits. Techniques sort by priority, simplest first.
///
/// ```
/// use sudoku_techniques::{Level, Technique};
///
/// let technique: Technique = "x-wing".parse()?;
/// assert_eq!((technique.title(), technique.level()), ("X-Wing", Level::Hard));
/// # Ok::<(), sudoku_core::NameError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Technique(u8);

impl Technique {
    /// Every technique, in the order in which they are tried.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..ROWS.len() as u8).map(Self)
    }

    /// The name in flags and JSON, such as `x-wing`.
    pub fn name(self) -> &'static str {
        self.about().name
    }

    /// The name in prose, such as `X-Wing`.
    pub fn title(self) -> &'static str {
        self.about().title
    }

    /// Other names that people use for it, such as `y-wing`. Several techniques may share one.
    pub fn aliases(self) -> &'static [&'static str] {
        self.about().aliases
    }

    /// The lowest level that allows it.
    pub fn level(self) -> Level {
        ROWS[self.row()].0
    }

    /// What to look for and why it works, in a few sentences.
    pub fn idea(self) -> &'static str {
        self.about().idea
    }

    /// Whether it holds only in a puzzle with a single solution.
    pub fn assumes_uniqueness(self) -> bool {
        self.about().assumes_uniqueness
    }

    /// Whether random puzzles hardly ever need it, so that the generator does not look for one.
    // For `sudoku-gen`, which is tied to this exact version.
    #[doc(hidden)]
    pub fn is_rare(self) -> bool {
        self.about().is_rare
    }

    /// The side of the largest board on which it is tried, if it has a limit.
    pub fn max_side(self) -> Option<usize> {
        self.about().max_side
    }

    /// The techniques whose patterns it also finds when asked for by name.
    pub fn special_cases(self) -> TechniqueSet {
        fn resolve(general: Technique) -> TechniqueSet {
            let named =
                general.about().special_cases.iter().filter_map(|name| Technique::named(name));
            named
                .fold(TechniqueSet::EMPTY, |all, special| all.with(special).union(resolve(special)))
        }
        static RESOLVED: LazyLock<Vec<TechniqueSet>> =
            LazyLock::new(|| Technique::all().map(resolve).collect());
        RESOLVED[self.row()]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::all().find(|technique| technique.name() == name)
    }

    /// A technique of a release, whose name is stable.
    pub(crate) fn released(name: &str) -> Self {
        Self::named(name).expect("released techniques keep their names")
    }

    pub(crate) fn about(self) -> &'static About {
        ROWS[self.row()].1
    }

    pub(crate) fn row(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of techniques.
///
/// ```
/// use sudoku_techniques::{Level, TechniqueSet};
///
/// let set = TechniqueSet::up_to(Level::Easy).with("x-wing".parse()?);
/// assert_eq!(set.iter().count(), 4);
/// # Ok::<(), sudoku_core::NameError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct TechniqueSet(u128);

impl TechniqueSet {
    /// No technique.
    pub const EMPTY: Self = Self(0);

    /// Every technique.
    pub const ALL: Self = Self((1 << ROWS.len()) - 1);

    /// The techniques of a level and of those below it.
    pub fn up_to(level: Level) -> Self {
        Technique::all().filter(|technique| technique.level() <= level).collect()
    }

    /// Whether the technique is in the set.
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique.0 & 1 != 0
    }

    /// Whether the set has no technique.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// This set with the technique added.
    #[must_use]
    pub const fn with(self, technique: Technique) -> Self {
        Self(self.0 | 1 << technique.0)
    }

    /// This set with the technique taken out.
    #[must_use]
    pub const fn without(self, technique: Technique) -> Self {
        Self(self.0 & !(1 << technique.0))
    }

    /// The techniques that are in either set.
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The techniques that are in both sets.
    #[must_use]
    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The techniques in the order in which they are tried.
    pub fn iter(self) -> impl Iterator<Item = Technique> + Clone {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let first = (left != 0).then(|| Technique(left.trailing_zeros() as u8));
            left &= left.wrapping_sub(1);
            first
        })
    }
}

impl From<Technique> for TechniqueSet {
    fn from(technique: Technique) -> Self {
        Self::EMPTY.with(technique)
    }
}

impl From<Level> for TechniqueSet {
    fn from(level: Level) -> Self {
        Self::up_to(level)
    }
}

impl FromIterator<Technique> for TechniqueSet {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        techniques.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl fmt::Debug for TechniqueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
