//! Compares the libraries' public API with that of an earlier revision.

use std::process::{Command, Stdio};

use anyhow::{Result, ensure};

use crate::product::workspace_root;

/// Fails if a program written against `revision` might no longer build.
pub fn check(revision: &str) -> Result<()> {
    let cargo = || {
        let mut command = Command::new(env!("CARGO"));
        command.arg("semver-checks").current_dir(workspace_root());
        command
    };
    let found = cargo().arg("--version").stdout(Stdio::null()).stderr(Stdio::null()).status()?;
    ensure!(found.success(), "install the tool first: cargo install --locked cargo-semver-checks");
    // No release may break a program, so a new major version must not excuse one.
    let checked = cargo()
        .args(libraries_at(revision)?.iter().flat_map(|name| ["--package", name]))
        .args(["--all-features", "--release-type", "minor", "--baseline-rev"])
        .arg(revision)
        .status()?;
    ensure!(checked.success(), "the API is not shown to be compatible with {revision}");
    Ok(())
}

/// The library crates of a revision. Those added since have nothing to be compared with.
fn libraries_at(revision: &str) -> Result<Vec<String>> {
    let listed = Command::new("git")
        .args(["ls-tree", "-r", "--name-only", revision, "--", "crates"])
        .current_dir(workspace_root())
        .stderr(Stdio::inherit())
        .output()?;
    let files = String::from_utf8(listed.stdout)?;
    let name = |file: &str| Some(file.strip_prefix("crates/")?.strip_suffix("/src/lib.rs")?.into());
    let names: Vec<String> = files.lines().filter_map(name).collect();
    ensure!(!names.is_empty(), "{revision} has no library");
    Ok(names)
}
