//! Reads the rows of `scopewell refs` back out of a SCIP index. The command's tests use this file too.
//!
//! A row names the declaration that the use's own unit reads first. An index has no units, so where a thing
//! is declared several times, the row may name any of the declarations that the index gives it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use scip::{
    symbol::{is_local_symbol, parse_symbol},
    types::{Document, Index, Occurrence, SymbolInformation, SymbolRole, SyntaxKind},
};

#[derive(Debug, Default)]
pub(crate) struct Comparison {
    /// The rows that the index gives.
    pub(crate) equal: usize,
    /// Those of them whose symbol has several declarations.
    pub(crate) declared_often: usize,
    /// The rows whose target is `?`, which no index has.
    pub(crate) unresolved: usize,
    /// The symbols with more than one definition.
    pub(crate) defined_often: Vec<String>,
    /// Each row that is missing, different or extra, and whatever else is wrong with the index.
    pub(crate) faults: Vec<String>,
}

/// A symbol, after the path of its document if it is local.
type Name<'a> = (&'a str, &'a str);

#[derive(Default)]
struct Thing<'a> {
    information: Vec<&'a SymbolInformation>,
    declarations: BTreeSet<String>,
    definitions: usize,
}

/// Both `index` and `refs` were made in the folder `root`.
pub(crate) fn compare(index: &Index, refs: &str, root: &Path) -> Comparison {
    let (mut things, mut uses) = (BTreeMap::<Name<'_>, Thing<'_>>::new(), BTreeMap::new());
    let mut comparison = Comparison::default();
    for information in &index.external_symbols {
        things.entry(("", &information.symbol)).or_default().information.push(information);
    }
    for document in &index.documents {
        for information in &document.symbols {
            things
                .entry(name(document, &information.symbol))
                .or_default()
                .information
                .push(information);
            for related in &information.relationships {
                things.entry(name(document, &related.symbol)).or_default();
            }
        }
        let bytes = fs::read(root.join(&document.relative_path)).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        let lines = Vec::from_iter(text.trim_start_matches('\u{feff}').split('\n'));
        for occurrence in &document.occurrences {
            let (name, has) = (name(document, &occurrence.symbol), |it| has_role(occurrence, it));
            let (thing, (position, written)) =
                (things.entry(name).or_default(), read(&lines, occurrence));
            let place = format!("{}:{position}", document.relative_path);
            if has(SymbolRole::Definition) || has(SymbolRole::ForwardDefinition) {
                thing.definitions += usize::from(has(SymbolRole::Definition));
                thing.declarations.insert(place);
            } else if occurrence.syntax_kind != SyntaxKind::Keyword.into() {
                uses.entry(format!("{place}\t{written}")).or_insert_with(Vec::new).push(name);
            }
        }
    }
    let described = things.iter().filter_map(|(&name, it)| Some((name, *it.information.first()?)));
    let described = BTreeMap::from_iter(described);
    for (&(document, symbol), thing) in &mut things {
        let around = thing
            .information
            .first()
            .and_then(|it| described.get(&(document, &*it.enclosing_symbol)));
        comparison.faults.extend(thing.finish(symbol, around.copied()).err());
        comparison.defined_often.extend((thing.definitions > 1).then(|| symbol.to_owned()));
    }
    for row in refs.lines() {
        let (place, target) = row.rsplit_once('\t').unwrap_or_default();
        let indexed = uses.get_mut(place.trim_start_matches("./")).and_then(Vec::pop);
        match indexed.map(|it| &things[&it].declarations) {
            None if target == "?" => comparison.unresolved += 1,
            Some(all) if all.contains(target.trim_start_matches("./")) => {
                comparison.equal += 1;
                comparison.declared_often += usize::from(all.len() > 1);
            }
            other => comparison.faults.push(format!("{row}: the index has {other:?}")),
        }
    }
    let extra = uses.iter().filter(|(_, left)| !left.is_empty());
    comparison
        .faults
        .extend(extra.map(|(place, left)| format!("{place}: only the index has {left:?}")));
    comparison
}

impl Thing<'_> {
    /// Adds the declarations that lie in no document. A local symbol has the one `around` it.
    fn finish(&mut self, symbol: &str, around: Option<&SymbolInformation>) -> Result<(), String> {
        let parsed = parse_symbol(symbol).map_err(|error| format!("{symbol}: {error:?}"))?;
        let [information] = self.information[..] else {
            return Err(format!("{symbol} is described {} times", self.information.len()));
        };
        let outside =
            information.documentation.iter().filter_map(|it| it.strip_prefix("Declared at "));
        self.declarations.extend(
            outside.map(|it| it.trim_matches([' ', '`']).trim_end_matches("`.").to_owned()),
        );
        if self.declarations.is_empty() {
            let mut names = Vec::from_iter(parsed.descriptors.into_iter().map(|it| it.name));
            names.pop();
            names.extend(around.map(|it| it.display_name.clone()));
            names.push(information.display_name.clone());
            self.declarations.insert(format!("extern:{}", names.join(".")));
        }
        Ok(())
    }
}

fn name<'a>(document: &'a Document, symbol: &'a str) -> Name<'a> {
    (if is_local_symbol(symbol) { &document.relative_path } else { "" }, symbol)
}

fn has_role(occurrence: &Occurrence, role: SymbolRole) -> bool {
    occurrence.symbol_roles & role as i32 != 0
}

/// The occurrence's `line:column` as the command counts those, and its text, if that is on one line.
fn read(lines: &[&str], occurrence: &Occurrence) -> (String, String) {
    let range = Vec::from_iter(occurrence.range.iter().map(|&it| it as usize));
    let line = Vec::from_iter(lines.get(range[0]).unwrap_or(&"").encode_utf16());
    let text = |units: Option<&[u16]>| String::from_utf16_lossy(units.unwrap_or_default());
    let column = text(line.get(..range[1])).chars().count() + 1;
    let written = if range.len() == 3 { text(line.get(range[1]..range[2])) } else { String::new() };
    (format!("{}:{column}", range[0] + 1), written)
}
