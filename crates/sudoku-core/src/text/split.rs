//! The ways in which a row can be cut into cells.

use alloc::vec::Vec;

use super::cells::{NO_CANDIDATE, is_blank_word};
use super::labels::strip_label;
use super::line::{count, is_symbol};
use super::work::without_emphasis;

/// One way to cut every row of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Style {
    pub split: Split,
    /// Whether each row starts with its number or letter.
    pub labelled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Split {
    /// `,,6,3`: an empty field is a blank, except for so many at the start and at the end.
    Fields { delimiter: u8, margins: (usize, usize) },
    /// The same for nine cells, with an empty column between the boxes.
    SpacedFields { delimiter: u8 },
    /// `| 5 |   | 3 |`: the same between bars, of which two together may count as one.
    Bars { doubled: bool },
    /// `10 . 3` or `125 3 47`. Where `decorated`, `*` and `-` are ornaments and never blanks.
    Words { decorated: bool },
    /// `..6|39.`
    Characters { decorated: bool },
    /// `12..5..8.1..45..8.`: a place for each candidate.
    Sukaku,
}

impl Split {
    /// Every way that could suit a grid with this row, the likeliest first.
    pub fn all_for(row: &[u8]) -> Vec<Self> {
        let mut splits = Vec::new();
        for delimiter in *b",;\t&" {
            let fields = count(row, |byte| byte == delimiter) + 1;
            if fields >= 4 {
                let spare = (0..fields.saturating_sub(3).min(20))
                    .flat_map(|spare| (0..=spare.min(3)).map(move |lead| (lead, spare - lead)));
                splits.extend(spare.map(|margins| Self::Fields { delimiter, margins }));
            }
            if fields == 11 {
                splits.push(Self::SpacedFields { delimiter });
            }
        }
        for decorated in [false, true] {
            splits.extend([Self::Words { decorated }, Self::Characters { decorated }]);
        }
        if count(row, |byte| byte == b'|') >= 3 {
            splits.extend([true, false].map(|doubled| Self::Bars { doubled }));
        }
        splits.push(Self::Sukaku);
        splits
    }

    /// Whether an empty row shows nothing but its frame.
    pub const fn has_empty_cells(self) -> bool {
        matches!(self, Self::Fields { .. } | Self::SpacedFields { .. } | Self::Bars { .. })
    }

    /// Whether these cells could be a row of a board with as many columns.
    pub fn suits(self, cells: &[&[u8]]) -> bool {
        let side = cells.len();
        let is_plain = |cell: &[u8]| match side {
            ..=9 if cell[0].is_ascii_digit() && cell.len() > 2 => {
                cell.iter().all(|byte| (1..=side).contains(&usize::from(byte.wrapping_sub(b'0'))))
            }
            _ => {
                cell.iter().all(u8::is_ascii_alphanumeric)
                    && (cell.len() <= 2 || !cell.starts_with(b"00"))
            }
        };
        let is_on_board = |byte: &u8| !byte.is_ascii_digit() || usize::from(byte - b'0') <= side;
        cells.iter().all(|cell| match self {
            _ if cell.len() <= 1 || is_blank_word(cell) => true,
            Self::Sukaku => true,
            Self::Words { decorated: true } => {
                !cell.iter().any(|byte| b"._".contains(byte))
                    && cell.iter().all(is_on_board)
                    && (side > 8 || !cell.contains(&b'0'))
            }
            _ => cell.len() <= side && is_plain(cell),
        })
    }
}

impl Style {
    /// The cells of a row; none if it cannot be cut in this way.
    pub fn cells(self, row: &[u8]) -> Vec<&[u8]> {
        let row = if self.labelled { strip_label(row).map_or(row, |(_, rest)| rest) } else { row };
        let mut cells = match self.split {
            Split::Fields { delimiter, margins } => fields(row, delimiter, margins),
            Split::SpacedFields { delimiter } => without_spacers(fields(row, delimiter, (0, 0))),
            Split::Bars { doubled } => segments(row)
                .filter(|segment| !doubled || !segment.is_empty())
                .map(<[u8]>::trim_ascii)
                .collect(),
            Split::Words { decorated } => words(row, decorated),
            Split::Characters { decorated } => {
                let is_cell =
                    |byte: u8| !(is_separator(byte) || decorated && b"*-".contains(&byte));
                row.chunks(1).filter(|cell| is_cell(cell[0])).collect()
            }
            Split::Sukaku => sukaku(row),
        };
        cells.iter_mut().for_each(|cell| *cell = without_emphasis(cell));
        strip_fractions(&mut cells);
        cells
    }

