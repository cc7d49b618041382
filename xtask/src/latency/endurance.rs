//! Whether a server stays small and right through a long day of typing.

use anyhow::ensure;
use serde_json::{Value, json};

use super::typist::Typist;

/// Each pair of edits types a new name and deletes it.
pub(super) fn run(
    start: impl Fn() -> anyhow::Result<Typist>,
    edits: usize,
    file: &str,
) -> anyhow::Result<()> {
    let (mut typist, mut early) = (start()?, 0.0);
    let fresh = answers(&mut start()?)?;
    answers(&mut typist)?;
    for pair in 1..=edits / 2 {
        typist.declare_and_ask()?;
        typist.replace_lines(1, "")?;
        if pair == edits / 10 {
            early = typist.client.mebibytes("VmRSS")?;
        }
    }
    let late = typist.client.mebibytes("VmRSS")?;
    let growth = 100.0 * (late / early - 1.0);
    println!(
        "{file}: {early:.1} MiB after {} edits and {late:.1} after {edits}: {growth:+.1}%",
        edits / 5
    );
    ensure!(answers(&mut typist)? == fresh, "the last answers differ from a fresh server's");
    Ok(())
}

/// What each name in the file is, and where each declaration stands.
fn answers(typist: &mut Typist) -> anyhow::Result<[Value; 2]> {
    let tokens = typist.ask("textDocument/semanticTokens/full", json!({}))?;
    ensure!(tokens["data"][0].is_number(), "the server gave no tokens");
    let symbols = typist.ask("textDocument/documentSymbol", json!({}))?;
    let places = symbols
        .as_array()
        .into_iter()
        .flatten()
        .map(|it| json!([it["name"], it["location"]["range"]]));
    Ok([tokens, places.collect()])
}
