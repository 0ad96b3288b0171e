//! The words beneath a board: a step's reason, and legends.

use crate::frame::{Content, Frame, Item};
use crate::geometry::{Area, Point};
use crate::style::{Anchor, Color, FontChoice, TextStyle};

const REGULAR: TextStyle = TextStyle::new(FontChoice::Regular, 16.0, Color::BLACK);
const BOLD: TextStyle = TextStyle { font: FontChoice::Bold, ..REGULAR };
const LEADING: f32 = 23.0;
/// A viewer of SVG picks the font and cannot wrap text, so lines are cut to suit a wide font.
const AVERAGE_LETTER: f32 = 0.54 * REGULAR.size;
const LEAST_WIDTH: f32 = 460.0;

/// One entry of a legend.
#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    /// A sample of what it explains, centred on the origin; empty for a rule with no picture.
    pub sign: Frame,
    /// The width of the sign.
    pub width: f32,
    pub name: String,
    pub meaning: String,
}

/// Lines of text that grow downwards from a board.
#[derive(Debug)]
pub struct Caption {
    frame: Frame,
    /// The board and the lines so far.
    bounds: Area,
    baseline: f32,
}

impl Caption {
    pub fn beneath(bounds: Area) -> Self {
        Self { frame: Frame::new(), bounds, baseline: bounds.bottom() + 9.0 }
    }

    pub fn heading(&mut self, text: &str) {
        self.line(0.0, vec![(BOLD, text.to_owned())]);
    }

    pub fn paragraph(&mut self, text: &str) {
        for line in self.wrap(text, 0.0) {
            self.line(0.0, vec![(REGULAR, line)]);
        }
        self.baseline += 6.0;
    }

    pub fn legend(&mut self, keys: Vec<Key>) {
        let column = keys.iter().map(|key| key.width).fold(0.0, f32::max);
        let indent = if column > 0.0 { column + 10.0 } else { 0.0 };
        for Key { sign, name, meaning, .. } in keys {
            self.baseline += 2.0;
            let middle = Point::new(column / 2.0, self.baseline + LEADING - 5.5);
            self.frame.extend(sign.into_iter().map(|item| item.placed(1.0, middle)));
            let lines = self.wrap(&format!("{name}: {meaning}"), indent);
            for (index, line) in lines.into_iter().enumerate() {
                let runs = match line.strip_prefix(&name).filter(|_| index == 0) {
                    Some(rest) => vec![(BOLD, name.clone()), (REGULAR, rest.to_owned())],
                    None => vec![(REGULAR, line)],
                };
                self.line(indent, runs);
            }
        }
    }

    /// The items, and the bounds of the board with them.
    pub fn finish(self) -> (Frame, Area) {
        (self.frame, self.bounds)
    }

    fn width(&self) -> f32 {
        self.bounds.right().max(LEAST_WIDTH)
    }

    fn wrap(&self, text: &str, indent: f32) -> Vec<String> {
        let letters = ((self.width() - indent) / AVERAGE_LETTER) as usize;
        textwrap::wrap(text, letters).into_iter().map(String::from).collect()
    }

    fn line(&mut self, indent: f32, runs: Vec<(TextStyle, String)>) {
        self.baseline += LEADING;
        let at = Point::new(indent, self.baseline);
        let text = Content::Text { at, anchor: Anchor::Left, runs };
        self.frame.push(Item::from(text).with_class("caption"));
        let descent = Area { left: 0.0, top: self.baseline, width: self.width(), height: 6.0 };
        self.bounds = self.bounds.union(descent);
    }
}
