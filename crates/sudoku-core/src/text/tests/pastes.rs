//! Forms that must be read.

use super::{PUZZLE, drawn, outcomes, rows};
use crate::text::{ReadOptions, Reader, Symbols, draw_candidates, read};
use crate::{Cell, Digit, Grid, PencilMarks, Position, Puzzle};

const SOLUTION: &str =
    "256391847814527396379468215925814673438679521761235984193752468582146739647983152";

/// Its first, fourth and last rows are empty, and so are its outer columns.
const HOLLOW: &str =
    "..............7....79.6.......................612...8.....5.46....1..............";

/// Asserts that each text holds just these puzzles, and lists all that do not.
fn assert_all_read(texts: impl IntoIterator<Item = String>, expected: &[&str]) {
    let wrong = texts.into_iter().filter(|text| outcomes(text) != expected);
    let report: Vec<String> =
        wrong.map(|text| format!("{text}\n=> {:?}\n", outcomes(&text))).collect();
    assert!(
        report.is_empty(),
        "{} misread:\n{}",
        report.len(),
        report[..report.len().min(6)].join("\n")
    );
}

fn layouts(puzzle: &str) -> Vec<String> {
    let patterns = [
        ("@@@@@@@@@", [None, Some(""), Some("---------"), Some("=========")]),
        ("@ @ @ @ @ @ @ @ @", [None, Some(""), Some("-----------------"), Some("\n")]),
        ("@@@ @@@ @@@", [None, Some(""), Some("--- --- ---"), Some(" ")]),
        ("@@@|@@@|@@@", [None, Some("---+---+---"), Some("-----------"), Some("---|---|---")]),
        ("@@@!@@@!@@@", [None, Some("---!---!---"), Some("***********"), Some("...........")]),
        (
            "| @ @ @ | @ @ @ | @ @ @ |",
            [
                None,
                Some("+-------+-------+-------+"),
                Some(":-------+-------+-------:"),
                Some("|-------|-------|-------|"),
            ],
        ),
        (
            "║ @ │ @ │ @ ║ @ │ @ │ @ ║ @ │ @ │ @ ║",
            [None, Some("╠═══╪═══╪═══╬═══╪═══╪═══╬═══╪═══╪═══╣"), Some("━━━━━"), Some("")],
        ),
        (
            "@\u{a0}@\u{a0}@\u{a0} @ @ @\u{2003}@ @ @",
            [None, Some(""), Some("\u{a0}"), Some("- - - + - - - + - - -")],
        ),
        ("@,@,@,@,@,@,@,@,@", [None, Some(""), None, None]),
        ("@; @; @; @; @; @; @; @; @;", [None, Some(""), None, None]),
        ("@\t@\t@\t@\t@\t@\t@\t@\t@", [None, Some(""), None, None]),
        ("\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\",\"@\"", [None, Some(""), None, None]),
        ("> @ @ @ : @ @ @ : @ @ @", [None, Some(">"), Some("> ------+-------+------"), None]),
        ("# @ @ @ # @ @ @ # @ @ @ #", [None, Some("#########################"), None, None]),
        ("[@][@][@][@][@][@][@][@][@]", [None, Some(""), None, None]),
        ("@ & @ & @ & @ & @ & @ & @ & @ & @ \\\\", [None, Some(""), None, None]),
        ("$ | @ @ @ | @ @ @ | @ @ @ |", [None, Some("  +-------+-------+-------+"), None, None]),
        ("% | @ @ @ | @ @ @ | @ @ @ | %", [None, Some("  +-------+-------+-------+"), None, None]),
        ("Row $: @@@@@@@@@", [None, Some(""), None, None]),
        ("r$  @ @ @  @ @ @  @ @ @", [None, Some(""), None, None]),
        ("$. @@@@@@@@@", [None, Some(""), None, None]),
        ("@@@@@@@@@  # row $", [None, Some("# next band"), None, None]),
        ("    \"@@@@@@@@@\" +", [None, Some(""), None, None]),
    ];
    let mut texts = Vec::new();
    for (pattern, rules) in patterns {
        for blank in [".", "0", "-", "*", "_", "x", "X", "?", "·", "□"] {
            let is_clear =
                |rule: &Option<&str>| rule.is_none_or(|rule| rule != "..........." || blank != "·");
            texts.extend(
                rules.into_iter().filter(is_clear).map(|rule| drawn(puzzle, pattern, blank, rule)),
            );
        }
    }
    for pattern in [
        "@,@,@,@,@,@,@,@,@",
        "@;@;@;@;@;@;@;@;@",
        "@\t@\t@\t@\t@\t@\t@\t@\t@",
        "@,@,@,@,@,@,@,@,@,",
    ] {
        texts.extend(["", " ", "\"\""].map(|blank| drawn(puzzle, pattern, blank, None)));
    }
    for pattern in [
        "| @ @ @ | @ @ @ | @ @ @ |",
        "|@@@|@@@|@@@|",
        "| @ | @ | @ || @ | @ | @ || @ | @ | @ |",
        "| @  @  @ | @  @  @ | @  @  @ |",
    ] {
        texts.push(drawn(puzzle, pattern, " ", Some("+-------+-------+-------+")));
    }
    texts.push(drawn(puzzle, "* @ @ @ * @ @ @ * @ @ @ *", ".", Some("*************************")));
    texts
}

