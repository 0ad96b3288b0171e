//! Why a book cannot be made.

use std::fmt;

/// Why a font cannot be used, or a text cannot be printed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BookError {
    /// The bytes are not a TrueType or OpenType font.
    NotAFont,
    /// The font has only bitmaps, or outlines of a kind that PDF lacks.
    NoOutlines,
    /// The font's licence flags forbid embedding it.
    EmbeddingForbidden,
    /// A table of the font is damaged.
    #[non_exhaustive]
    DamagedFont {
        /// The font's name.
        font: String,
        /// What is wrong with it.
        cause: String,
    },
    /// No font has a glyph for a character. A publisher's font that has one mends this.
    #[non_exhaustive]
    MissingGlyph {
        /// The first such character.
        character: char,
        /// The text that it stands in.
        text: String,
    },
}

impl fmt::Display for BookError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAFont => f.write_str("it is not a TrueType or OpenType font"),
            Self::NoOutlines => {
                f.write_str("it has neither TrueType nor CFF outlines, so a PDF cannot hold it")
            }
            Self::EmbeddingForbidden => f.write_str("it forbids embedding"),
            Self::DamagedFont { font, cause } => write!(f, "cannot embed the font {font}: {cause}"),
            Self::MissingGlyph { character, text } => {
                write!(f, "no font has {character:?} (U+{:04X}) of {text:?}", u32::from(*character))
            }
        }
    }
}

impl std::error::Error for BookError {}

pub type Result<T, E = BookError> = std::result::Result<T, E>;
