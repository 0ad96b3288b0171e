//! A book's puzzles from the generator.

use std::ops::ControlFlow;

use anyhow::{Result, ensure};
use sudoku_core::Shape;
use sudoku_core::text::Symbols;
use sudoku_gen::{Generated, Generator};
use sudoku_render::book::Entry;
use sudoku_techniques::Level;

use super::collection::Collection;
use crate::args::Global;
use crate::exit::Exit;
use crate::progress::Progress;
use crate::recipe::{Recipe, level_parser};
use crate::sequence::Sequence;
use crate::{parallel, terminal};

/// The puzzles of each level unless `--count` says otherwise; they fill pages of any layout.
const USUAL_SHARE: usize = 12;
/// After this many repeats in a row, a small board is taken to have no more such puzzles.
const MOST_REPEATS: usize = 1000;

/// The flags that ask for new puzzles.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Making new puzzles, in place of INPUT")]
pub struct Order {
    /// One level or several, such as easy,medium,hard
    #[arg(short, long, value_name = "LEVELS", value_delimiter = ',')]
    #[arg(value_parser = level_parser(), ignore_case = true)]
    difficulty: Vec<Level>,

    /// The puzzles in all, shared evenly among the levels [default: 12 of each]
    #[arg(short = 'n', long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: Option<u32>,

    #[command(flatten)]
    recipe: Option<Recipe>,
}

impl Order {
    /// Whether any of the flags was given.
    pub fn is_placed(&self) -> bool {
        !self.difficulty.is_empty() || self.count.is_some() || self.recipe.is_some()
    }

    /// The puzzles, level by level; if a budget runs out, those made until then.
    pub fn fill(
        &self,
        shape: Option<Shape>,
        global: &Global,
        progress: &Progress,
    ) -> Result<Collection> {
        let recipe = self.recipe.clone().unwrap_or_default();
        let mut levels: Vec<_> = self.difficulty.iter().copied().map(Some).collect();
        levels.sort();
        levels.dedup();
        if levels.is_empty() {
            levels.push(None);
        }
        let count = self.count.map_or(USUAL_SHARE * levels.len(), |count| count as usize);
        ensure!(count >= levels.len(), "--count {count} is too few for {} levels", levels.len());
        let generators = levels.iter().map(|&level| recipe.generator(level, shape));
        let generators = generators.collect::<Result<Vec<_>>>()?;

        let mut run = Run {
            seed: recipe.seed_or_fresh(),
            recipe,
            threads: global.threads(),
            progress,
            collection: Collection::default(),
        };
        progress.set_total(count as u64);
        progress.show();
        let ended = (1..).zip(&generators).try_for_each(|(levels_done, generator): (usize, _)| {
            run.fill_up_to((count * levels_done).div_ceil(generators.len()), generator)
        });
        if let ControlFlow::Break(advice) = ended {
            progress.clear();
            let made = run.collection.entries.len();
            terminal::report_error(format_args!("made {made} of {count}; {advice}"));
            run.collection.exit = Exit::BudgetSpent;
        }
        Ok(run.collection)
    }
}

struct Run<'a> {
    recipe: Recipe,
    seed: u64,
    threads: usize,
    progress: &'a Progress,
    collection: Collection,
}

impl Run<'_> {
    /// Adds puzzles until there are this many, or breaks with what to relax.
    fn fill_up_to(&mut self, count: usize, generator: &Generator) -> ControlFlow<String> {
        let sequence = Sequence::new(generator, self.seed);
        let (mut next_index, mut repeats) = (self.recipe.start, 0);
        while self.collection.entries.len() < count {
            let (first, missing) = (next_index, (count - self.collection.entries.len()) as u64);
            next_index = first.wrapping_add(missing);
            let make = |offset| sequence.make(first.wrapping_add(offset));
            parallel::map_in_order(self.threads, 0..missing, make, |made| {
                let Generated { puzzle, solution, level, .. } = match made {
                    Ok(made) => made,
                    Err((_, failure)) => return ControlFlow::Break(self.recipe.advice(failure)),
                };
                let entry = Entry::new(puzzle.into(), solution, level, Symbols::STANDARD);
                let is_new = self.collection.add(entry).is_ok();
                self.progress.advance(is_new.into());
                repeats = if is_new { 0 } else { repeats + 1 };
                if repeats == MOST_REPEATS {
                    let advice = "only repeats came after those; lower --count or raise --size";
                    return ControlFlow::Break(advice.to_owned());
                }
                ControlFlow::Continue(())
            })?;
        }
        ControlFlow::Continue(())
    }
}