#[test]
fn rows_are_read_with_any_separator_blank_and_frame() {
    assert_all_read(layouts(PUZZLE), &[PUZZLE]);
}

#[test]
fn empty_rows_are_told_from_rules() {
    assert_all_read(layouts(HOLLOW), &[HOLLOW]);
}

#[test]
fn empty_rows_and_columns_may_part_a_spreadsheets_boxes() {
    let mut texts = Vec::new();
    for (blank, rule) in [("", None), ("", Some(",,,,,,,,,,")), ("0", Some(""))] {
        let text = drawn(PUZZLE, "@,@,@,,@,@,@,,@,@,@", blank, rule);
        texts.extend([",", ";", "\t"].map(|delimiter| text.replace(',', delimiter)));
    }
    assert_all_read(texts, &[PUZZLE]);

    let doubtful = outcomes(&drawn(HOLLOW, "@,@,@,,@,@,@,,@,@,@", "", None));
    assert!(matches!(&doubtful[..], [fault] if fault.contains("margins or gaps")), "{doubtful:?}");
    assert_all_read([drawn(HOLLOW, "@,@,@,,@,@,@,,@,@,@", ".", None)], &[HOLLOW]);
}

#[test]
fn titles_and_remarks_are_never_cells() {
    let titles = [
        "Grid 01",
        "GRID 01",
        "puzzle 001",
        "SUDOKU 123",
        "Difficult",
        "hard",
        "2026-12-25",
        "25.12.2026",
        "25.1.2026",
        "12/25/26",
        "2026-12-25 10:30",
        "1234",
        "20261225",
        "12.",
        "#12",
        "No. 4711",
        "ED=7.2/1.2/1.2",
        "7.2/1.2/1.2",
        "Rating: 7.2",
        "数独 123456",
        "Größe 9×9",
        "9x9",
        "[code]",
        "```text",
        "(28 clues)",
        "--- Puzzle 1 ---",
        "=========",
        "https://example.org/daily/2026/12/25",
        "Can anyone help? I'm stuck...",
        "d41d8cd98f00b204e9800998ecf8427e",
        "123e4567-e89b-12d3-a456-426614174000",
        "***",
        "Sad :(",
    ];
    let bodies = [
        format!("{PUZZLE}\n"),
        drawn(PUZZLE, "@@@@@@@@@", "0", None),
        drawn(PUZZLE, "@ @ @  @ @ @  @ @ @", ".", Some("")),
        drawn(PUZZLE, "| @ @ @ | @ @ @ | @ @ @ |", ".", Some("+-------+-------+-------+")),
        drawn(PUZZLE, "@,@,@,@,@,@,@,@,@", "", None),
    ];
    for body in &bodies {
        for gap in ["\n", "\n\n"] {
            assert_all_read(titles.map(|title| format!("{title}{gap}{body}")), &[PUZZLE]);
            assert_all_read(titles.map(|title| format!("{body}\n{title}{gap}")), &[PUZZLE]);
        }
    }
    assert_all_read(
        titles[..8].iter().map(|t| format!("{t}\n{0}{t}\n{0}", bodies[1])),
        &[PUZZLE; 2],
    );
}

