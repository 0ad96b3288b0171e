//! Reads an SVG picture back.

use std::collections::BTreeMap;

use quick_xml::events::Event;
use sudoku_core::Position;
use sudoku_core::text::Symbols;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Element {
    pub attributes: BTreeMap<String, String>,
    /// Up to the next tag, still escaped.
    pub text: String,
}

impl Element {
    pub fn get(&self, name: &str) -> &str {
        self.attributes.get(name).map_or("", String::as_str)
    }

    pub fn numbers(&self, name: &str) -> Vec<f32> {
        let words = self.get(name).split(['M', 'L', 'C', 'z', ' ']).filter(|it| !it.is_empty());
        words.map(|word| word.parse().unwrap()).collect()
    }

    /// The points of a path, or the position of a text.
    pub fn points(&self) -> Vec<[f32; 2]> {
        ["d", "x", "y"].map(|name| self.numbers(name)).concat().as_chunks().0.to_vec()
    }
}

/// The elements of a well-formed picture, the root first.
pub struct Svg(pub Vec<Element>);

impl Svg {
    pub fn of(position: &Position) -> Self {
        Self::parse(&sudoku_render::puzzle_svg(position, Symbols::STANDARD))
    }

    pub fn parse(svg: &str) -> Self {
        let (mut reader, mut elements) = (quick_xml::Reader::from_str(svg), Vec::new());
        loop {
            match reader.read_event().unwrap() {
                Event::Start(tag) | Event::Empty(tag) => {
                    let attributes = tag.attributes().map(Result::unwrap);
                    let rest = &svg[reader.buffer_position() as usize..];
                    elements.push(Element {
                        attributes: attributes
                            .map(|it| (it.key.0.into(), it.value.into()))
                            .collect(),
                        text: rest[..rest.find('<').unwrap()].trim().to_owned(),
                    });
                }
                Event::Eof => return Self(elements),
                _ => {}
            }
        }
    }

    pub fn class(&self, class: &str) -> Vec<&Element> {
        self.0.iter().filter(|element| element.get("class") == class).collect()
    }

    /// The texts of a class.
    pub fn labels(&self, class: &str) -> Vec<&str> {
        self.class(class).iter().map(|it| it.text.as_str()).filter(|it| !it.is_empty()).collect()
    }

    /// All text, with lines joined again.
    pub fn words(&self) -> String {
        let texts = self.0.iter().map(|it| it.text.as_str()).filter(|it| !it.is_empty());
        texts.collect::<Vec<_>>().join(" ").replace("- ", "-").replace(" :", ":")
    }

    /// The side of a cell.
    pub fn cell(&self, side: usize) -> f32 {
        let corners = self.class("thick")[0].numbers("d");
        corners.into_iter().fold(0.0, f32::max) / side as f32
    }
}
