//! Books of puzzles, as PDF.

mod collection;
mod request;
mod workers;

use sudoku_render::book::{Book, Fonts};

use self::collection::Collection;
pub use self::collection::{Omission, Shortfall};
pub use self::request::{BookPuzzles, BookRequest, NewPuzzles};
use self::workers::ThisThread;
pub use self::workers::Workers;
use crate::Error;

/// The most characters in a title, a subtitle or an author's name.
const LONGEST_TEXT: usize = 300;

/// A book, and what is missing from it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BookAnswer {
    /// The file; `None` if no puzzle was left to print.
    pub pdf: Option<Vec<u8>>,
    /// The number of its puzzles.
    pub puzzles: usize,
    /// The number of its pages.
    pub pages: usize,
    /// The index of each given puzzle that was left out, and why.
    pub omitted: Vec<(usize, Omission)>,
    /// Set if fewer new puzzles were made than were asked for.
    pub shortfall: Option<Shortfall>,
}

/// Makes a book, with the solutions at the back. The same request gives the same bytes.
///
/// ```
/// use sudoku_api::{BookPuzzles, BookRequest, NewPuzzles, book};
///
/// let mut puzzles = NewPuzzles::default();
/// puzzles.count = Some(4);
/// let answer = book(&BookRequest::new(BookPuzzles::New(puzzles)))?;
/// assert!(answer.pdf.unwrap().starts_with(b"%PDF"));
/// # Ok::<(), sudoku_api::Error>(())
/// ```
///
/// # Errors
/// If the font cannot be used, a text cannot be printed, or no puzzle can meet the recipe.
pub fn book(request: &BookRequest) -> Result<BookAnswer, Error> {
    book_with(request, &ThisThread)
}

/// Like [`book`], with the puzzles graded or made on the caller's threads.
///
/// # Errors
/// As for [`book`].
pub fn book_with(request: &BookRequest, workers: &impl Workers) -> Result<BookAnswer, Error> {
    // A bad font or title is found before any time goes into puzzles.
    let mut fonts = Fonts::new(request.font.as_deref()).map_err(Error::Book)?;
    let mut book = Book::new(printable(&request.title, &mut fonts)?, Vec::new());
    let mut optional = |text: Option<&str>| text.map(|it| printable(it, &mut fonts)).transpose();
    book.subtitle = optional(request.subtitle.as_deref())?;
    book.author = optional(request.author.as_deref())?;
    (book.paper, book.tiling) = (request.paper, request.per_page);

    let collection = match &request.puzzles {
        BookPuzzles::Given(puzzles) => Collection::of(puzzles, workers),
        BookPuzzles::New(order) => Collection::generate(order, workers)?,
    };
    book.entries = collection.entries;
    if !request.keep_order {
        book.entries.sort_by_key(|entry| entry.level);
    }
    let printed = (!book.entries.is_empty()).then(|| book.pdf(fonts));
    let (pdf, pages) = printed.transpose().map_err(Error::Book)?.unzip();
    Ok(BookAnswer {
        pdf,
        puzzles: book.entries.len(),
        pages: pages.unwrap_or(0),
        omitted: collection.omitted,
        shortfall: collection.shortfall,
    })
}

/// Line breaks and tabs become spaces, as the book breaks its own lines.
fn printable(text: &str, fonts: &mut Fonts<'_>) -> Result<String, Error> {
    if text.chars().count() > LONGEST_TEXT {
        return Err(Error::TextTooLong(LONGEST_TEXT));
    }
    let line = text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    fonts.check(&line).map_err(Error::Book)?;
    Ok(line)
}