#[test]
fn a_date_is_no_row_of_a_labelled_grid() {
    let grid = drawn(PUZZLE, "$ | @ @ @ | @ @ @ | @ @ @ |", "0", None);
    assert_all_read([format!("2026-01-05\n{grid}"), format!("{grid}\n2026-01-05")], &[PUZZLE]);
}

#[test]
fn bold_digits_are_the_givens_but_stars_may_be_blanks() {
    let bold = |cell: char| if cell == '.' { " . ".into() } else { format!(" <b>{cell}</b> ") };
    let text: String =
        rows(PUZZLE).iter().map(|row| row.chars().map(bold).collect::<String>() + "\n").collect();
    let position: Position = text.replacen('.', "2", 1).parse().unwrap();
    assert_eq!(position.givens().to_string(), PUZZLE);
    assert_eq!(position.filled().to_string(), PUZZLE.replacen('.', "2", 1));
    assert_eq!("**12\n**34\n**21\n**43".parse::<Position>().unwrap().entries(), None);
}

#[test]
fn grids_follow_each_other_with_or_without_a_gap() {
    for gap in ["", "\n", "\n\n\n\n\n", "Grid 02\n"] {
        let is_plain =
            |text: &String| !gap.is_empty() || !text.contains("\n\n") && text.lines().count() == 9;
        let texts = layouts(PUZZLE).into_iter().filter(is_plain);
        assert_all_read(texts.map(|text| format!("{text}{gap}{text}")), &[PUZZLE; 2]);
    }
    let many =
        [drawn(PUZZLE, "@@@@@@@@@", ".", None), drawn(PUZZLE, "@@@ @@@ @@@", "0", Some("")) + "\n"];
    assert_all_read(many.map(|grid| grid.repeat(400)), &[PUZZLE; 400]);
    let sheet = drawn(PUZZLE, "@,@,@,@,@,@,@,@,@", "", None);
    assert_all_read(
        [format!("Week 1,,,,,,,,\n,,,,,,,,\n{sheet},,,,,,,,\n{sheet},,,,,,,,\n")],
        &[PUZZLE; 2],
    );
}

#[test]
fn headers_and_margins_of_tables_are_dropped() {
    let table = |head: &str, pattern: &str, blank: &str| {
        format!("{head}\n{}", drawn(PUZZLE, pattern, blank, None))
    };
    let texts = [
        table("1 2 3 4 5 6 7 8 9", "@ @ @ @ @ @ @ @ @", "."),
        table("    1 2 3   4 5 6   7 8 9", "% | @ @ @ | @ @ @ | @ @ @ |", "."),
        table("  A B C D E F G H I", "$ @ @ @ @ @ @ @ @ @", "."),
        table(",1,2,3,4,5,6,7,8,9", "$,@,@,@,@,@,@,@,@,@", ""),
        table("0,1,2,3,4,5,6,7,8", "@,@,@,@,@,@,@,@,@", "0"),
        table("A;B;C;D;E;F;G;H;I", "@;@;@;@;@;@;@;@;@", ""),
        table("c1,c2,c3,c4,c5,c6,c7,c8,c9", "@,@,@,@,@,@,@,@,@", ""),
        table("sep=;", "@;@;@;@;@;@;@;@;@", ""),
        table(",,,,,,,,,", ",@,@,@,@,@,@,@,@,@", ""),
        table("", "@.0,@.0,@.0,@.0,@.0,@.0,@.0,@.0,@.0", "0"),
        table(
            "| A | B | C | D | E | F | G | H | I |\n|---|---|---|---|---|---|---|---|---|",
            "|@|@|@|@|@|@|@|@|@|",
            " ",
        ),
        table("9", "@ @ @ @ @ @ @ @ @", "0"),
        table("3 3", "@ @ @ @ @ @ @ @ @", "-1"),
        table("<pre>", "@@@@@@@@@<br>", "."),
        rows(PUZZLE).join("\n").replace("...", "…"),
        rows(PUZZLE).join("\n\n"),
        rows(PUZZLE).join("\r"),
        format!("[code]{}[/code]", rows(PUZZLE).join("\r\n")),
        drawn(PUZZLE, "| \u{1b}[31m@\u{1b}[0m @ @ | @ @ @ | @ @ @ |", ".", None),
        drawn(PUZZLE, "| @ @ @ | @ @ @ | @ @ @ |", ".", None)
            .replace("6 ", "6*")
            .replacen("| . ", "| .*", 1),
    ];
    assert_all_read(texts, &[PUZZLE]);
}

