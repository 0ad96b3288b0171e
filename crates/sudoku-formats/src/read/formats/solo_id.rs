//! The game ID of a variant in Simon Tatham's Solo: `PARAMS:GIVENS[,REGIONS][,CAGES,SUMS]`. The
//! core reads that of a classic puzzle.

use sudoku_core::rules::{Clue, GlobalRule};
use sudoku_core::text::ReadOptions;
use sudoku_core::{Cell, Grid, Position, Rules, Shape};

use super::board::cause;
use super::signature::Outcome;

/// Such as `3x3xdb`: the size, then letters for the rules, the symmetry and the difficulty.
struct Parameters<'a> {
    size: (usize, Option<usize>),
    flags: &'a str,
}

/// Reads an ID that stands alone or at the end of a link.
pub fn word(word: &str, _: ReadOptions) -> Option<Outcome> {
    let id = word.split_once("solo.html#").map_or(word, |(_, id)| id);
    let end = id.bytes().take(16).position(|byte| byte == b':' || byte == b'#')?;
    let (parameters, description) = (Parameters::read(&id[..end])?, &id[end + 1..]);
    if !parameters.flags.contains(['x', 'j', 'k']) || description.is_empty() {
        return None;
    }
    Some(match id.as_bytes()[end] {
        b'#' => Err("it is a random seed, which only Solo can turn into a puzzle; \
                     copy the specific game ID"
            .to_owned()),
        _ => read(&parameters, description.trim_end_matches(['.', ',', ';', '!', '?'])),
    })
}

impl<'a> Parameters<'a> {
    fn read(text: &'a str) -> Option<Self> {
        let number = |text: &'a str| {
            let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
            Some((usize::from(digits.parse::<u8>().ok()?), rest))
        };
        let (first, rest) = number(text)?;
        let (second, flags) = match rest.strip_prefix('x').and_then(number) {
            Some((second, flags)) => (Some(second), flags),
            None => (None, rest.starts_with('j').then_some(rest)?),
        };
        let is_flag = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
        flags.bytes().all(is_flag).then_some(Self { size: (first, second), flags })
    }

    fn shape(&self) -> Result<Shape, String> {
        match self.size {
            (rows, Some(columns)) if !self.flags.contains('j') => Shape::new(rows, columns),
            (first, second) => Shape::with_any_side(first * second.unwrap_or(1)),
        }
        .map_err(cause)
    }
}

fn read(parameters: &Parameters, description: &str) -> Outcome {
    let (shape, has) = (parameters.shape()?, |flag| parameters.flags.contains(flag));
    if shape.side() > Rules::MAX_SIDE {
        return Err(cause(sudoku_core::rules::RulesError::BoardTooLarge(shape.side())));
    }
    let mut parts = description.split(',');
    let mut part = |name| parts.next().ok_or_else(|| format!("it ends before its {name}"));
    let givens = givens(part("givens")?, shape)?;
    let regions = has('j').then(|| areas(part("regions")?, "regions", shape)).transpose()?;
    let mut clues: Vec<Clue> = GlobalRule::Diagonal.clues().filter(|_| has('x')).collect();
    if has('k') {
        let areas = areas(part("cages")?, "cages", shape)?;
        clues.extend(cages(&areas, &numbers(part("sums")?, "sums", shape)?, shape)?);
    }
    if parts.next().is_some() {
        return Err("it has more parts between commas than its parameters call for".to_owned());
    }
    let rules = match regions {
        Some(areas) => {
            Rules::with_regions(shape, &Vec::from_iter(areas.into_iter().map(Some)), clues)
        }
        None => Rules::new(shape, clues),
    };
    Ok(Position::new(givens).with_rules(rules.map_err(cause)?).map_err(cause)?.into())
}

