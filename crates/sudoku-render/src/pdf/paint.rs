//! Paints a frame as the content of a PDF page, in black ink and its tints, as printers prefer.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Name, Str};

use super::error::Result;
use super::fonts::Fonts;
use crate::frame::{Content, Item};
use crate::geometry::{Path, Point, Segment};
use crate::style::{Anchor, Cap, Color, Stroke, TextStyle};

/// The name by which pages know the font with this number.
pub fn font_name(number: usize) -> String {
    format!("F{number}")
}

/// The content stream of a page of this height, whose frame is measured in points from the top left.
pub fn page(frame: &[Item], height: f32, fonts: &mut Fonts<'_>) -> Result<Vec<u8>> {
    let mut painter = Painter { fonts, stream: pdf_writer::Content::new(), height };
    painter.frame(frame)?;
    Ok(painter.stream.finish().into_vec())
}

struct Painter<'f, 'a> {
    fonts: &'f mut Fonts<'a>,
    stream: pdf_writer::Content,
    height: f32,
}

impl Painter<'_, '_> {
    fn frame(&mut self, frame: &[Item]) -> Result<()> {
        for item in frame {
            match &item.content {
                Content::Shape { path, fill, stroke } => self.shape(path, *fill, *stroke),
                Content::Text { at, anchor, runs } => self.text(*at, *anchor, runs)?,
                Content::Group(frame) => self.frame(frame)?,
            }
        }
        Ok(())
    }

    fn shape(&mut self, path: &Path, fill: Option<Color>, stroke: Option<Stroke>) {
        if path.0.is_empty() {
            return;
        }
        if let Some(color) = fill {
            self.stream.set_fill_gray(grey(color));
        }
        if let Some(Stroke { color, width, cap, dash }) = stroke {
            let (cap, join) = match cap {
                Cap::Butt => (LineCapStyle::ButtCap, LineJoinStyle::MiterJoin),
                Cap::Round => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin),
                Cap::Square => (LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin),
            };
            (self.stream.set_stroke_gray(grey(color)).set_line_width(rounded(width)))
                .set_line_cap(cap)
                .set_line_join(join)
                .set_dash_pattern(dash.into_iter().flatten().map(rounded), 0.0);
        }
        let height = self.height;
        for segment in &path.0 {
            match segment.map(|point| on_page(point, height)) {
                Segment::Move(to) => self.stream.move_to(to.x, to.y),
                Segment::Line(to) => self.stream.line_to(to.x, to.y),
                Segment::Curve([a, b, to]) => self.stream.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
                Segment::Close => self.stream.close_path(),
            };
        }
        match (fill, stroke) {
            (Some(_), Some(_)) => self.stream.fill_nonzero_and_stroke(),
            (Some(_), None) => self.stream.fill_nonzero(),
            (None, _) => self.stream.stroke(),
        };
    }

    fn text(&mut self, at: Point, anchor: Anchor, runs: &[(TextStyle, String)]) -> Result<()> {
        let shape =
            |(style, text): &(TextStyle, String)| Ok((*style, self.fonts.line(text, style.font)?));
        let lines = runs.iter().map(shape).collect::<Result<Vec<_>>>()?;
        let width: f32 = lines.iter().map(|(style, line)| line.width * style.size).sum();
        let mut pen = match anchor {
            Anchor::Left => at.x,
            Anchor::Middle => at.x - width / 2.0,
            Anchor::Right => at.x - width,
        };
        self.stream.begin_text();
        for (TextStyle { size, color, .. }, line) in lines {
            self.stream.set_fill_gray(grey(color));
            for glyphs in line.glyphs.chunk_by(|a, b| a.0 == b.0) {
                self.stream.set_font(Name(font_name(glyphs[0].0).as_bytes()), rounded(size));
                for (_, glyph) in glyphs {
                    let (right, up) = glyph.offset;
                    let origin = Point::new(pen + right * size, at.y - up * size);
                    let Point { x, y } = on_page(origin, self.height);
                    self.stream.set_text_matrix([1.0, 0.0, 0.0, 1.0, x, y]);
                    self.stream.show(Str(&glyph.code.to_be_bytes()));
                    pen += glyph.advance * size;
                }
            }
        }
        self.stream.end_text();
        Ok(())
    }
}

/// How light a colour looks on white paper, from 0 for black. Print has no transparency.
fn grey(color: Color) -> f32 {
    let [_, red, green, blue] = color.rgb.to_be_bytes().map(f32::from);
    let luma = (0.299 * red + 0.587 * green + 0.114 * blue) / 255.0;
    rounded(1.0 - color.opacity * (1.0 - luma))
}

/// PDF measures upwards.
fn on_page(point: Point, height: f32) -> Point {
    Point::new(rounded(point.x), rounded(height - point.y))
}

/// Two decimals keep the file small.
fn rounded(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}
