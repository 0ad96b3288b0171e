//! Variant puzzles: reading, solving, checking and writing them.

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use super::Suite;

const PROPER: [&str; 2] = ["variants/puzzles.jsonl", "variants/small.jsonl"];
const LINKS: &str = "variants/links.tsv";
const TROUBLED: &str = "variants/troubled.jsonl";

/// The keys of f-puzzles that `check` calls by another name, hyphens aside.
const KINDS: [(&str, &str); 13] = [
    ("diagonal+", "rising-diagonal"),
    ("diagonal-", "falling-diagonal"),
    ("disjointgroups", "disjoint"),
    ("killercage", "cage"),
    ("littlekillersum", "little-killer"),
    ("sandwichsum", "sandwich"),
    ("regionsumline", "region-sum"),
    ("betweenline", "between"),
    ("zipperline", "zipper"),
    ("entropicline", "entropic"),
    ("modularline", "modular"),
    ("negative", "negative-ratio"),
    ("negative", "negative-xv"),
];

fn objects(text: &str) -> Result<Vec<Value>> {
    text.lines().map(|line| Ok(serde_json::from_str(line)?)).collect()
}

fn lines<'a>(values: impl Iterator<Item = &'a Value>) -> String {
    values.map(|value| format!("{value}\n")).collect()
}

/// One JSON answer for each of `count` puzzles, whatever the verdicts.
fn answers(suite: &Suite, command: &str, input: &str, count: usize) -> Result<Vec<Value>> {
    let outcome = suite.product.run(&[command, "--format", "json"], input)?;
    let answers = objects(&outcome.stdout)?;
    ensure!(count > 0 && answers.len() == count, "{} answers for {count} puzzles", answers.len());
    Ok(answers)
}

/// Each proper puzzle gets its solution: as an object, inside its record, as a Solo ID or a link.
pub fn solutions(suite: &Suite) -> Result<String> {
    let solve = |input: &str, solutions: Vec<&str>| {
        let answers = answers(suite, "solve", input, solutions.len())?;
        for (number, (answer, solution)) in (1..).zip(answers.iter().zip(solutions)) {
            let is_right = answer["status"] == "unique" && answer["solution"] == solution;
            ensure!(is_right, "puzzle {number} should have {solution}, and gets {answer}");
        }
        Ok(answers.len())
    };
    let text = suite.read(PROPER[0])? + &suite.read(PROPER[1])?;
    let records = objects(&text)?;
    let puzzles = solve(&text, records.iter().filter_map(|it| it["solution"].as_str()).collect())?;
    let convert = |input: &str| answers(suite, "convert", input, puzzles);
    let (wrapped, bare) =
        (convert(&text)?, convert(&lines(records.iter().map(|it| &it["fpuzzles"])))?);
    for (wrapped, bare) in wrapped.iter().zip(&bare) {
        let is_same = ["puzzle", "candidates", "rules"].iter().all(|key| wrapped[key] == bare[key]);
        ensure!(is_same, "{} reads otherwise outside its record", wrapped["title"]);
    }
    let with_id =
        records.iter().filter_map(|it| it["solo_id"].as_str().zip(it["solution"].as_str()));
    let (ids, solutions): (Vec<_>, _) = with_id.unzip();
    let ids = solve(&ids.join("\n"), solutions)?;
    let text = suite.read(LINKS)?;
    let (links, solutions): (Vec<_>, _) = text.lines().filter_map(|it| it.split_once('\t')).unzip();
    let links = solve(&links.join("\n"), solutions)?;
    Ok(format!("{puzzles} puzzles, {ids} Solo IDs and {links} links have their one solution"))
}