fn givens(text: &str, shape: Shape) -> Result<Grid, String> {
    let side = shape.side();
    let digit = |(cell, value): (Cell, u16)| match usize::from(value) <= side {
        true => Ok(value as u8),
        false => Err(format!("{value} at {cell} is no digit of a {side}x{side} board")),
    };
    let values = shape.cells().zip(numbers(text, "givens", shape)?).map(digit);
    Grid::from_values(shape, &values.collect::<Result<Vec<_>, _>>()?).map_err(cause)
}

/// A number for each cell. A letter stands for 1 to 26 zeros, and `_` parts two numbers.
fn numbers(text: &str, name: &str, shape: Shape) -> Result<Vec<u16>, String> {
    let (mut values, needed) = (Vec::new(), shape.cell_count());
    for run in text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match run[0] {
            b'_' => {}
            letter @ b'a'..=b'z' => values.extend((b'a'..=letter).map(|_| 0)),
            _ => {
                let number = str::from_utf8(run).ok().and_then(|run| run.parse::<u16>().ok());
                let place = values.len() + 1;
                values
                    .push(number.ok_or_else(|| format!("its {name} are broken at cell {place}"))?);
            }
        }
        if values.len() > needed {
            return Err(format!("its {name} cover more than the board's {needed} cells"));
        }
    }
    match values.len() {
        found if found < needed => Err(format!("its {name} cover {found} of {needed} cells")),
        _ => Ok(values),
    }
}

/// Labels each cell with the first cell of its area. The text walks the inner edges and one last
/// wall: `_` is a wall, `a` to `y` are 1 to 25 open edges and a wall, and `z` is open edges alone.
fn areas(text: &str, name: &str, shape: Shape) -> Result<Vec<u8>, String> {
    let side = shape.side();
    let lines = || (0..side).flat_map(|line| (0..side - 1).map(move |step| (line, step)));
    let across = lines().map(|(row, column)| (row * side + column, 1));
    let edges: Vec<_> =
        across.chain(lines().map(|(column, row)| (row * side + column, side))).collect();
    let walk = |z_length: usize| {
        let mut is_open = Vec::new();
        for byte in text.bytes().take(edges.len() + 2) {
            let (open, walls) = match byte {
                b'_' => (0, 1),
                b'a'..=b'y' => (usize::from(byte - b'a') + 1, 1),
                b'z' => (z_length, 0),
                _ => return None,
            };
            is_open.extend((0..open + walls).map(|step| step < open));
        }
        (is_open.len() == edges.len() + 1 && is_open.last() == Some(&false)).then_some(is_open)
    };
    // Solo writes `z` for 25 edges and reads it as 26. Only one of them can add up.
    let is_open = (walk(25).or_else(|| walk(26)))
        .ok_or_else(|| format!("the walls of its {name} do not fit a {side}x{side} board"))?;
    let mut labels: Vec<u8> = (0..shape.cell_count()).map(|index| index as u8).collect();
    for (&(cell, step), _) in edges.iter().zip(is_open).filter(|(_, is_open)| *is_open) {
        let (a, b) = (labels[cell], labels[cell + step]);
        labels.iter_mut().filter(|label| **label == a.max(b)).for_each(|label| *label = a.min(b));
    }
    Ok(labels)
}

fn cages(areas: &[u8], sums: &[u16], shape: Shape) -> Result<Vec<Clue>, String> {
    let firsts = areas.iter().enumerate().filter(|&(index, &label)| index == usize::from(label));
    let cage = |(_, label): (usize, &u8)| {
        let inside = || shape.cells().zip(sums).zip(areas).filter(|(_, area)| *area == label);
        let cells: Vec<Cell> = inside().map(|((cell, _), _)| cell).collect();
        match inside().map(|((_, &sum), _)| sum).filter(|&sum| sum != 0).collect::<Vec<_>>()[..] {
            [sum] => Ok(Clue::Cage { cells, sum: Some(sum) }),
            ref sums => {
                Err(format!("the cage at {} has {} sums, and needs 1", cells[0], sums.len()))
            }
        }
    };
    firsts.map(cage).collect()
}
