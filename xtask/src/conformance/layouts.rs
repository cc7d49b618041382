//! Compares the layouts of C's structs and unions with gcc's.

use std::{collections::HashSet, path::Path, process::Command};

use anyhow::{Context, ensure};

use super::{
    compare::{Answer, Comparison, Outcome, UNRESOLVED, answers},
    report,
};
use crate::{
    corpora::{Corpus, rows},
    scopewell,
};

/// The name of a corpus that has no sources of its own, and only layouts.
pub(super) const SYSTEM_HEADERS: &str = "headers";

/// The folder of a corpus that holds each target's assertions, and gcc's options for that target.
const TARGETS: [(&str, &[&str]); 2] = [("layouts-native", &[]), ("layouts-m32", &["-m32"])];

pub(super) fn report(binary: &Path, corpus: &Corpus, show: usize) -> anyhow::Result<()> {
    for (folder, options) in TARGETS {
        let compiler = [&["gcc"], options].concat().join(" ");
        if !has_library_for(options) {
            println!("Layouts under `{compiler}`: skipped, since that cannot compile here.\n");
            continue;
        }
        let facts = facts(corpus, folder, options)?;
        let run = |arguments| scopewell::output(binary, &corpus.folder.join(folder), arguments);
        let diagnostics = run(&["check", "--format", "short", "."])?;
        let offsets = run(&["types", "--offsets", "."])?;
        let comparison = compare(&facts, &diagnostics, &offsets)?;
        println!("Layouts under `{compiler}`:\n\n{}", report::render(&comparison, show));
    }
    Ok(())
}

/// gcc takes `-m32` even where the headers for it are not installed.
fn has_library_for(options: &[&str]) -> bool {
    let mut gcc = Command::new("gcc");
    gcc.args(options).args(["-fsyntax-only", "-include", "errno.h", "-x", "c", "/dev/null"]);
    gcc.output().is_ok_and(|it| it.status.success())
}

fn facts(corpus: &Corpus, folder: &str, options: &[&str]) -> anyhow::Result<String> {
    let mut arguments = vec![folder.to_owned()];
    arguments.extend(options.iter().map(|&it| it.to_owned()));
    arguments.extend(corpus.list("original-options"));
    arguments.extend(corpus.list("original-units"));
    corpus.derived(&format!("{folder}.tsv"), "c_layouts.py", &arguments)
}

/// No assertion can tell where a bit-field lies, so those are looked up among the `offsets`. An error that
/// belongs to no fact counts as an extra row.
fn compare<'a>(
    facts: &'a str,
    diagnostics: &str,
    offsets: &'a str,
) -> anyhow::Result<Comparison<'a>> {
    let mut offsets = answers(offsets).context("cannot use Scopewell's rows")?;
    let mut refused: HashSet<_> = diagnostics.lines().filter_map(line_of_error).collect();
    let mut comparison = Comparison::default();
    for row in rows(facts) {
        let [site, name, expected, category] = row.context("cannot use the oracle's rows")?;
        let actual = match category {
            "bit-field" => offsets.remove(site),
            _ => verdict(&mut refused, site, expected).map(|target| Answer::Row { name, target }),
        };
        comparison.score(category, Outcome { site, name, expected, actual });
    }
    ensure!(!comparison.categories.is_empty(), "the oracle has no rows");
    comparison.extra = refused.len();
    Ok(comparison)
}

/// A fact is asserted on the line of its `site`, and denied on the next. Both are taken from those `refused`.
fn verdict<'a, 'b>(
    refused: &mut HashSet<(&'b str, u32)>,
    site: &'b str,
    value: &'a str,
) -> Option<&'a str> {
    let (path, line) = path_and_line(site)?;
    Some(match (refused.remove(&(path, line)), refused.remove(&(path, line + 1))) {
        (false, true) => value,
        (false, false) => UNRESOLVED,
        (true, _) => "an error",
    })
}

fn line_of_error(diagnostic: &str) -> Option<(&str, u32)> {
    let (place, _) = diagnostic.split_once(": error[")?;
    path_and_line(place.rsplit_once(':')?.0)
}

fn path_and_line(site: &str) -> Option<(&str, u32)> {
    let (path, line) = site.rsplit_once(':')?;
    Some((path, line.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::compare;

    /// The right, wrong, missing and extra rows, for a fact on line 5 and errors on these lines.
    fn score(lines: &[u32]) -> [usize; 4] {
        let errors: String =
            lines.iter().map(|it| format!("./a.c:{it}:1: error[x]: y\n")).collect();
        let comparison = compare("./a.c:5\tsizeof(T)\t8\tsize\n", &errors, "").unwrap();
        let size = &comparison.categories["size"];
        [size.right, size.wrong.len(), size.missing.len(), comparison.extra]
    }

    #[test]
    fn a_fact_is_known_only_if_just_its_denial_is_refused() {
        assert_eq!(score(&[6]), [1, 0, 0, 0]);
        assert_eq!(score(&[5]), [0, 1, 0, 0]);
        assert_eq!(score(&[5, 6]), [0, 1, 0, 0]);
        assert_eq!(score(&[2]), [0, 0, 1, 1]);
    }

    #[test]
    fn a_bit_field_is_compared_by_its_offset() {
        let facts = "a.c:1:5\tlow\t0\tbit-field\na.c:2:5\thigh\t3\tbit-field\n";
        let comparison = compare(facts, "", "a.c:1:5\tlow\t0\na.c:2:5\thigh\t8\n").unwrap();
        let all = &comparison.categories["bit-field"];
        assert_eq!((all.right, all.wrong[0].name), (1, "high"));
    }
}
