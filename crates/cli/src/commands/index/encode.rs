//! The index as SCIP's messages. Each function gives the bytes of an `Index` that has one part of it.

use std::{collections::BTreeMap, io, ops::Range, path::Path};

use line_index::{LineIndex, WideEncoding};
use protobuf::Message;
use rustc_hash::FxHashSet;
use scip::types::{
    Document, Index, Metadata, Occurrence, PositionEncoding, Relationship, Signature,
    SymbolInformation, SymbolRole, SyntaxKind, TextEncoding, ToolInfo, symbol_information::Kind,
};
use scopewell::frontend::{presentation::Prose, syntax::BYTE_ORDER_MARK};
use scopewell_workspace::file_uri;

use super::{
    DocumentId,
    declaration::{Declaration, Parent, Place},
    link::{Id, Linked},
};
use crate::session::Session;

pub(super) fn metadata(session: &Session, root: &Path) -> io::Result<Vec<u8>> {
    let (name, version) = (session.identity.name.clone(), session.identity.version.clone());
    let encoding = match session.db.workspace().has_other_encoding() {
        true => TextEncoding::UnspecifiedTextEncoding,
        false => TextEncoding::UTF8,
    };
    let metadata = Metadata {
        tool_info: Some(ToolInfo { name, version, ..ToolInfo::default() }).into(),
        project_root: file_uri(root),
        text_document_encoding: encoding.into(),
        ..Metadata::default()
    };
    Ok(Index { metadata: Some(metadata).into(), ..Index::default() }.write_to_bytes()?)
}

/// What the documents refer to, and none of them declares.
pub(super) fn external_symbols(linked: &Linked) -> io::Result<Vec<u8>> {
    let outside =
        linked.things().filter(|&it| linked.is_referred_to(it) && home(linked, it).is_none());
    let mut by_name = BTreeMap::from_iter(outside.map(|it| (linked.name(it), it)));
    // One module may have the source of a class that another has compiled.
    for declared in linked.things().filter(|&it| home(linked, it).is_some()) {
        by_name.remove(linked.name(declared));
    }
    let external_symbols = by_name.into_values().map(|it| information(linked, it)).collect();
    Ok(Index { external_symbols, ..Index::default() }.write_to_bytes()?)
}

pub(super) struct Encoder<'a> {
    pub(super) id: DocumentId,
    pub(super) path: &'a str,
    pub(super) language: &'static str,
    pub(super) text: &'a str,
    pub(super) linked: &'a Linked,
}

impl Encoder<'_> {
    pub(super) fn document(&self) -> io::Result<Vec<u8>> {
        let (linked, lines) = (self.linked, Lines::of(self.text));
        let content = linked.content(self.id);
        let (mut occurrences, mut symbols, mut described) =
            (Vec::new(), Vec::new(), FxHashSet::default());
        for &id in &content.declarations {
            let (declaration, thing) = (linked.declaration(id), linked.leader(id));
            let is_noise = declaration.is_implicit && declaration.kind == Kind::Variable;
            if is_noise && !linked.is_referred_to(thing) {
                continue;
            }
            occurrences.extend(definition(declaration, linked.name(thing), &lines));
            if home(linked, thing) == Some(self.id) && described.insert(thing) {
                symbols.push(information(linked, thing));
            }
        }
        let targets = Vec::from_iter(content.targets.iter().map(|&it| linked.find(it)));
        for reference in &content.references {
            let Some(thing) = targets[reference.target as usize] else { continue };
            let syntax_kind =
                if reference.is_keyword { SyntaxKind::Keyword } else { SyntaxKind::default() };
            occurrences.push(Occurrence {
                range: lines.range(&reference.bytes),
                symbol: linked.name(thing).to_owned(),
                symbol_roles: reference.roles.into(),
                syntax_kind: syntax_kind.into(),
                ..Occurrence::default()
            });
        }
        occurrences.sort_by_key(|it| (it.range[0], it.range[1]));
        occurrences.dedup();
        let document = Document {
            language: self.language.to_owned(),
            relative_path: self.path.to_owned(),
            occurrences,
            symbols,
            position_encoding: PositionEncoding::UTF16CodeUnitOffsetFromLineStart.into(),
            ..Document::default()
        };
        Ok(Index { documents: vec![document], ..Index::default() }.write_to_bytes()?)
    }
}