#[test]
fn arrays_are_read_in_any_language_and_wrapping() {
    let lists = |open: &str, close: &str, cell: &str, blank: &str, between: &str| {
        drawn(PUZZLE, &format!("{open}{}{close}", [cell; 9].join(between)), blank, None)
    };
    let python = lists("[", "],", "@", "0", ", ");
    let flat = lists("", ",", "@", "0", ", ");
    let texts = [
        format!("[{}]", python.replace('\n', " ")),
        format!("board = [\n{python}]\nprint(solve(board))"),
        format!("grid = np.array([{}], dtype=int)", python.trim_end()),
        format!("[\n{}]", lists("  [\n    ", "\n  ],", "@", "0", ",\n    ")),
        format!("int grid[9][9] = {{\n{}}};", lists("{", "}, // row $", "@", "0", ",")),
        format!("let grid = vec![\n{}];", lists("vec![", "],", "@", "0", ", ")),
        format!("[{}]", lists("[", "],", "\"@\"", ".", ",").replace('\n', "")),
        format!("[{}]", lists("[", "],", "'@'", "", ", ")),
        format!("[{}]", lists("[", "],", "@", "None", ", ")),
        format!("[{}]", lists("[", "],", "@", "null", ",").replace('\n', "")),
        format!("[{}]", lists(" [", "]", "@", "0", " ")),
        format!("[{}]", lists(" [", "]", "@.", "0", " ")),
        format!("({})", lists("(", "),", "@", "_", ", ")),
        format!("[{}]", lists("", ";", "@", "0", " ")),
        format!("[{}]", lists("", ";", "@", "0", " ").replace('\n', " ")),
        format!("[{}]", lists("\"", "\",", "@", ".", "").replace('\n', " ")),
        format!("String[] rows = {{\n{}}};", lists("\"", "\",", "@", "0", "")),
        format!("const GRID: [u8; 81] = [\n{flat}];"),
        format!("[{}]", flat.replace('\n', " ")),
        format!("[{}]", flat.replace('\n', " ").replace("7, ", "7,\n")),
        format!("[\n{}]", lists("", ",", "@", "null", ",\n")),
        format!("puzzle = \"\"\"\n{}\"\"\"", lists("", "", "@", ".", "")),
        python,
    ];
    assert_all_read(texts, &[PUZZLE]);
}

