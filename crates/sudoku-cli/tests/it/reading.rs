//! Files, encodings, data sets and limits, through `sudoku convert`.

use std::fs;

use crate::run::{PUZZLE, SOLUTION, answer, run};

const TO_LINE: &[&str] = &["convert", "--format", "line"];

fn samples() -> impl Iterator<Item = Vec<u8>> {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/inputs"));
    folder.unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap())
}

/// The output with `P` for the puzzle, on one line.
fn brief(input: impl AsRef<[u8]>) -> String {
    run(TO_LINE, input).stdout.replace(PUZZLE, "P").replace('\n', " ").trim_end().to_owned()
}

#[test]
fn every_sample_reads_in_every_encoding_and_line_end() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let mut count = 0;
    for sample in samples() {
        assert_eq!(answer(TO_LINE, &sample).trim_end(), PUZZLE);
        count += 1;
        let Ok(text) = String::from_utf8(sample) else { continue };
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let variants: [Vec<u8>; 4] = [
            marked.clone().into(),
            utf16(&marked, u16::to_be_bytes),
            utf16(text.trim_end(), u16::to_le_bytes),
            text.replace('\n', "\r").into(),
        ];
        for variant in variants {
            assert_eq!(answer(TO_LINE, variant).trim_end(), PUZZLE, "{text}");
        }
    }
    assert_eq!(count, 23);
}

#[test]
fn latin_1_titles_are_kept() {
    let text = [b"Caf\xe9\n", PUZZLE.as_bytes()].concat();
    let xml = [b"<opensudoku><game note='Caf\xe9' data='", PUZZLE.as_bytes(), b"'/></opensudoku>"]
        .concat();
    for input in [text, xml] {
        assert!(answer(&["convert", "--format", "json"], input).contains("\"title\":\"Café\""));
    }
}

#[test]
fn a_data_set_gives_one_record_a_row_and_never_the_solution() {
    let short = &PUZZLE[1..];
    let rows =
        format!("{SOLUTION};{PUZZLE}\n{SOLUTION};{short}\n{SOLUTION};\n;\n{SOLUTION};{PUZZLE}");
    assert_eq!(brief(format!("solutions;quizzes\n{rows}")), "P error error P");
    assert_eq!(brief(format!("name,puzzle\n\"a, \"\"b\"\"\nc\",{PUZZLE}\nd,{PUZZLE}")), "P P");
    let named = format!("first,second\n{SOLUTION},{PUZZLE}\n");
    assert_eq!(answer(&["convert", "-f", "line", "--column", "first"], named).trim_end(), SOLUTION);
}

#[test]
fn json_is_read_record_by_record() {
    let good = format!("{{\"solution\":\"{SOLUTION}\",\"puzzle\":\"{PUZZLE}\"}}");
    let lines =
        format!("{good}\n{}\n{good}\ngarbage\n{{\"status\":\"error\"}}\n{good}", &good[..40]);
    assert_eq!(brief(lines), "P error P error error P");
    assert_eq!(brief(format!("[\n  {good},\n  {{\"id\": 2}},\n  \"{PUZZLE}\"\n]")), "P error P");
    assert_eq!(brief(format!("{{\"count\": 2, \"set\": {{\"games\": [{good}, {good}]}}}}")), "P P");
    assert_eq!(run(TO_LINE, format!("[{good},")).code, 2);
}

#[test]
fn a_saved_opensudoku_game_keeps_its_entries() {
    let cell = |(index, cell)| match (index, cell) {
        (0, _) => "2|-|1|".to_owned(),
        (_, '.') => "0|-|1|".to_owned(),
        _ => format!("{cell}|-|0|"),
    };
    let cells: String = PUZZLE.chars().enumerate().map(cell).collect();
    let xml = format!(
        "<opensudoku><folder><game data=\"version: 1&#10;{cells}\"/></folder></opensudoku>"
    );
    assert_eq!(
        answer(&["convert", "-f", "hodoku"], xml),
        format!(":0000:x:+2{}::::\n", &PUZZLE[1..])
    );
}

#[test]
fn every_format_reads_back() {
    let puzzles =
        answer(&["gen", "--seed", "1", "--size", "16", "--difficulty", "easy", "-f", "line"], "");
    let puzzles = format!("{PUZZLE}\n......213..4....\n{puzzles}{PUZZLE}\n");
    let solutions = answer(&["solve"], &puzzles);
    for format in ["grid", "line", "json", "sdm", "sdk", "ss", "csv", "opensudoku", "hodoku"] {
        assert_eq!(
            answer(TO_LINE, answer(&["convert", "-f", format], &puzzles)),
            puzzles,
            "{format}"
        );
    }
    for format in ["candidates", "sukaku"] {
        let written = answer(&["convert", "-f", format], &puzzles);
        assert_eq!(answer(&["convert", "-f", format], &written), written);
        assert_eq!(answer(&["solve"], written), solutions);
    }
    for command in ["solve", "count", "rate", "check", "explain", "hint"] {
        assert_eq!(
            answer(TO_LINE, answer(&[command, "-f", "json"], &puzzles)),
            puzzles,
            "{command}"
        );
    }
    assert_eq!(answer(TO_LINE, answer(&["rate", "-f", "line"], &puzzles)), puzzles);
}

