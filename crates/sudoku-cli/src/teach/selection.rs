//! The flags that choose techniques.

use sudoku_api::TechniqueSelection;
use sudoku_techniques::{Level, TechniqueSet};

use crate::recipe::level_parser;

/// Which techniques may be used, and how hard each may work.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct Selection {
    /// Use only these techniques, or these beside those of --difficulty
    #[arg(short, long, value_name = "A,B", value_delimiter = ',')]
    techniques: Vec<TechniqueSet>,

    /// Use only the techniques of this level and those below it
    #[arg(short, long, value_name = "LEVEL", value_parser = level_parser())]
    difficulty: Option<Level>,

    /// The work that one technique may do on one position [default: 200000000]
    #[arg(long, value_name = "N")]
    budget: Option<u64>,
}

impl Selection {
    /// What these flags ask for.
    pub fn request(&self) -> TechniqueSelection {
        let mut request = TechniqueSelection::default();
        request.techniques = self.techniques.iter().flat_map(|named| named.iter()).collect();
        (request.difficulty, request.budget) = (self.difficulty, self.budget);
        request
    }
}
