use sudoku_api::{Record, SolveRequest, Status, solutions, solve, solve_batch};
use sudoku_core::Position;

use crate::PUZZLE;

fn record(text: &str) -> Record {
    text.parse::<Position>().unwrap().into()
}

#[test]
fn a_batch_gives_the_answers_of_single_calls() {
    let texts = ["6", "5", "."].map(|first| PUZZLE.replacen('.', first, 1));
    let mut puzzles: Vec<_> = texts.iter().map(|text| record(text)).collect();
    puzzles.extend([record(&".".repeat(81)), record("0000002130040000")]);
    let expected =
        [(false, [Status::Unique, Status::Multiple, Status::Unique]), (true, [Status::Solved; 3])];
    for (first, statuses) in expected {
        let mut request = SolveRequest::default();
        request.first = first;
        let answers = solve_batch(&puzzles, &request);
        assert_eq!(answers, puzzles.iter().map(|it| solve(it, &request)).collect::<Vec<_>>());
        let found: Vec<_> = answers.iter().map(|answer| answer.status).collect();
        assert_eq!(found, [&[Status::Invalid, Status::NoSolution], &statuses[..]].concat());
    }
}

#[test]
fn solutions_are_listed_or_their_lack_is_told() {
    let statuses = |text| {
        solutions(&record(text), &SolveRequest::default()).map(|it| it.status).collect::<Vec<_>>()
    };
    assert_eq!(statuses("................"), [Status::Solved; 288]);
    assert_eq!(statuses("11.............."), [Status::Invalid]);
}