    /// Whether the row's two spare fields could be its margins as well as gaps between its boxes.
    pub fn has_doubtful_gaps(self, row: &[u8]) -> bool {
        let (Split::Fields { delimiter, .. } | Split::SpacedFields { delimiter }) = self.split
        else {
            return false;
        };
        let whole = Self { split: Split::Fields { delimiter, margins: (0, 0) }, ..self };
        matches!(whole.cells(row)[..], [[], _, _, [], _, _, _, [], _, _, []])
    }
}

/// Whether the character parts cells and is never one itself.
pub(super) const fn is_separator(byte: u8) -> bool {
    matches!(
        byte,
        b' ' | b'\t'
            | b'|'
            | b'!'
            | b':'
            | b','
            | b';'
            | b'+'
            | b'/'
            | b'\\'
            | b'#'
            | b'&'
            | b'"'
            | b'\''
            | b'`'
            | b'('
            | b')'
            | b'['
            | b']'
            | b'{'
            | b'}'
    )
}

/// A field without the space and the quotes round it.
pub(super) fn unquote(field: &[u8]) -> &[u8] {
    match field.trim_ascii() {
        [b'"', inner @ .., b'"'] | [b'\'', inner @ .., b'\''] => inner.trim_ascii(),
        field => field,
    }
}

/// Whether these are nine groups of nine places, each place with its own digit or a blank.
pub(super) fn is_sukaku_row(places: impl Iterator<Item = u8>) -> bool {
    let (mut length, mut marked) = (0, 0u16);
    for place in places.take(82) {
        if is_symbol(place) && place != b'0' {
            if usize::from(place) != usize::from(b'1') + length % 9 {
                return false;
            }
            marked |= 1 << (length / 9);
        }
        length += 1;
    }
    length == 81 && marked == 0x1ff
}

fn fields(row: &[u8], delimiter: u8, (lead, trail): (usize, usize)) -> Vec<&[u8]> {
    let mut cells: Vec<&[u8]> = row.split(|&byte| byte == delimiter).map(unquote).collect();
    let end = cells.len().saturating_sub(trail);
    if lead > end || cells[..lead].iter().chain(&cells[end..]).any(|cell| !cell.is_empty()) {
        return Vec::new();
    }
    cells.truncate(end);
    cells.drain(..lead);
    cells
}

fn without_spacers(cells: Vec<&[u8]>) -> Vec<&[u8]> {
    match cells[..] {
        [a, b, c, [], d, e, f, [], g, h, i] => [a, b, c, d, e, f, g, h, i].into(),
        _ => cells,
    }
}

fn words(row: &[u8], decorated: bool) -> Vec<&[u8]> {
    let parts =
        |&byte: &u8| if decorated { b" \t|!:,;".contains(&byte) } else { is_separator(byte) };
    let is_cell = |word: &&[u8]| match decorated {
        true => word
            .iter()
            .any(|&c| c.is_ascii_alphanumeric() || [b'.', b'_', NO_CANDIDATE].contains(&c)),
        false => !word.is_empty(),
    };
    row.split(parts)
        .filter(is_cell)
        .map(|word| if decorated && word == b".*" { &word[..1] } else { word })
        .collect()
}

/// What stands between the bars of a row.
fn segments(row: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    let inner = row.trim_ascii().strip_prefix(b"|").and_then(|row| row.strip_suffix(b"|"));
    inner.unwrap_or(row).split(|&byte| byte == b'|')
}

fn sukaku(row: &[u8]) -> Vec<&[u8]> {
    if !is_sukaku_row(row.iter().copied().filter(|&byte| !is_separator(byte))) {
        return Vec::new();
    }
    row.split(|&byte| is_separator(byte)).flat_map(|run| run.chunks(9)).collect()
}

/// Turns `6.0` and `6.000e+00` into `6`; and `6.` too, if every number of the row is written so.
fn strip_fractions(cells: &mut [&[u8]]) {
    fn parts(cell: &[u8]) -> Option<(&[u8], &[u8])> {
        let (whole, rest) = cell.split_at(cell.iter().take_while(|c| c.is_ascii_digit()).count());
        (1..=2).contains(&whole.len()).then_some((whole, rest))
    }
    let has_points = cells.iter().all(|cell| matches!(parts(cell), Some((_, b"."))));
    for cell in cells.iter_mut().filter(|cell| cell.len() > 1) {
        let Some((whole, rest)) = parts(cell) else { continue };
        let fraction = rest.strip_suffix(b"e+00").or_else(|| rest.strip_suffix(b"E+00"));
        let is_whole = match fraction.unwrap_or(rest) {
            [b'.'] => has_points,
            [b'.', zeros @ ..] => zeros.iter().all(|&zero| zero == b'0'),
            other => other.is_empty(),
        };
        if is_whole {
            *cell = whole;
        }
    }
}
