//! Turns text in any script into lines of glyphs, from whichever font has them.

use std::collections::HashMap;
use std::rc::Rc;

use pdf_writer::Ref;
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};

use super::error::{BookError, Result};
use super::objects::Objects;
use super::typeface::{Glyph, Typeface};
use crate::style::FontChoice;

/// The place of the publisher's font, after the two built-in weights.
const OWN_FONT: usize = 2;

/// Shaped text.
#[derive(Debug, Default)]
pub struct Line {
    /// From left to right, each with the number of its font.
    pub glyphs: Vec<(usize, Glyph)>,
    /// In ems.
    pub width: f32,
}

/// The fonts of a book. The built-in ones cover Latin, Greek and Cyrillic.
pub struct Fonts<'a> {
    faces: Vec<Typeface<'a>>,
    /// A book sets the same few digits many thousand times.
    shaped: HashMap<(String, FontChoice), Rc<Line>>,
}

impl std::fmt::Debug for Fonts<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Fonts").finish_non_exhaustive()
    }
}

impl<'a> Fonts<'a> {
    /// The built-in fonts, and the bytes of the publisher's TrueType or OpenType font, if any.
    ///
    /// ```
    /// use sudoku_render::book::{BookError, Fonts};
    ///
    /// let mut fonts = Fonts::new(None)?;
    /// assert!(fonts.check("Судоку").is_ok());
    /// assert!(matches!(fonts.check("数独"), Err(BookError::MissingGlyph { character: '数', .. })));
    /// # Ok::<(), BookError>(())
    /// ```
    pub fn new(own: Option<&'a [u8]>) -> Result<Self, BookError> {
        let own = own.map(Typeface::parse).transpose()?;
        let built_in =
            [Typeface::parse(ttf_noto_sans::REGULAR)?, Typeface::parse(ttf_noto_sans::BOLD)?];
        Ok(Self { faces: built_in.into_iter().chain(own).collect(), shaped: HashMap::new() })
    }

    /// Fails if no font has some character of a title, a subtitle or an author's name.
    pub fn check(&mut self, text: &str) -> Result<(), BookError> {
        self.line(text, FontChoice::OwnBold).map(drop)
    }

    /// Sets a text on one line. A character that no font has is an error.
    pub(crate) fn line(&mut self, text: &str, choice: FontChoice) -> Result<Rc<Line>> {
        let key = (text.to_owned(), choice);
        if let Some(line) = self.shaped.get(&key) {
            return Ok(Rc::clone(line));
        }
        let line =
            Rc::new(self.shape(text, choice).map_err(|character| BookError::MissingGlyph {
                character,
                text: text.to_owned(),
            })?);
        self.shaped.insert(key, Rc::clone(&line));
        Ok(line)
    }

    /// Cuts a text into lines no wider than `ems`, between words where it can.
    pub(crate) fn wrap(&mut self, text: &str, choice: FontChoice, ems: f32) -> Result<Vec<String>> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ').filter(|word| !word.is_empty()) {
            let fits_alone = self.line(word, choice)?.width <= ems;
            let pieces: Vec<_> =
                if fits_alone { vec![word] } else { word.split_inclusive(|_| true).collect() };
            for (index, piece) in pieces.into_iter().enumerate() {
                let gap = if index == 0 { " " } else { "" };
                match lines.last_mut() {
                    Some(last)
                        if self.line(&format!("{last}{gap}{piece}"), choice)?.width <= ems =>
                    {
                        last.extend([gap, piece]);
                    }
                    _ => lines.push(piece.to_owned()),
                }
            }
        }
        Ok(lines)
    }

    /// Embeds the fonts that were used, and gives each one's number and object.
    pub(super) fn embed(&self, objects: &mut Objects) -> Result<Vec<(usize, Ref)>> {
        let used = self.faces.iter().enumerate().filter(|(_, face)| face.is_used());
        used.map(|(number, face)| Ok((number, face.embed(objects, number as u8)?))).collect()
    }

    fn shape(&mut self, text: &str, choice: FontChoice) -> Result<Line, char> {
        let mut line = Line::default();
        if text.is_empty() {
            return Ok(line);
        }
        let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        for run in runs {
            let right_to_left = levels[run.start].is_rtl();
            let mut pieces = self.pieces(&text[run], choice);
            if right_to_left {
                pieces.reverse();
            }
            for (font, piece) in pieces {
                for glyph in self.faces[font].shape(&piece, right_to_left)? {
                    line.width += glyph.advance;
                    line.glyphs.push((font, glyph));
                }
            }
        }
        Ok(line)
    }

    /// Cuts a text wherever the font or the script changes.
    fn pieces(&self, text: &str, choice: FontChoice) -> Vec<(usize, String)> {
        let choices: &[usize] = match choice {
            FontChoice::Regular => &[0],
            FontChoice::Bold => &[1],
            FontChoice::OwnRegular => &[OWN_FONT, 0],
            FontChoice::OwnBold => &[OWN_FONT, 1],
        };
        let choices = || choices.iter().copied().filter(|&font| font < self.faces.len());
        let mut pieces: Vec<(usize, String)> = Vec::new();
        let mut script = Script::Common;
        for character in text.chars() {
            let current = pieces.last().map(|(font, _)| *font);
            // An accent stays with its letter. So does a character that no font has, since the
            // shaper may still compose or hide it.
            let font = (choices().find(|&font| self.faces[font].has(character)))
                .filter(|_| character.script() != Script::Inherited)
                .or(current)
                .or_else(|| choices().next())
                .unwrap_or_default();
            let previous_script = script;
            if !matches!(character.script(), Script::Common | Script::Inherited) {
                script = character.script();
            }
            match pieces.last_mut() {
                Some((last, piece)) if *last == font && script == previous_script => {
                    piece.push(character);
                }
                _ => pieces.push((font, character.into())),
            }
        }
        pieces
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn codes(fonts: &mut Fonts<'_>, text: &str) -> Vec<u16> {
        let line = fonts.line(text, FontChoice::OwnBold).unwrap();
        line.glyphs.iter().map(|(_, glyph)| glyph.code).collect()
    }

    #[test]
    fn an_accent_typed_apart_joins_its_letter() {
        let mut fonts = Fonts::new(None).unwrap();
        assert_eq!(codes(&mut fonts, "и\u{306}e\u{301}"), codes(&mut fonts, "йé"));
    }

    #[test]
    fn right_to_left_text_is_turned_round() {
        let mut fonts = Fonts::new(None).unwrap();
        assert!(codes(&mut fonts, "\u{202e}abc").ends_with(&codes(&mut fonts, "cba")));
    }

    #[test]
    fn lines_break_between_words_and_only_then_within_them() {
        let mut fonts = Fonts::new(None).unwrap();
        let lines = fonts.wrap("11 22  33 4444444", FontChoice::Regular, 3.0).unwrap();
        assert_eq!(lines, ["11 22", "33 44", "44444"]);
    }
}