#[test]
fn one_line_is_read_among_other_fields() {
    let zeros = PUZZLE.replace('.', "0");
    let joined = |length: usize, between: &str| {
        let cells: Vec<char> = PUZZLE.chars().collect();
        cells.chunks(length).map(String::from_iter).collect::<Vec<_>>().join(between)
    };
    let mut texts = vec![
        format!("#12 Hard {PUZZLE}"),
        format!("{PUZZLE} #12 Hard"),
        format!("{PUZZLE}#12"),
format!("{PUZZLE} [1, 2, 3, 4] (\"hard\")"),
format!("{{'puzzle': '{PUZZLE}', 'tags': ['easy']}}"),
format!("help\n{PUZZLE}\nthanks"),
format!("I see the quad (3, 5, 7, 9) in\n{PUZZLE}"),
        format!("{PUZZLE};ED=7.2/1.2/1.2 master"),
        format!("0000002130040000 {zeros} 2.6"),
        format!("d41d8cd98f00b204e9800998ecf8427e\t{zeros}"),
        format!("e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855 {PUZZLE}"),
        format!("{zeros},{SOLUTION}"),
        format!("{SOLUTION}:{PUZZLE}"),
        format!("Try `{PUZZLE}` (from today's paper)"),
        format!("puzzle = '{PUZZLE}';"),
        format!("[\"{PUZZLE}\"]"),
        format!("<https://example.org/play?level=3&s={zeros}#top>"),
        format!("example.org/{zeros}"),
        format!("3x3:{PUZZLE}"),
        "https://example.org/solo.html#3x3:b6_3_9i7c3_7_9a6e2c4_6_7a4a8c5a1a6_1_2c8e5a4_6_8c1i8_3_1b".into(),
        format!("Hard: {}", joined(1, " ")),
        joined(1, ",").replace('.', ""),
        PUZZLE.chars().filter_map(|c| char::from_u32(c as u32 + 0xfee0)).collect(),
    ];
    texts.extend(["-", "*", "_", "x", "X", "?"].map(|blank| PUZZLE.replace('.', blank)));
    texts.push(PUZZLE.replacen('.', "0", 5).replacen('.', "-", 5));
    texts.extend(
        [1, 3, 9, 27].into_iter().flat_map(|n| [" ", ",", "|", "/", ", "].map(|s| joined(n, s))),
    );
    assert_all_read(texts, &[PUZZLE]);
}

#[test]
fn candidates_are_read_through_their_decorations() {
    let marks = PencilMarks::allowed_by(&PUZZLE.parse().unwrap());
    let (grid, line) = (draw_candidates(&marks, Symbols::STANDARD), marks.to_string());
    let groups: Vec<String> = marks.sets().iter().map(ToString::to_string).collect();
    let places = |length| line.as_bytes().chunks(length).map(|part| str::from_utf8(part).unwrap());
    let texts = [
        grid.replace(" 1258 ", "*1258 ").replace(" 59 ", " 59#").replace("| 35 ", "|-35 "),
        grid.replace("1458 ", "14-58").replace(" 39 ", "a39 ").replace("2389", "(23)89"),
        grid.replace("| 59 ", "| * 59 "),
        format!("{}\n{}", "-".repeat(81), grid.replace(['+', '|'], " ")),
        groups.chunks(9).map(|row| row.join(" ") + "\n").collect(),
        groups.chunks(9).map(|row| row.join(",") + "\n").collect(),
        groups.join(" "),
        line.replace('.', "0"),
        places(9).collect::<Vec<_>>().join(" "),
        places(81).collect::<Vec<_>>().join("\n"),
        places(9).collect::<Vec<_>>().chunks(9).map(|row| row.join(" ") + "\n").collect(),
    ];
    for text in texts {
        assert_eq!(text.parse(), Ok(Position::from_candidates(marks.clone())), "{text}");
    }
}

#[test]
fn a_players_work_joins_its_puzzle() {
    let progress = PUZZLE.replacen('.', "1", 1);
    let begun =
        Position::new(PUZZLE.parse().unwrap()).with_entries(&progress.parse().unwrap()).unwrap();
    let mut marks = begun.candidates();
    let cell = Cell::new(0, 1);
    marks.set(cell, marks.get(cell).without(Digit::new(5).unwrap())).unwrap();
    let marked = begun.clone().with_marks(marks.clone()).unwrap();

    let starred = |grid| {
        format!(
            " *-----------*\n{} *-----------*\n\n",
            drawn(grid, " |@@@|@@@|@@@|", ".", Some(" |---+---+---|"))
        )
    };
    let paste = starred(PUZZLE) + &starred(&progress);
    assert_eq!(paste.parse(), Ok(begun.clone()));
    assert_eq!((paste + &draw_candidates(&marks, Symbols::STANDARD)).parse(), Ok(marked.clone()));
    assert_eq!(format!(":0100:5:+{progress}:512:::").parse(), Ok(marked));
    let [puzzle, state, solution] = [PUZZLE, &progress, SOLUTION].map(|grid| rows(grid).join("\n"));
    let sections = format!(
        "[Puzzle]\n{puzzle}\n[State]\n{state}\n[Solution]\n{solution}\n[PencilMarks]\n,12,3,4"
    );
    assert_eq!(sections.parse(), Ok(begun));
    assert_eq!(outcomes(&format!("{puzzle}\n\nSolution:\n{solution}")), [PUZZLE]);
    assert_eq!(outcomes(&format!("{puzzle}\n\n{state}")), [PUZZLE, &progress]);
}

