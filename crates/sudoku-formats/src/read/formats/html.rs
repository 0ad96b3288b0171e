//! A grid as an HTML table, with one `<td>` for each cell.

use std::fmt::Write;

use quick_xml::events::{BytesStart, Event};
use sudoku_core::text::{ReadOptions, variant_named};

use super::board::from_text;
use super::signature::Outcome;

#[derive(Default)]
struct Table {
    rows: Vec<Vec<TableCell>>,
    /// Why its cells are not simply digits, should it be a grid.
    obstacle: Option<String>,
}

#[derive(Default)]
struct TableCell {
    text: String,
    is_bold: bool,
    /// Whether the text is in a field that the player can change.
    is_editable: bool,
}

pub fn opens(line: &str) -> bool {
    let is_table = |tag: &str| tag.get(..5).is_some_and(|name| name.eq_ignore_ascii_case("table"));
    line.split('<').skip(1).any(is_table)
}

/// Nothing unless a table is a grid: others only lay out a page, or list puzzles.
pub fn read(text: &str, options: ReadOptions) -> Vec<Outcome> {
    let tables = tables(text);
    let is_box = |table: &&Table| table.rows.len() == 3 && table.count_rows_of(3) == 3;
    let mut found: Vec<_> =
        tables.iter().filter(|it| it.count_rows_of(4) >= 4).map(|it| it.read(options)).collect();
    if tables.iter().filter(is_box).count() >= 9 {
        found.push(Err("its boxes are tables of their own, which is not supported".to_owned()));
    }
    found
}

fn tables(text: &str) -> Vec<Table> {
    let mut reader = quick_xml::Reader::from_str(text);
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends) = (false, true);
    config.allow_dangling_amp = true;
    let (mut open, mut closed) = (Vec::<Table>::new(), Vec::new());
    let is_table = |name: &str| name.eq_ignore_ascii_case("table");
    loop {
        match (reader.read_event(), open.last_mut()) {
            (Ok(Event::Start(tag)), _) if is_table(tag.name().as_ref()) => {
                open.push(Table::default())
            }
            (Ok(Event::End(tag)), _) if is_table(tag.name().as_ref()) => closed.extend(open.pop()),
            (Ok(Event::Start(tag) | Event::Empty(tag)), Some(table)) => table.take(&tag),
            (Ok(Event::Text(text)), Some(table)) => table.add_text(&text),
            (Ok(Event::GeneralRef(name)), Some(table)) => {
                table.add_text(&String::from_iter(name.resolve_char_ref().ok().flatten()));
            }
            (Ok(Event::Eof) | Err(_), _) => return closed.into_iter().chain(open).collect(),
            _ => {}
        }
    }
}

impl Table {
    fn last_cell(&mut self) -> Option<&mut TableCell> {
        self.rows.last_mut()?.last_mut()
    }

    fn add_text(&mut self, text: &str) {
        if let Some(cell) = self.last_cell() {
            cell.text.extend(text.split_whitespace());
        }
    }

    fn take(&mut self, tag: &BytesStart) {
        let attribute = |name: &str| {
            let mut all = tag.html_attributes().flatten();
            all.find(|it| it.key.as_ref().eq_ignore_ascii_case(name)).map(|it| it.value.to_string())
        };
        let name = tag.name().as_ref().to_ascii_lowercase();
        let class = attribute("class").unwrap_or_default();
        if let Some(kind) = variant_named(&class).or(class.contains("cage").then_some("killer")) {
            self.obstacle = Some(format!("it seems to draw a {kind} variant"));
        }
        match &*name {
            "tr" => self.rows.push(Vec::new()),
            "td" | "th" => {
                if ["rowspan", "colspan"].map(attribute).iter().flatten().any(|span| span != "1") {
                    self.obstacle = Some("some of its cells are merged".to_owned());
                }
                self.rows.last_mut().into_iter().for_each(|row| row.push(TableCell::default()));
            }
            "sup" | "sub" | "small" | "img" if self.last_cell().is_some() => {
                self.obstacle =
                    Some(format!("a cell has a <{name}>, which may be a mark or a clue"));
            }
            "b" | "strong" => self.last_cell().into_iter().for_each(|cell| cell.is_bold = true),
            "input" if attribute("type").is_none_or(|kind| kind != "hidden") => {
                let is_editable = ["readonly", "disabled"].map(attribute) == [None, None];
                self.add_text(&attribute("value").unwrap_or_default());
                self.last_cell().into_iter().for_each(|cell| cell.is_editable = is_editable);
            }
            _ => {}
        }
    }

    /// How many rows have at least this many cells, nearly all of them digits or blanks.
    fn count_rows_of(&self, width: usize) -> usize {
        let is_cell = |cell: &&TableCell| {
            let text = &cell.text;
            text.chars().count() <= 2 || text.len() <= 9 && text.bytes().all(|c| c.is_ascii_digit())
        };
        let is_row = |row: &&Vec<TableCell>| {
            row.len() >= width
                && row.iter().filter(is_cell).count() + 1 >= row.len()
                && row.iter().all(|cell| cell.text.len() < 16)
        };
        self.rows.iter().filter(is_row).count()
    }

    /// Rewrites the table as rows of text, in which `+` marks an entry and `**` a bold digit.
    fn read(&self, options: ReadOptions) -> Outcome {
        if let Some(obstacle) = &self.obstacle {
            return Err(obstacle.clone());
        }
        let has_givens =
            self.rows.iter().flatten().any(|it| !it.is_editable && !it.text.is_empty());
        let mut text = String::new();
        for row in &self.rows {
            for TableCell { text: cell, is_bold, is_editable } in row {
                let _ = match &**cell {
                    "" => write!(text, "|   "),
                    "0" => write!(text, "| 0 "),
                    _ if *is_editable && has_givens => write!(text, "| +{cell} "),
                    _ if *is_bold => write!(text, "| **{cell}** "),
                    _ => write!(text, "| {cell} "),
                };
            }
            text.push_str("|\n");
        }
        from_text(&text, options)
    }
}
