//! Seeded positions of every size and kind, through every writer and back.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use sudoku_core::rules::Clue;
use sudoku_core::{Cell, DigitSet, PencilMarks, Position, Puzzle, Shape};
use sudoku_formats::{FileFormat, Loss, ReadOptions, Record, read, write};

use crate::support::{PUZZLE, below, only, solved_and_dug};

/// A plain puzzle and a pencil-mark one, each also with entries, marks and both; and a killer.
fn positions(shape: Shape, random: &mut ChaCha8Rng) -> Vec<Position> {
    let (full, dug) = solved_and_dug(shape, 35, random);
    let thinned = |candidates: PencilMarks, random: &mut ChaCha8Rng| {
        PencilMarks::from_fn(shape, |cell| {
            let kept = |&digit: &_| Some(digit) == full.get(cell) || below(random, 5) > 0;
            candidates.get(cell).iter().filter(kept).collect()
        })
    };
    let sukaku = Position::from_candidates(thinned(PencilMarks::allowed_by(&dug), random));
    let cells = vec![Cell::new(0, 0), Cell::new(1, 0)];
    let killer = Position::new(dug.clone()).with_clues([Clue::Cage { cells, sum: Some(5) }]);
    let mut positions = Vec::from_iter(killer);
    for fresh in [Position::new(dug), sukaku] {
        let mut begun = fresh.clone();
        for cell in shape.cells().filter(|&cell| fresh.givens().get(cell).is_none()) {
            begun.enter(cell, full.get(cell).filter(|_| below(random, 6) == 0)).unwrap();
        }
        for position in [fresh, begun] {
            let marks = thinned(position.candidates(), random);
            positions.extend([position.clone().with_marks(marks).unwrap(), position]);
        }
    }
    positions
}

/// The candidates that a puzzle has before a player touches it.
fn own_candidates(position: &Position) -> Vec<DigitSet> {
    position.clone().without_work().candidates().sets().to_vec()
}

/// What differs between a record and its copy, in the terms of the losses that may excuse it.
fn differences(record: &Record, back: &Record) -> Vec<&'static [Loss]> {
    use Loss::{Entries, Givens, Marks, StartingCandidates, Title};
    let (before, after) = (&record.position, &back.position);
    let differs: [(bool, &[Loss]); 6] = [
        (before.rules() != after.rules(), &[]),
        (before.givens() != after.givens(), &[Givens]),
        (own_candidates(before) != own_candidates(after), &[StartingCandidates, Givens]),
        (before.entries() != after.entries(), &[Entries, Givens]),
        (before.candidates() != after.candidates(), &[StartingCandidates, Entries, Marks, Givens]),
        (record.title != back.title, &[Title]),
    ];
    differs.into_iter().filter(|(differs, _)| *differs).map(|(_, excuses)| excuses).collect()
}

/// Returns whether the format took the record.
fn check(record: &Record, format: FileFormat) -> bool {
    let shape = record.position.shape();
    let Ok(written) = write(record, format) else { return false };
    let file = [format.header(), &written.text, format.footer()].concat();
    let mut options = ReadOptions::default();
    options.shape = written.losses.contains(&Loss::Shape).then_some(shape);
    let found: Vec<_> = read(file.as_bytes(), &options).collect();
    let [Ok(back)] = &found[..] else { panic!("{format}:\n{file}\n{found:?}") };
    let differences = differences(record, back);
    for excuses in &differences {
        let is_told = excuses.iter().any(|loss| written.losses.contains(loss));
        assert!(
            is_told,
            "{format} loses one of {excuses:?}, and told {:?}:\n{file}",
            written.losses
        );
    }
    for loss in written.losses.iter().filter(|loss| ![Loss::Shape, Loss::Size].contains(loss)) {
        let is_real = differences.iter().any(|excuses| excuses.contains(loss));
        assert!(is_real, "{format} tells of {loss:?}, which it keeps:\n{file}");
    }
    true
}

#[test]
fn every_position_comes_back_whole_or_its_loss_is_told() {
    let mut random = ChaCha8Rng::seed_from_u64(14);
    let shapes = (2..13).flat_map(|rows| (2..13).filter_map(move |it| Shape::new(rows, it).ok()));
    let small = ["2x2", "2x3", "3x3"].map(|shape| shape.parse().unwrap()).repeat(3);
    let shapes = shapes.filter(|it| it.side() <= 12 || Shape::with_side(it.side()) == Ok(*it));
    for shape in shapes.chain(small) {
        for (index, position) in positions(shape, &mut random).into_iter().enumerate() {
            let mut record = Record::from(position);
            record.title = (below(&mut random, 2) == 0).then(|| "Cœur <1>, \"de\" Šárka".into());
            // Large boards take long, so each of their positions meets a fifth of the formats.
            let step = if shape.side() > 10 { 5 } else { 1 };
            for &format in FileFormat::ALL.iter().skip(index % step).step_by(step) {
                let is_ordinary = shape == Shape::CLASSIC && record.position.rules().is_classic();
                assert!(check(&record, format) || !is_ordinary, "{format}");
            }
        }
    }
}

#[test]
fn links_have_the_codings_of_their_sites() {
    let text = |input: &str, format| write(&only(input), format).unwrap().text;
    let digits = PUZZLE.replace('.', "0");
    let exchange = format!("https://sudokuexchange.com/play/?s={digits}\n");
    assert_eq!(text(PUZZLE, FileFormat::Sudokuexchange), exchange);
    let page = "https://www.sudokuwiki.org/sudoku.htm?bd=";
    assert_eq!(text(PUZZLE, FileFormat::Sudokuwiki), format!("{page}{digits}\n"));
    // The entry 2 is 11; the candidates 1, 4 and 8 are 18 + 137 = 155; then the givens 6 and 3.
    let begun = text(&format!("+2{}:512", &PUZZLE[1..]), FileFormat::Sudokuwiki);
    assert!(begun.starts_with(&format!("{page}S9B0b4b0603")), "{begun}");
}

#[test]
fn a_format_refuses_a_size_or_a_rule_that_it_cannot_hold() {
    let refusal = |record: &Record, format| write(record, format).unwrap_err().to_string();
    let small = only("......213..4....");
    assert!(refusal(&small, FileFormat::Sudokuwiki).contains("only 9x9"));
    assert_eq!(write(&small, FileFormat::Opensudoku).unwrap().losses, [Loss::Size]);
    let knights = small.position.with_clues([Clue::AntiKnight]).unwrap().into();
    assert!(refusal(&knights, FileFormat::Hodoku).contains("anti-knight"));
}