#[test]
fn a_players_work_reads_back_or_its_loss_is_told() {
    let position = format!(":0000:x:+2{}:512:::\n", &PUZZLE[1..]);
    for format in ["json", "ss", "hodoku"] {
        let written = run(&["convert", "-f", format], &position);
        assert_eq!(written.stderr, "");
        assert_eq!(answer(&["convert", "-f", "hodoku"], written.stdout), position);
    }
    assert!(run(TO_LINE, &position).stderr.contains("leaves out"));
}

#[test]
fn lines_that_lose_their_boxes_say_so_when_written_and_when_read() {
    let made = run(&["gen", "--seed", "1", "--box", "3x2", "--count", "6"], "");
    assert!(made.stderr.contains("read them with --box 3x2"), "{made:?}");
    assert!(run(&["solve"], &made.stdout).stderr.contains("not in 3x2 ones; --box chooses"));
    answer(&["solve", "--box", "3x2"], made.stdout);
    assert_eq!(run(&["gen", "--seed", "1", "--box", "2x3", "--count", "3"], "").stderr, "");
}

#[test]
fn a_solve_path_reads_as_the_position_that_it_starts_from() {
    let to_json = |text: &str| answer(&["convert", "-f", "json"], text);
    let sukaku = answer(&["convert", "-f", "sukaku"], PUZZLE);
    let begun =
        |json: String| json.replace('}', &format!(",\"entries\":\"2{}\"}}", ".".repeat(80)));
    let positions = [
        format!(":0000:x:+2{}:812:::", &PUZZLE[1..]),
        format!(":0000:x:{PUZZLE}:812:::"),
        begun(to_json(PUZZLE)),
        begun(to_json(&sukaku)),
        sukaku,
        answer(&["gen", "--seed", "1", "--size", "6", "--box", "3x2", "-f", "json"], ""),
    ];
    for position in positions {
        let path = answer(&["explain", "-f", "json"], &position);
        assert_eq!(to_json(&path), to_json(&position));
    }
}

#[test]
fn titles_stay_text() {
    let title = "=SUM(A1) <b> & \"x\", \u{1b}]0;y\u{7}";
    let input = serde_json::json!({ "puzzle": PUZZLE, "title": title }).to_string();
    let written =
        ["csv", "opensudoku", "sdk"].map(|format| answer(&["convert", "-f", format], &input));
    insta::assert_snapshot!(written.join("\n"));
    for text in written {
        let json: serde_json::Value =
            serde_json::from_str(&answer(&["convert", "-f", "json"], text)).unwrap();
        assert_eq!(json["title"], title.replace(char::is_control, "\u{fffd}"));
    }
}

#[test]
fn faults_are_shown_as_a_compiler_shows_them() {
    let (typo, short) = (PUZZLE.replacen('7', "O", 1), &PUZZLE[1..]);
    let input = format!("{PUZZLE}\n{typo}\n{short}\n\u{1b}[2Jjunk\n\n12..\n34.\n....\n....\n");
    let run = run(&["solve", "--format", "json"], input);
    assert_eq!(run.code, 2);
    insta::assert_snapshot!(run.stdout + &run.stderr);
}

#[test]
fn what_is_no_text_or_past_a_limit_is_refused_by_name() {
    let cases: [(&[u8], &str); 6] = [
        (b"", "is empty"),
        (b"just words\n", "holds no puzzle"),
        (b"\x7fELF\x02\x01\0\0", "binary"),
        (&[b'1'; 3 << 20], "longer than the limit"),
        (&[b'['; 1_000_000], "nested more than"),
        (&b"<opensudoku>".repeat(100), "nested more than 64"),
    ];
    for (input, cause) in cases {
        let run = run(&["solve"], input);
        assert!(run.code == 2 && run.stderr.contains(cause), "{cause}: {run:?}");
        assert_eq!(run.stderr.matches("error:").count(), 1, "{run:?}");
    }
    assert_eq!(brief(format!("{PUZZLE}\n{}\n{PUZZLE}", "1".repeat(2 << 20))), "P error P");
}

#[test]
fn arguments_are_files_puzzles_or_links() {
    let (dashes, link) = (PUZZLE.replace('.', "-"), format!("https://example.org/?bd={PUZZLE}"));
    let run = run(&["solve", &dashes, "missing.txt", ".", &link, "-"], PUZZLE);
    assert_eq!((run.stdout, run.code), (format!("{SOLUTION}\n").repeat(3), 2));
    assert!(
        run.stderr.contains("missing.txt: no such file") && run.stderr.contains(". is a folder")
    );
}
