//! cmd and PowerShell leave `out\*` to the program.
//!
//! Only the names of files are expanded. In `eval 2*3` or `--wall *`, the star is no wildcard, and
//! PowerShell drops the quotes that would say so.

use std::path::PathBuf;

/// The files that `path` matches, in order. If there are none, it stands for itself.
#[cfg(windows)]
pub fn expand_wildcards(path: PathBuf) -> Vec<PathBuf> {
    let Some(text) = path.to_str().filter(|text| text.contains(['*', '?'])) else {
        return vec![path];
    };
    // On Windows a bracket is an ordinary character.
    let pattern = text.replace('[', "[[]");
    let options = glob::MatchOptions { case_sensitive: false, ..glob::MatchOptions::new() };
    let matches = glob::glob_with(&pattern, options).into_iter().flatten();
    // A folder that cannot be read gets its error when it is opened.
    let paths: Vec<PathBuf> = matches.map(|it| it.unwrap_or_else(|it| it.path().into())).collect();
    if paths.is_empty() { vec![path] } else { paths }
}

/// The shell has done it.
#[cfg(not(windows))]
pub fn expand_wildcards(path: PathBuf) -> Vec<PathBuf> {
    vec![path]
}