#[test]
fn lines_of_sixteen_are_small_puzzles_or_rows() {
    let small = ["......213..4....", "..34........24..", "1....2....3....4"];
    assert_all_read([small.repeat(16).join("\n")], &small.repeat(16));
    assert_all_read([[small[0]; 16].join("\n")], &[small[0]; 16]);
    let large = format!("{}{}G.......5......A{}", ".".repeat(16), small[0], ".".repeat(13 * 16));
    assert_all_read([rows(&large).join("\n")], &[&large]);
}

#[test]
fn a_pause_releases_a_whole_grid_and_no_other() {
    let mut reader = Reader::default();
    for (number, row) in (1..).zip(rows(PUZZLE)) {
        assert_eq!(reader.pop(), None);
        reader.push_line(number, &row);
        reader.pause();
    }
    assert_eq!(reader.pop().unwrap().unwrap().position.givens(), &PUZZLE.parse::<Grid>().unwrap());
}

#[test]
fn a_pause_releases_a_grid_whatever_stands_before_it() {
    for before in ["", "\n\n", "SUDOKU 12\n", "2024-01-05\n\n", "=====\n\n"] {
        let mut reader = Reader::default();
        let text = format!("{before}{}", rows(PUZZLE).join("\n"));
        (1..).zip(text.lines()).for_each(|(number, line)| reader.push_line(number, line));
        reader.pause();
        assert!(matches!(reader.pop(), Some(Ok(_))), "{before:?}");
    }
}

#[test]
fn records_keep_their_title_and_line() {
    let text = format!(
        "#AAuthor\n#DFirst\n{}\n\nSecond one:\n{PUZZLE}\n{PUZZLE}",
        rows(PUZZLE).join("\n")
    );
    let found: Vec<_> =
        read(&text, ReadOptions::default()).flatten().map(|r| (r.line, r.title)).collect();
    assert_eq!(found, [(3, Some("First".into())), (14, Some("Second one".into())), (15, None)]);
}

#[test]
fn any_one_character_may_be_the_blank_of_a_classic_puzzle() {
    assert_all_read(["o", "O", " ", "⬜", "@"].map(|blank| PUZZLE.replace('.', blank)), &[PUZZLE]);
    assert_all_read([drawn(PUZZLE, "@ @ @ @ @ @ @ @ @", "o", None)], &[PUZZLE]);
    assert_all_read([drawn(PUZZLE, "@@@@@@@@@", " ", None)], &[PUZZLE]);
    let spaced = PUZZLE.replace('.', " ");
    assert_all_read([[&*spaced; 9].join("\n")], &[PUZZLE; 9]);
    assert!(outcomes(spaced.trim_end())[0].starts_with("1: this line has 28 cells"));
}

#[test]
fn tables_from_other_programs_are_read() {
    let latex = drawn(PUZZLE, "@ & @ & @ & @ & @ & @ & @ & @ & @ \\\\ \\hline", " ", None);
    let header: String = (1..=9).map(|column| format!(",\"V{column}\"")).collect();
    let texts = [
        format!("\\begin{{tabular}}{{|c|c|c|c|c|c|c|c|c|}}\n\\hline\n{latex}\\end{{tabular}}"),
        format!("\"\"{header}\n{}", drawn(PUZZLE, "\"$\",@,@,@,@,@,@,@,@,@", "NA", None)),
        drawn(PUZZLE, &["@.000000000000000000e+00"; 9].join(" "), "0", None),
        drawn(PUZZLE, "[@][@][@] [@][@][@] [@][@][@]", " ", Some("")),
        rows(PUZZLE).join("\\n"),
        format!("puzzle: {PUZZLE}\nsolution: {SOLUTION}"),
    ];
    assert_all_read(texts, &[PUZZLE]);
}