fn definition(declaration: &Declaration, symbol: &str, lines: &Lines) -> Option<Occurrence> {
    let Place::InDocument { name, whole, .. } = &declaration.place else { return None };
    let role = match declaration.is_forward {
        true => SymbolRole::ForwardDefinition,
        false => SymbolRole::Definition,
    };
    Some(Occurrence {
        range: lines.range(name),
        symbol: symbol.to_owned(),
        symbol_roles: role as i32,
        enclosing_range: whole.as_ref().map(|it| lines.range(it)).unwrap_or_default(),
        ..Occurrence::default()
    })
}

/// The document that describes the thing.
fn home(linked: &Linked, thing: Id) -> Option<DocumentId> {
    linked.declarations_of(thing).find_map(Declaration::document)
}

fn information(linked: &Linked, thing: Id) -> SymbolInformation {
    let leader = linked.declaration(thing);
    let comment = linked.declarations_of(thing).find_map(|it| it.documentation.as_deref());
    // No occurrence can lead to a file that is not in the index.
    let places = linked.declarations_of(thing).filter_map(|it| match &it.place {
        Place::Outside(place) => Some(format!("Declared at {}.", Prose::of_code(place).markdown)),
        _ => None,
    });
    let implemented = leader.implements.iter().filter_map(|&it| linked.find(it));
    let relationships =
        implemented.filter(|_| home(linked, thing).is_some()).map(|it| Relationship {
            symbol: linked.name(it).to_owned(),
            is_implementation: true,
            // A call of a method may reach any that overrides it, but a type's name means just that type.
            is_reference: leader.descriptor.is_function(),
            ..Relationship::default()
        });
    let parent = match leader.parent {
        Parent::Symbol(key) => linked.find(key),
        Parent::Prefix(_) => None,
    };
    let definer =
        parent.filter(|_| matches!(leader.place, Place::Implied(_))).map(|it| Relationship {
            symbol: linked.name(it).to_owned(),
            is_definition: true,
            ..Relationship::default()
        });
    // A search for the references of a symbol then finds those of its aliases too.
    let aliased = leader.stands_for.and_then(|it| linked.find(it)).map(|it| Relationship {
        symbol: linked.name(it).to_owned(),
        is_reference: true,
        ..Relationship::default()
    });
    let enclosing = parent.filter(|_| linked.local_to(thing).is_some());
    let (language, text) = (leader.language.to_owned(), leader.signature.to_string());
    SymbolInformation {
        symbol: linked.name(thing).to_owned(),
        documentation: comment.map(str::to_owned).into_iter().chain(places).collect(),
        relationships: relationships.chain(definer).chain(aliased).collect(),
        kind: leader.kind.into(),
        display_name: leader.name.to_string(),
        signature_documentation: Some(Signature { language, text, ..Signature::default() }).into(),
        enclosing_symbol: enclosing.map(|it| linked.name(it).to_owned()).unwrap_or_default(),
        ..SymbolInformation::default()
    }
}

/// Counts columns in UTF-16, which gives the same figures however a file is encoded on the disk.
struct Lines {
    index: LineIndex,
    /// A byte order mark takes up no column.
    mark_length: u32,
}

impl Lines {
    fn of(text: &str) -> Self {
        let unmarked = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
        Self { index: LineIndex::new(unmarked), mark_length: (text.len() - unmarked.len()) as u32 }
    }

    /// The form of a range that every reader knows, in which an end on the same line has no line of its own.
    fn range(&self, bytes: &Range<u32>) -> Vec<i32> {
        match (self.position(bytes.start), self.position(bytes.end)) {
            ((line, start), (last_line, end)) if line == last_line => vec![line, start, end],
            ((line, start), (last_line, end)) => vec![line, start, last_line, end],
        }
    }

    fn position(&self, offset: u32) -> (i32, i32) {
        let narrow = self.index.try_line_col(offset.saturating_sub(self.mark_length).into());
        let wide = narrow.and_then(|it| self.index.to_wide(WideEncoding::Utf16, it));
        wide.map_or((0, 0), |it| (it.line as i32, it.col as i32))
    }
}
