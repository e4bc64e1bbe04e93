//! The first promise, tried on generated lists. It needs builds of the releases:
//!
//! `RELEASES=1.0/hanoi-adj:1.1/hanoi-adj:1.2/hanoi-adj cargo test --test library releases -- --ignored`

use std::path::Path;

use assert_cmd::Command;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::programs::programs;
use super::styles::{solution, styles};
use super::{doubts, judge};

fn passes(release: &Path, disks: usize, list: &str) -> bool {
    let run =
        Command::new(release).args([&disks.to_string(), "--check"]).write_stdin(list).output();
    run.unwrap_or_else(|error| panic!("cannot run {}: {error}", release.display())).status.success()
}

#[test]
#[ignore = "needs builds of the releases"]
fn a_right_verdict_of_any_release_stands() {
    let releases: Vec<_> = std::env::split_paths(&std::env::var("RELEASES").unwrap()).collect();
    for release in &releases {
        assert!(passes(release, 1, "AB\nBC\n"), "{} is no release", release.display());
    }
    let mut runner = TestRunner::deterministic();
    let generated = (0..1000).map(|_| styles().new_tree(&mut runner).unwrap().current());
    let (mut compared, mut broken) = (0, Vec::new());
    for (case, style) in programs().chain(generated).enumerate() {
        let disks = if case % 50 == 49 { 7 } else { 1 + case % 3 };
        let moves = solution(disks);
        let late = moves.len() * 2 / 3;
        let right = style.write(disks, &moves);
        // To refuse a whole style is not to find its faults.
        for release in releases.iter().filter(|release| passes(release, disks, &right)) {
            let rights =
                [("right", right.clone()), ("reworded", style.reworded(disks, &moves, late))];
            let wrongs = style.wrong_lists(disks, case % moves.len());
            let lists = rights.map(|list| (list, true)).into_iter();
            for ((name, list), is_right) in
                lists.chain(wrongs.into_iter().map(|list| (list, false)))
            {
                let now = judge(disks, &list);
                // Nothing tells a key that we do not know from a timing, so a doubt is all that it gets.
                let is_doubted = !is_right
                    && style.head.contains("piece") | style.line.contains("piece")
                    && !doubts(disks, &list).is_empty();
                compared += 1;
                if !is_doubted
                    && now.starts_with("optimal") != is_right
                    && passes(release, disks, &list) == is_right
                {
                    broken.push(format!("{name}, {disks} disks: {now}\n  {style:?}"));
                }
            }
        }
    }
    assert!(compared > 0, "no verdict was compared");
    assert!(broken.is_empty(), "{} of {compared}:\n{}", broken.len(), broken.join("\n"));
    println!("{compared} verdicts compared");
}
