//! A C corpus as its authors wrote it: `check` on that, and `expand` against gcc's preprocessor.

use std::path::Path;

use logos::Logos;

use super::report;
use crate::{corpora::Corpus, scopewell};

/// Enough of C's tokens to tell where white space matters.
#[derive(Logos)]
#[logos(skip r"\s+")]
enum Token {
    #[regex(r"[A-Za-z_$][A-Za-z0-9_$]*|\.?[0-9]([0-9A-Za-z_.]|[eEpP][-+])*")]
    #[regex(r#""([^"\\\n]|\\.)*"|'([^'\\\n]|\\.)*'"#)]
    #[regex(r"[-+*/%&|^=!<>]=?|(<<|>>)=?|\+\+|--|&&|\|\||->|\.\.\.")]
    Whole,
}

pub(super) fn report(binary: &Path, corpus: &Corpus, show: usize) -> anyhow::Result<()> {
    let (units, options) = (corpus.list("original-units"), corpus.list("original-options"));
    if units.is_empty() {
        return Ok(());
    }
    let run = |program: &Path, command: &[&str], files: &[String]| {
        let rest = options.iter().chain(files).map(String::as_str);
        let arguments: Vec<_> = command.iter().copied().chain(rest).collect();
        scopewell::output(program, &corpus.folder, &arguments)
    };
    let diagnostics = run(binary, &["check", "--format", "short"], &units)?;
    println!("On the sources as written, {}", report::diagnostics(&diagnostics, show));
    let (mut equal, mut total) = (0, 0);
    for unit in units.chunks(1) {
        let (ours, theirs) =
            (run(binary, &["expand"], unit)?, run("gcc".as_ref(), &["-E", "-P"], unit)?);
        match first_difference(&ours, &theirs) {
            Some(difference) => println!("- {}: {difference}", unit[0]),
            None => equal += 1,
        }
        total += tokens(&theirs).count();
    }
    println!(
        "`expand` gives gcc's tokens for {equal} of {} units, which have {total}.\n",
        units.len()
    );
    Ok(())
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    Token::lexer(text).spanned().map(|(_, range)| &text[range])
}

fn first_difference(ours: &str, theirs: &str) -> Option<String> {
    let [ours, theirs] = [ours, theirs].map(|text| tokens(text).chain(["the end"]));
    let (index, (our, their)) = ours.zip(theirs).enumerate().find(|(_, (a, b))| a != b)?;
    Some(format!("token {index} is {our}, and gcc's is {their}"))
}

#[cfg(test)]
mod tests {
    use super::first_difference;

    #[test]
    fn white_space_counts_only_where_it_parts_tokens() {
        assert_eq!(first_difference("f( a+ 1);", "f(a\n+1) ;"), None);
        for (ours, theirs) in [("a + +b", "a ++b"), ("\"a b\"", "\"a  b\""), ("a", "a;")] {
            assert!(first_difference(ours, theirs).is_some(), "{ours}");
        }
    }
}
