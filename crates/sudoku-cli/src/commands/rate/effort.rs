//! A puzzle's effort and its reasons, in words.

use sudoku_techniques::{Effort, NarrowPoint};

use crate::batch::Reply;

/// `blanks` is the number of empty cells at the start.
pub(super) fn write(effort: &Effort, blanks: usize, reply: &mut Reply) {
    let Some(NarrowPoint { empty_cells, moves, technique, .. }) = effort.narrowest else {
        return writeln!(reply, "Effort   none, as the grid is full");
    };
    writeln!(reply, "Effort   {} for a typical player", duration(effort.seconds));
    writeln!(reply, "         At the start {}.", open(effort.opening_moves));
    let when = match blanks - empty_cells {
        0 => "at the start".to_owned(),
        made => {
            format!("after {}, with {} to fill", count(made, "move"), count(empty_cells, "cell"))
        }
    };
    writeln!(reply, "         The narrowest point is {when}.");
    writeln!(reply, "         There, {}. What gets past it: {}.", open(moves), technique.title());
    if effort.hard_points > 1 {
        writeln!(reply, "         Singles run out {} times in all.", effort.hard_points);
    }
}

fn open(moves: usize) -> String {
    match moves {
        0 => "no single is open".to_owned(),
        1 => "1 move is open".to_owned(),
        _ => format!("{moves} moves are open"),
    }
}

/// Rounded, as players differ by far more than a minute.
fn duration(seconds: u32) -> String {
    let rounded = |unit: u32| (seconds + unit / 2) / unit;
    match seconds {
        ..90 => format!("about {}", count(seconds as usize, "second")),
        90..7200 => format!("about {} minutes ({seconds} s)", rounded(60)),
        _ => format!("about {} hours ({seconds} s)", rounded(3600)),
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
