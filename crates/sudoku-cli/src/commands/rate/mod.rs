//! `sudoku rate`

mod json;
mod text;

use anyhow::{Result, ensure};
use sudoku_core::{Grid, Position, Shape, Verdict, solve};
use sudoku_techniques::{Level, RateError, RatedPath, Rater, Rating, Ratings, grade};

use super::{canon, solve::write_verdict};
use crate::args::Global;
use crate::batch::Batch;
use crate::exit::Exit;
use crate::format::Format;
use crate::input::InputArgs;

/// Give the level and the Sudoku Explainer rating of puzzles
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  sudoku rate puzzle.txt --steps\n  \
                        sudoku rate puzzles.txt --max-rating 7.0 | grep -v 'ED>'")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// Rate the minlex form, so that all disguises of a puzzle get the same numbers
    #[arg(long)]
    canonical: bool,

    /// List every rated step; not with `--format line`
    #[arg(long)]
    steps: bool,

    /// Stop as soon as a puzzle is known to rate above this, and print `ED>R`
    #[arg(long, value_name = "R")]
    max_rating: Option<Rating>,

    /// Give up on a puzzle after this many statements of chains
    #[arg(long, value_name = "N", default_value_t = Rater::DEFAULT_BUDGET)]
    budget: u64,

    /// How to write the answers [default: grid for one puzzle or with --steps, line for several]
    #[arg(short, long)]
    format: Option<Format>,
}

/// What is known of a proper puzzle.
struct Report {
    level: Level,
    /// The minlex form, if that is what was rated.
    form: Option<Grid>,
    score: Score,
}

enum Score {
    /// The path is there only if it will be shown.
    Rated(Ratings, Option<RatedPath>),
    AboveCap(Rating),
    /// The rating is at least this.
    BudgetSpent(Rating),
    /// The board is not 9×9.
    OffScale,
}

enum Failure {
    Improper(Verdict),
    Refused(String),
}

pub fn run(args: &Args, global: &Global) -> Result<Exit> {
    ensure!(
        !(args.steps && args.format == Some(Format::Line)),
        "--steps does not fit on one line; use --format grid or --format json"
    );
    let asked = args.format.or(args.steps.then_some(Format::Grid));
    let mut batch = Batch::open(&args.input, asked, global)?;
    batch.output.keep_lines_whole();
    let format = batch.format;
    batch.answer(|record, reply| match args.assess(&record.puzzle.position, format) {
        Ok(report) => {
            if let Score::BudgetSpent(least) = report.score {
                reply.exit(Exit::BudgetSpent);
                let cause = RateError::BudgetSpent(least);
                reply.message(format_args!("{}: {cause}; --budget allows more", record.origin));
            }
            match format {
                Format::Grid => text::write_summary(record, &report, args.steps, reply),
                Format::Line => text::write_line(record, &report, reply),
                Format::Json => reply.json(&json::of_report(record, &report)),
            }
        }
        Err(Failure::Improper(verdict)) => {
            reply.exit((&verdict).into());
            match format {
                Format::Grid => write_verdict(record, &verdict, format, reply),
                Format::Line => text::write_improper_line(record, &verdict, reply),
                Format::Json => reply.json(&json::of_improper(record, &verdict)),
            }
        }
        Err(Failure::Refused(cause)) => reply.refuse(record, cause),
    })
}

impl Args {
    fn assess(&self, position: &Position, format: Format) -> Result<Report, Failure> {
        let level = grade(position).map_err(|_| Failure::Improper(solve(position)))?;
        if position.shape() != Shape::CLASSIC {
            return Ok(Report { level, form: None, score: Score::OffScale });
        }
        let form = self.canonical.then(|| canon::form_of(position));
        let form = form.transpose().map_err(Failure::Refused)?;
        let stand_in = form.clone().map(Position::new);
        let puzzle = stand_in.as_ref().unwrap_or(position);

        let rater = Rater::new().with_budget(self.budget);
        let rater = self.max_rating.map_or(rater, |cap| rater.with_cap(cap));
        let rated = if self.steps || format == Format::Grid {
            rater.path(puzzle).map(|path| Score::Rated(path.ratings, Some(path)))
        } else {
            rater.rate(puzzle).map(|ratings| Score::Rated(ratings, None))
        };
        let score = match (rated, self.max_rating) {
            (Ok(score), _) => score,
            (Err(RateError::AboveCap(_)), Some(cap)) => Score::AboveCap(cap),
            (Err(RateError::BudgetSpent(least)), _) => Score::BudgetSpent(least),
            (Err(other), _) => return Err(Failure::Refused(other.to_string())),
        };
        Ok(Report { level, form, score })
    }
}
