//! The display list. Layout fills a frame, and the SVG and PDF writers paint it and know no Sudoku.

use std::borrow::Cow;

use crate::geometry::{Path, Point};
use crate::style::{Anchor, Color, Stroke, TextStyle};

/// The height of digits and capitals, in ems.
pub const CAP_HEIGHT: f32 = 0.714;

/// Items in the order of painting.
pub type Frame = Vec<Item>;

/// One thing to paint.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// Its CSS classes in SVG, by which a page finds it or recolours it.
    pub class: Cow<'static, str>,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// A path, filled by the nonzero rule and then stroked.
    Shape { path: Path, fill: Option<Color>, stroke: Option<Stroke> },
    /// One line of text, in runs that each have a style.
    Text { at: Point, anchor: Anchor, runs: Vec<(TextStyle, String)> },
    /// Items that a page shows or hides together.
    Group(Frame),
}

impl From<Content> for Item {
    fn from(content: Content) -> Self {
        Self { class: "".into(), content }
    }
}

impl Item {
    pub fn fill(path: Path, color: Color) -> Self {
        Content::Shape { path, fill: Some(color), stroke: None }.into()
    }

    pub fn stroke(path: Path, stroke: Stroke) -> Self {
        Content::Shape { path, fill: None, stroke: Some(stroke) }.into()
    }

    pub fn outlined(path: Path, fill: Color, stroke: Stroke) -> Self {
        Content::Shape { path, fill: Some(fill), stroke: Some(stroke) }.into()
    }

    /// Text whose baseline passes through `at`.
    pub fn text(text: impl ToString, style: TextStyle, anchor: Anchor, at: Point) -> Self {
        Content::Text { at, anchor, runs: vec![(style, text.to_string())] }.into()
    }

    /// Digits or capitals centred on a point.
    pub fn centred(text: impl ToString, style: TextStyle, at: Point) -> Self {
        let to_baseline = Point::new(0.0, style.size * CAP_HEIGHT / 2.0);
        Self::text(text, style, Anchor::Middle, at + to_baseline)
    }

    pub fn group(items: Frame) -> Self {
        Content::Group(items).into()
    }

    pub fn with_class(self, class: impl Into<Cow<'static, str>>) -> Self {
        Self { class: class.into(), ..self }
    }

    /// Scaled about the origin, and then moved by `offset`.
    pub fn placed(mut self, scale: f32, offset: Point) -> Self {
        let moved = |point: Point| point * scale + offset;
        match &mut self.content {
            Content::Shape { path, stroke, .. } => {
                path.0.iter_mut().for_each(|segment| *segment = segment.map(moved));
                *stroke = stroke.map(|stroke| stroke.scaled(scale));
            }
            Content::Text { at, runs, .. } => {
                *at = moved(*at);
                runs.iter_mut().for_each(|(style, _)| style.size *= scale);
            }
            Content::Group(frame) => {
                *frame = frame.drain(..).map(|item| item.placed(scale, offset)).collect();
            }
        }
        self
    }
}
