//! What every command shares: order, streaming, exit codes and `--output`.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use crate::run::{PUZZLE, SMALL, SOLUTION, answer, command, run};

#[test]
fn the_default_format_depends_on_the_number_of_puzzles() {
    assert!(answer(&["solve"], PUZZLE).starts_with("+-------+-------+-------+\n| 2 5 6 |"));
    assert_eq!(answer(&["solve", PUZZLE, PUZZLE], ""), format!("{SOLUTION}\n{SOLUTION}\n"));
}

#[test]
fn answers_keep_their_order_on_any_number_of_threads() {
    let (clash, open) = (PUZZLE.replacen('.', "6", 1), ".".repeat(81));
    let cases =
        [(PUZZLE, SOLUTION), (&clash, "invalid"), (&open, "multiple"), (&PUZZLE[1..], "error")];
    let picked = || (0..3000_usize).map(|index| cases[(index * index / 7 % 50).saturating_sub(46)]);
    let input: String = picked().flat_map(|(puzzle, _)| [puzzle, "\n"]).collect();
    let expected: String = picked().flat_map(|(_, answer)| [answer, "\n"]).collect();
    for threads in ["1", "2", "5"] {
        let run = run(&["solve", "--threads", threads], &input);
        assert!(run.stdout == expected && run.code == 2, "{threads} threads");
    }
    assert_eq!(run(&["solve", PUZZLE, &clash], "").code, 1);
    assert_eq!(answer(&["count", "--limit", "5", &clash, &open], ""), "0\n5+\n");
}

#[cfg(unix)]
#[test]
fn an_open_pipe_gets_each_answer_before_the_next_puzzle() {
    let grid = answer(&["convert", PUZZLE], "");
    let mut child = command(&["solve", "--format", "line"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let (sender, answers) = std::sync::mpsc::channel();
    std::thread::spawn(move || lines.try_for_each(|line| sender.send(line.unwrap())));
    let json = format!("{{\"puzzle\":\"{PUZZLE}\"}}");
    for text in [PUZZLE, PUZZLE, PUZZLE, PUZZLE, &json, grid.trim_end()] {
        writeln!(stdin, "{text}").unwrap();
        assert_eq!(answers.recv_timeout(std::time::Duration::from_secs(30)).unwrap(), SOLUTION);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut child = command(&["solve", "--all", &".".repeat(81)]).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let run = run(&["solve", PUZZLE, "--output", "/dev/full"], "");
    assert!(run.code == 2 && run.stderr.contains("cannot write /dev/full"), "{run:?}");
}

#[test]
#[cfg(unix)]
fn output_goes_through_a_dangling_link() {
    let folder = tempfile::tempdir().unwrap();
    let [link, target, circle] = ["link", "target", "circle"].map(|name| folder.path().join(name));
    std::os::unix::fs::symlink("target", &link).unwrap();
    answer(&["solve", "-f", "line", "-o", link.to_str().unwrap()], PUZZLE);
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(target).unwrap().trim_end(), SOLUTION);

    std::os::unix::fs::symlink("circle", &circle).unwrap();
    assert!(run(&["solve", "-o", circle.to_str().unwrap()], PUZZLE).stderr.contains("loop"));
}

#[test]
fn output_may_name_the_input_and_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles.txt");
    let name = path.to_str().unwrap();
    let damaged = format!("{PUZZLE}\n{}\n", &PUZZLE[1..]);
    fs::write(&path, &damaged).unwrap();
    for input in [name, "missing.txt"] {
        assert_eq!(run(&["solve", input, "--output", name], "").code, 2);
        assert_eq!(fs::read_to_string(&path).unwrap(), damaged);
    }
    fs::write(&path, format!("{PUZZLE}\n").repeat(2000)).unwrap();
    answer(&["solve", name, "--output", name], "");
    assert_eq!(fs::read_to_string(&path).unwrap(), format!("{SOLUTION}\n").repeat(2000));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn an_input_stays_if_any_record_of_it_gets_no_answer() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzles.txt");
    let name = path.to_str().unwrap();
    let hard = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
    let sukaku = answer(&["convert", "-f", "sukaku", hard], "").replacen("2", ".", 1);
    let paths = answer(&["explain", "-f", "json", SMALL], "") + "{\"version\":9}\n";
    let cases: [(&[&str], String, i32); 9] = [
        (&["canon", "--unique", name], format!("{PUZZLE}\n{SMALL}\n"), 2),
        (&["canon", name], format!("{PUZZLE}\n{sukaku}"), 2),
        (&["rate", "--canonical", "--max-rating", "2", name], format!("{PUZZLE}\n{sukaku}"), 2),
        (&["solve", "--budget", "1", name], format!("{PUZZLE}\n{hard}\n"), 3),
        (&["hint", "--progress", SOLUTION, name], format!("{PUZZLE}\n{SMALL}\n"), 2),
        (&["check", SMALL, "--progress", name], format!("{PUZZLE}\n"), 2),
        (&["step", name], format!("{PUZZLE}\n{SMALL}\n"), 2),
        (&["verify", name], paths, 2),
        (&["book", name], format!("{PUZZLE}\n"), 2),
    ];
    for (args, text, code) in cases {
        fs::write(&path, &text).unwrap();
        assert_eq!(run(&[args, &["--output", name]].concat(), "").code, code, "{args:?}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text, "{args:?}");
    }
}

#[test]
fn a_killed_command_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("solved.txt");
    let mut child = command(&["solve", "--output", path.to_str().unwrap()]).spawn().unwrap();
    // A pipe holds far less than this, so most of it has been read when the write ends.
    child.stdin.as_ref().unwrap().write_all(format!("{PUZZLE}\n").repeat(5000).as_bytes()).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn every_command_has_an_example_a_section_of_the_manual_and_completions() {
    let (help, manual) = (answer(&["--help"], ""), answer(&["manual"], ""));
    let completions = answer(&["completions", "bash"], "");
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names: Vec<&str> = listed.map_while(|line| line.split_whitespace().next()).collect();
    assert!(names.contains(&"convert"));
    for name in names.into_iter().filter(|&name| name != "help") {
        assert!(answer(&[name, "--help"], "").contains("Example"), "{name}");
        assert!(manual.contains(&format!(".SH \"SUDOKU {}\"", name.to_uppercase())), "{name}");
        assert!(completions.contains(&format!("sudoku,{name})")), "{name}");
    }
}
