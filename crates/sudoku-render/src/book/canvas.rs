//! Draws on one page, in black ink and its tints only, as print services prefer.

use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Name, Str};

use super::error::Result;
use super::fonts::{FontChoice, Fonts};

/// The greys, from 0 for black.
pub const BLACK: f32 = 0.0;
pub const GREY: f32 = 0.35;

/// Which point of a text lies at its place.
#[derive(Clone, Copy, Debug)]
pub enum Anchor {
    Left,
    Middle,
    Right,
}

/// The style of a text.
#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    pub choice: FontChoice,
    pub size: f32,
    pub grey: f32,
}

impl TextStyle {
    pub const fn black(choice: FontChoice, size: f32) -> Self {
        Self { choice, size, grey: BLACK }
    }

    pub const fn grey(choice: FontChoice, size: f32) -> Self {
        Self { choice, size, grey: GREY }
    }
}

/// The name by which pages know the font with this number.
pub fn font_name(number: usize) -> String {
    format!("F{number}")
}

/// A page. Places are measured from its top left corner.
pub struct Canvas<'f, 'a> {
    pub fonts: &'f mut Fonts<'a>,
    content: Content,
    height: f32,
}

impl<'f, 'a> Canvas<'f, 'a> {
    pub fn new(fonts: &'f mut Fonts<'a>, height: f32) -> Self {
        let mut content = Content::new();
        content.set_line_cap(LineCapStyle::ProjectingSquareCap);
        Self { fonts, content, height }
    }

    /// A straight black line.
    pub fn rule(&mut self, from: (f32, f32), to: (f32, f32), thickness: f32) {
        let (from, to) = (self.on_page(from), self.on_page(to));
        self.content.set_line_width(thickness).move_to(from.0, from.1).line_to(to.0, to.1).stroke();
    }

    /// One line of text, with its baseline at `y`.
    pub fn text(
        &mut self,
        text: &str,
        style: TextStyle,
        anchor: Anchor,
        (x, y): (f32, f32),
    ) -> Result<()> {
        let line = self.fonts.line(text, style.choice)?;
        let mut pen = match anchor {
            Anchor::Left => x,
            Anchor::Middle => x - line.width * style.size / 2.0,
            Anchor::Right => x - line.width * style.size,
        };
        self.content.set_fill_gray(style.grey).begin_text();
        for run in line.glyphs.chunk_by(|a, b| a.0 == b.0) {
            self.content.set_font(Name(font_name(run[0].0).as_bytes()), style.size);
            for (_, glyph) in run {
                let (right, up) = glyph.offset;
                let (x, y) = self.on_page((pen + right * style.size, y - up * style.size));
                self.content.set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y]);
                self.content.show(Str(&glyph.code.to_be_bytes()));
                pen += glyph.advance * style.size;
            }
        }
        self.content.end_text();
        Ok(())
    }

    /// The page's content stream.
    pub fn finish(self) -> Vec<u8> {
        self.content.finish().into_vec()
    }

    /// PDF measures upwards. Rounding to a hundredth of a point keeps the file small.
    fn on_page(&self, (x, y): (f32, f32)) -> (f32, f32) {
        let rounded = |length: f32| (length * 100.0).round() / 100.0;
        (rounded(x), rounded(self.height - y))
    }
}
