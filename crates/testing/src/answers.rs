//! Every question about a file, with answers that can be compared between databases.

use std::collections::BTreeMap;

use scopewell::{Body, Code, File, Symbol, Syntax, passes::Warnings};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Question {
    Diagnostics,
    Scopes,
    Hir,
    Syntax,
    Flow,
    Declarations,
    /// Everything about the place at this offset.
    At(usize),
}

pub(crate) type Answers = BTreeMap<Question, String>;

pub(crate) fn tokens(file: File<'_>) -> impl Iterator<Item = Syntax<'_>> {
    file.syntax().descendants().map(|(_, it)| it).filter(|it| it.is_token())
}

pub(crate) fn questions(file: File<'_>) -> Vec<Question> {
    let written = tokens(file).filter(|token| !token.location().text().trim().is_empty());
    let places = written.map(|token| Question::At(token.location().range().start));
    [
        Question::Diagnostics,
        Question::Scopes,
        Question::Hir,
        Question::Syntax,
        Question::Flow,
        Question::Declarations,
    ]
    .into_iter()
    .chain(places)
    .collect()
}

pub(crate) fn ask(file: File<'_>, questions: impl IntoIterator<Item = Question>) -> Answers {
    questions.into_iter().map(|question| (question, answer(file, question))).collect()
}

pub(crate) fn ask_all(file: File<'_>) -> Answers {
    ask(file, questions(file))
}

/// The first answer on which two sets differ.
pub(crate) fn difference(got: &Answers, expected: &Answers) -> Option<String> {
    let question = got.keys().chain(expected.keys()).find(|it| got.get(it) != expected.get(it))?;
    Some(format!(
        "{question:?}\n     got {:?}\nexpected {:?}",
        got.get(question),
        expected.get(question)
    ))
}

fn answer(file: File<'_>, question: Question) -> String {
    match question {
        Question::Diagnostics => format!("{:?} {:?}", file.diagnostics(), file.report()),
        Question::Hir => file.dump_hir(),
        Question::Flow => {
            let warnings = Warnings::new().warn(Code::UNREACHABLE).warn(Code::UNINITIALIZED);
            let graphs = Vec::from_iter(file.bodies().map(Body::flow));
            format!("{graphs:?} {:?}", file.diagnostics_with(&warnings))
        }
        Question::Declarations => file.symbols().map(written_on).collect(),
        Question::Syntax => {
            let tree: Vec<_> = file.syntax().descendants().collect();
            format!("{tree:?} {:?} {:?}", file.expanded(), file.skipped())
        }
        Question::Scopes => {
            let scopes = file.scopes().into_iter();
            scopes
                .map(|it| {
                    format!(
                        "{:?}",
                        (it, it.parent(), it.owner(), it.symbols(), it.visible_symbols())
                    )
                })
                .collect()
        }
        Question::At(offset) => {
            let name = file.use_at(offset).map(|it| (it, it.access(), it.explain()));
            let node = file
                .node_at(offset)
                .map(|it| (it, it.ty().map(ToString::to_string), it.constant()));
            let declared = file.symbol_at(offset).filter(|_| name.is_none()).map(describe);
            format!("{:?}", (file.scope_at(offset), name, node, declared))
        }
    }
}

fn describe(symbol: Symbol<'_>) -> String {
    let ty = symbol.ty().map(ToString::to_string);
    format!(
        "{:?}",
        (
            symbol,
            ty,
            symbol.constant(),
            symbol.hides(),
            symbol.redeclares(),
            symbol.parameters(),
            symbol.references()
        )
    )
}

fn written_on(symbol: Symbol<'_>) -> String {
    let types = [symbol.supertypes(), symbol.permits(), symbol.throws()].concat();
    let types = Vec::from_iter(types.into_iter().chain(symbol.own_type()).map(ToString::to_string));
    let notes = (symbol.annotations(), symbol.documentation(), symbol.deprecation());
    let whole = (symbol.declaration_location(), symbol.syntax());
    format!("{:?}", (symbol.modifiers(), types, symbol.type_parameters(), notes, whole))
}