/// For a full grid that breaks one kind of rule, `check` names that kind and no other.
pub fn near_misses(suite: &Suite) -> Result<String> {
    let text = suite.read(PROPER[0])? + &suite.read(PROPER[1])?;
    let (records, misses) = (objects(&text)?, objects(&suite.read("variants/near-misses.jsonl")?)?);
    let puzzles = answers(suite, "convert", &text, records.len())?;
    let mut input = String::new();
    for miss in &misses {
        let place = records.iter().position(|record| record["name"] == miss["name"]);
        let rules =
            &puzzles[place.with_context(|| format!("no puzzle is {}", miss["name"]))?]["rules"];
        input += &format!("{{\"puzzle\":{},\"rules\":{rules}}}\n", miss["grid"]);
    }
    for (miss, answer) in misses.iter().zip(answers(suite, "check", &input, misses.len())?) {
        let key = miss["breaks"].as_str().context("a near miss names no rule")?;
        let is_named = |broken: &Value| {
            let kind = broken["kind"].as_str().unwrap_or_default();
            kind.replace('-', "") == key || KINDS.contains(&(key, kind))
        };
        let broken = answer["broken"].as_array().filter(|broken| !broken.is_empty());
        let is_right =
            answer["status"] == "invalid" && broken.is_some_and(|it| it.iter().all(is_named));
        ensure!(is_right, "{} breaks {key}, but `check` finds {}", miss["name"], answer["broken"]);
    }
    Ok(format!("the broken rule is named in {} grids", misses.len()))
}

/// Each puzzle gets the verdict of its machine-readable rules, with all that casts doubt on them.
pub fn troubled(suite: &Suite) -> Result<String> {
    let records = objects(&suite.read(TROUBLED)?)?;
    for record in &records {
        let name = &record["name"];
        let outcome = suite.product.run(&["solve", "--format", "json"], &record.to_string())?;
        let (answer, notes): (Value, _) = (serde_json::from_str(&outcome.stdout)?, outcome.stderr);
        let is_right = match record["iss_verdict"].as_str() {
            Some("multiple") => answer["status"] == "multiple",
            Some("none") => answer["status"] == "none",
            Some("MISMATCH") => answer["solution"] != record["solution"],
            _ => bail!("{name} has an unknown verdict"),
        };
        ensure!(is_right, "{name} gets {}", answer["status"]);
        let list = |key: &str| record[key].as_array().cloned().unwrap_or_default();
        let has_prose = record["fpuzzles"]["ruleset"].is_string();
        let is_broken = !list("source_solution_breaks").is_empty();
        for kind in list("drawings").iter().filter_map(Value::as_str) {
            ensure!(notes.contains(&format!("`{kind}`")), "{name}: no note names its {kind}");
        }
        ensure!(notes.contains("prose") == has_prose, "{name} has the notes {notes:?}");
        ensure!(
            notes.contains("published solution") == is_broken,
            "{name} has the notes {notes:?}"
        );
        let is_doubtful = has_prose || is_broken || !list("drawings").is_empty();
        let needs_caveat = is_doubtful && answer["status"] != "unique";
        ensure!(
            answer["caveat"].is_string() == needs_caveat,
            "{name}: the caveat is {}",
            answer["caveat"]
        );
    }
    Ok(format!("{} doubtful puzzles get a verdict that does not mislead", records.len()))
}

/// Every puzzle comes back whole from each format that holds rules.
pub fn round_trips(suite: &Suite) -> Result<String> {
    let convert = |format, text: &str| suite.product.answer(&["convert", "--format", format], text);
    let mut count = 0;
    for name in [PROPER[0], PROPER[1], LINKS, TROUBLED, "variants/unproved.jsonl"] {
        let text = suite.read(name)?;
        let ours = convert("json", &text)?;
        ensure!(ours.lines().count() == text.lines().count(), "{name} is not one puzzle a line");
        // A pencil-mark puzzle has no `rules`, and `line` says that it leaves out its candidates.
        let variants = lines(objects(&ours)?.iter().filter(|it| it["rules"].is_object()));
        for (format, puzzles) in
            [("json", &ours), ("fpuzzles", &ours), ("sudokupad", &ours), ("line", &variants)]
        {
            let back = convert("json", &convert(format, puzzles)?)?;
            ensure!(objects(&back)? == objects(puzzles)?, "{format} changes a puzzle of {name}");
        }
        count += ours.lines().count();
    }
    Ok(format!("{count} puzzles come back unchanged"))
}
