//! Nudges, long hints, notes and practice.

use sudoku_api::game::{Action, Game, Note, Session};
use sudoku_api::{
    CheckRequest, Error, ExplainRequest, HintLevel, HintRequest, Record, Status, check, explain,
    hint,
};
use sudoku_core::{Cell, Digit, MarkKind, PencilMarks, Position, Puzzle, SolvePath};
use sudoku_formats::{FileFormat, Loss, ReadOptions};

use crate::PUZZLE;

const CORNER: Cell = Cell::new(0, 0);
/// The last cell to be found, at the end of a long way.
const FAR: Cell = Cell::new(8, 8);

fn puzzle() -> Record {
    PUZZLE.parse::<Position>().unwrap().into()
}

/// A candidate of the corner that is not its digit.
fn wrong_digit() -> Digit {
    Digit::new(1).unwrap()
}

fn lone_mark() -> PencilMarks {
    let mut marks = PencilMarks::empty(puzzle().position.shape());
    marks.set(CORNER, wrong_digit().into()).unwrap();
    marks
}

fn noted_game() -> Game {
    let mut game = Game::new(&puzzle().position).unwrap();
    game.toggle_mark(CORNER, wrong_digit()).unwrap();
    game
}

#[test]
fn a_long_hint_opens_with_one_step_and_a_nudge_is_one() {
    let mut request = HintRequest::default();
    request.cell = Some(FAR);
    let long = hint(&puzzle(), &request).unwrap();
    let sequel =
        format!("{} more steps follow, and the last of them fills r9c9.", long.steps.len() - 1);
    assert_eq!((long.opening(), long.sequel()), (&long.steps[..1], Some(sequel)));
    request.level = HintLevel::Technique;
    let nudge = hint(&puzzle(), &request).unwrap();
    assert_eq!((nudge.steps.len(), nudge.sequel()), (1, None));
    for (cell, message) in
        [("r1c3", "r1c3 already holds its digit"), ("r10c1", "a 9x9 board has no r10c1")]
    {
        request.cell = cell.parse().ok();
        assert_eq!(hint(&puzzle(), &request).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_lone_mark_is_a_mistake_only_among_candidates() -> Result<(), Error> {
    let marked = puzzle().position.with_marks(lone_mark()).unwrap();
    let bare = Position::from_candidates(lone_mark());
    for (record, progress) in
        [(marked.clone().into(), None), (puzzle(), Some(marked)), (puzzle(), Some(bare))]
    {
        for (marks, mistakes) in [(MarkKind::Candidates, 1), (MarkKind::Notes, 0)] {
            let (mut to_hint, mut to_check, mut to_explain) =
                (HintRequest::default(), CheckRequest::default(), ExplainRequest::default());
            (to_hint.progress, to_hint.marks) = (progress.clone(), marks);
            (to_check.progress, to_check.marks) = (progress.clone(), marks);
            (to_explain.progress, to_explain.marks) = (progress.clone(), marks);
            assert_eq!(hint(&record, &to_hint)?.mistakes.len(), mistakes);
            assert_eq!(check(&record, &to_check)?.mistakes.len(), mistakes);
            let status = Status::from(explain(&record, &to_explain)?.status);
            assert_eq!(status, [Status::Solved, Status::Mistake][mistakes]);
        }
    }
    Ok(())
}

#[test]
fn notes_come_back_from_json_and_other_formats_tell_their_loss() {
    let noted = Record::from(puzzle().position.with_notes(lone_mark()).unwrap());
    let path =
        serde_json::to_string(&explain(&noted, &ExplainRequest::default()).unwrap()).unwrap();
    assert!(path.starts_with(r#"{"version":1,"#));
    assert_eq!(serde_json::from_str::<SolvePath>(&path).unwrap().start, noted.position);
    let read = |text: &str| {
        sudoku_formats::read(text.as_bytes(), &ReadOptions::default()).next().unwrap().unwrap()
    };
    assert_eq!(read(&path).position, noted.position);
    for &format in FileFormat::ALL {
        let written = sudoku_api::convert(&noted, format).unwrap();
        let text = [format.header(), &written.text, format.footer()].concat();
        let is_kept = read(&text).position.notes() == noted.position.notes();
        assert_ne!(is_kept, written.losses.contains(&Loss::Notes), "{}", format.name());
    }
    let prose =
        format!(r#"{{"puzzle":"{PUZZLE}","notes":"{}"}}"#, "From Sunday's paper. ".repeat(9));
    assert_eq!(read(&prose).position, puzzle().position);
}

#[test]
fn marks_made_by_hand_are_notes_until_the_player_says_otherwise() {
    let mut session = Session::new(noted_game());
    let mut mistakes_after = |action| {
        session.act(action).unwrap();
        assert_eq!(
            Game::from_save(session.game().to_save().as_bytes()).as_ref(),
            Ok(session.game())
        );
        session.game().mistakes().len()
    };
    assert_eq!(mistakes_after(Action::Check), 0);
    assert_eq!(mistakes_after(Action::SwitchMarks), 1);
    assert_eq!(mistakes_after(Action::Erase), 0);
    assert_eq!(mistakes_after(Action::Mark(wrong_digit())), 1);
    assert_eq!(mistakes_after(Action::SwitchMarks), 0);
    // Filled-in candidates stay candidates when they are edited by hand.
    assert_eq!(mistakes_after(Action::FillMarks), 0);
    assert_eq!(mistakes_after(Action::Mark(Digit::new(2).unwrap())), 1);
}

#[test]
fn a_save_is_of_version_2_only_with_notes() {
    let save = include_str!("../../../../fixtures/stored/game-version-2.json");
    let game = Game::from_save(save.as_bytes()).unwrap();
    assert_eq!(
        (game.marks(CORNER), game.mark_kind(CORNER)),
        (wrong_digit().into(), MarkKind::Notes)
    );
    assert_eq!((game.mistakes().len(), game.to_save()), (0, save.to_owned()));

    let mut plain = Game::new(&puzzle().position).unwrap();
    plain.fill_marks();
    assert!(plain.to_save().starts_with(r#"{"version":1,"#));
    assert!(noted_game().to_save().starts_with(r#"{"version":2,"#));
}

#[test]
fn the_marks_of_an_old_save_stay_candidates() {
    let old = noted_game().to_save().replace(r#""version":2"#, r#""version":1"#);
    let game = Game::from_save(old.replace(r#","notes":["r1c1"]"#, "").as_bytes()).unwrap();
    assert_eq!((game.mistakes().len(), game.hand_marks()), (1, MarkKind::Candidates));
}

#[test]
fn practice_starts_with_its_technique_also_when_resumed_or_restarted() {
    for name in ["full-house", "naked-single", "hidden-single", "claiming", "xy-wing", "aic"] {
        let technique = name.parse().unwrap();
        let mut session = Session::new(Game::practice(technique, 1).unwrap());
        assert_eq!(
            Game::from_save(session.game().to_save().as_bytes()).as_ref(),
            Ok(session.game())
        );
        let start = session.game().clone();
        session.act(Action::NextStep).unwrap();
        let Some(Note::Advice(advice)) = session.note() else { panic!("there is a step") };
        assert_eq!(advice.shown_step().unwrap().technique, name);
        session.act(Action::NextStep).unwrap();
        assert_eq!(session.game().practising(), None);
        assert_eq!(session.game().restarted(), start);
    }
}
