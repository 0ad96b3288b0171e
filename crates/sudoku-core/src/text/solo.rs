//! The game ID of Simon Tatham's Solo, such as `2x2:f2_1_3b4d`.

use alloc::format;
use alloc::vec::Vec;

use super::cells::{Reading, shape_for};
use super::error::ParseError;
use super::line::{Line, number};
use super::reading::ReadOptions;
use super::symbols::Symbols;
use crate::{Grid, Shape};

/// Reads the line if it holds a game ID, alone or at the end of a link.
pub(super) fn read(line: &Line, options: ReadOptions) -> Option<Result<Reading, ParseError>> {
    line.source.contains(':').then_some(())?;
    if line.view.starts_with(b"AUXINFO :") {
        return Some(
            Err(line.error(&line.view[..7], "a saved game of Solo is not read from here")),
        );
    }
    line.view.split(|byte| b" \t#\"'".contains(byte)).find_map(|id| {
        let colon = id.iter().position(|&byte| byte == b':')?;
        let (parameters, cells) = (&id[..colon], &id[colon + 1..]);
        let (rows, rest) = leading_number(parameters)?;
        let (columns, flags) = match rest {
            [b'j', ..] => (1, rest),
            _ => leading_number(rest.strip_prefix(b"x")?)?,
        };
        // Zeros and dots make it a plain line that has its size before it.
        let is_id =
            cells.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'_' | b','))
                && cells.iter().any(|byte| !byte.is_ascii_digit());
        let is_variant = flags.iter().all(u8::is_ascii_alphanumeric)
            && flags.iter().any(|flag| b"xjk".contains(flag));
        (is_id || is_variant && cells.len() >= 16).then(|| {
            if cells.contains(&b',') || is_variant {
                return Err(
                    line.error(parameters, "diagonal, jigsaw and killer puzzles are not supported")
                );
            }
            let drawn =
                Shape::new(rows, columns).map_err(|e| line.error(parameters, format!("{e}")))?;
            let shape = shape_for(drawn.side(), Some(drawn), options)
                .map_err(|error| error.locate(line, parameters))?;
            let grid = read_cells(cells, shape, line)?;
            Ok(Reading { position: grid.into(), symbols: Symbols::STANDARD, doubt: None })
        })
    })
}

fn read_cells(cells: &[u8], shape: Shape, line: &Line) -> Result<Grid, ParseError> {
    let mut values = Vec::new();
    for run in cells.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match (run[0], number(run)) {
            (b'_', _) => {}
            (letter @ b'a'..=b'z', _) => {
                values.resize(values.len() + usize::from(letter - b'a') + 1, 0)
            }
            (_, Some(value)) if (1..=shape.side()).contains(&value) => values.push(value as u8),
            _ => {
                return Err(
                    line.error(run, format!("this is no digit of a {0}x{0} board", shape.side()))
                );
            }
        }
    }
    Grid::from_values(shape, &values).map_err(|error| line.error(cells, format!("{error}")))
}

fn leading_number(text: &[u8]) -> Option<(usize, &[u8])> {
    let length = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    Some((number(&text[..length])?, &text[length..]))
}
