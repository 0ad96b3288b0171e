//! A race on variant puzzles, family by family, against peers that time themselves.
//!
//! A peer on a virtual machine needs a while to start and to compile, so it warms up as it likes
//! and reports the time of each puzzle. Our time is still that of the whole process.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::Options;
use super::contender::Contender;

#[derive(Deserialize)]
struct Record {
    name: String,
    family: String,
    fpuzzles: serde_json::Value,
    solution: String,
}

pub struct Family {
    pub name: String,
    records: Vec<Record>,
    /// The records as they were written, with whatever keys a peer needs.
    text: String,
}

impl Family {
    /// The families of a file with a JSON record on each line, each cut to its `first` records.
    pub fn read(path: &Path, first: Option<usize>) -> Result<Vec<Self>> {
        let shown = path.display();
        let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {shown}"))?;
        let mut families: Vec<Self> = Vec::new();
        for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
            let record: Record =
                serde_json::from_str(line).with_context(|| format!("{shown}:{number}"))?;
            let known = families.iter().position(|family| family.name == record.family);
            let index = known.unwrap_or_else(|| {
                families.push(Self {
                    name: record.family.clone(),
                    records: Vec::new(),
                    text: String::new(),
                });
                families.len() - 1
            });
            let family = &mut families[index];
            if first.is_none_or(|first| family.records.len() < first) {
                family.records.push(record);
                family.text.extend([line, "\n"]);
            }
        }
        ensure!(
            families.iter().any(|family| !family.records.is_empty()),
            "{shown} gives no puzzle"
        );
        Ok(families)
    }

    pub fn size(&self) -> usize {
        self.records.len()
    }

    /// The best time of each contender, of which the first is ours.
    pub fn race(
        &self,
        contenders: &[Contender],
        options: &Options,
        scratch: &Path,
    ) -> Result<Vec<Duration>> {
        let [puzzles, records, output] =
            ["puzzles.jsonl", "records.jsonl", "output.txt"].map(|name| scratch.join(name));
        let lines = self.records.iter().map(|record| format!("{}\n", record.fpuzzles));
        std::fs::write(&puzzles, lines.collect::<String>())?;
        std::fs::write(&records, &self.text)?;
        let mut best = vec![Duration::MAX; contenders.len()];
        for _ in 0..options.runs {
            for (index, contender) in contenders.iter().enumerate() {
                let is_ours = index == 0;
                let whole = contender.time(
                    if is_ours { &puzzles } else { &records },
                    &output,
                    options.clock,
                )?;
                let reported = self
                    .check(&std::fs::read_to_string(&output)?, !is_ours)
                    .with_context(|| format!("the output of {} is wrong", contender.name))?;
                best[index] = best[index].min(if is_ours { whole } else { reported });
            }
        }
        Ok(best)
    }

    /// Checks a line for each record: its solution and, if `timed`, seconds. Returns their total.
    fn check(&self, output: &str, timed: bool) -> Result<Duration> {
        let lines = output.lines().count();
        ensure!(lines == self.records.len(), "{lines} lines for {} puzzles", self.records.len());
        let mut total = Duration::ZERO;
        for (Record { name, solution, .. }, line) in self.records.iter().zip(output.lines()) {
            let mut words = line.split_whitespace();
            ensure!(
                words.next() == Some(solution),
                "`{line}` for {name}, whose solution is {solution}"
            );
            if timed {
                let time = words
                    .next()
                    .and_then(|word| Duration::try_from_secs_f64(word.parse().ok()?).ok());
                total += time.with_context(|| format!("`{line}` for {name} gives no seconds"))?;
            }
        }
        Ok(total)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_peer_must_give_each_solution_and_its_time() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let record = |family, solution| {
            format!(r#"{{"name":"n","family":"{family}","fpuzzles":{{}},"solution":"{solution}"}}"#)
        };
        std::fs::write(&file, [record("a", 12), record("b", 34), record("a", 21)].join("\n"))
            .unwrap();
        let families = Family::read(file.path(), None).unwrap();
        assert_eq!(families.len(), 2);
        let check = |output| families[0].check(output, true).ok();
        assert_eq!(check("12 0.5\n21 1.5\n"), Some(Duration::from_secs(2)));
        for wrong in
            ["12 0.5\n", "12 0.5\n12 1.5\n", "12 0.5\nmultiple 1\n", "12 0.5\n21\n", "12 1\n21 -1"]
        {
            assert_eq!(check(wrong), None, "{wrong}");
        }
    }
}
