//! `calls`: the call graph.

use std::fmt::{self, Write};

use rustc_hash::FxHashMap;
use scopewell::{Body, File, Modifiers, Symbol, passes::CallGraph};
use serde::Serialize;

use crate::{
    arguments::CallsFormat,
    graphviz::quoted,
    json::{self, Span},
    session::Session,
    terminal::{self, Palette, Plain, Tone},
};

pub(super) fn run(session: &mut Session, format: CallsFormat) {
    let graph = Graph::of(session.analysed_files());
    let text = match format {
        CallsFormat::Text => terminal::render(|out| graph.text(out, session.palette)),
        CallsFormat::Dot => terminal::render(|out| graph.dot(out)),
        CallsFormat::Json => json::document(graph),
    };
    session.print(&text);
}

/// The graph with its functions numbered, as all three formats need it.
#[derive(Default, Serialize)]
struct Graph {
    functions: Vec<Function>,
    calls: Vec<Call>,
    groups: Vec<Vec<usize>>,
}

#[derive(Serialize)]
struct Function {
    id: usize,
    name: Option<String>,
    kind: &'static str,
    span: Option<Span>,
    callees: Vec<usize>,
    /// Whether its code is not among the files, so that its callees are not known.
    #[serde(skip)]
    is_only_announced: bool,
}

#[derive(Serialize)]
struct Call {
    caller: usize,
    callee: usize,
    span: Span,
}

impl Graph {
    fn of(files: Vec<File<'_>>) -> Self {
        let (source, mut graph) = (CallGraph::of(files), Self::default());
        let mut ids = FxHashMap::default();
        for &body in source.bodies() {
            let id = graph.add(body.symbol(), Some(body));
            ids.extend(body.symbol().map(|symbol| (symbol, id)));
        }
        for (caller, &body) in source.bodies().iter().enumerate() {
            for callee in body.callees() {
                let id = *ids.entry(callee).or_insert_with(|| graph.add(Some(callee), None));
                graph.functions[caller].callees.push(id);
            }
            let calls = body.calls().filter_map(|name| {
                Some((*ids.get(&name.definition()?.definition())?, name.location()))
            });
            graph.calls.extend(calls.map(|(callee, at)| Call { caller, callee, span: at.into() }));
        }
        let numbered =
            |group: Vec<Symbol<'_>>| group.iter().map(|function| ids[function]).collect();
        Self { groups: source.recursive_groups().into_iter().map(numbered).collect(), ..graph }
    }

    fn add(&mut self, symbol: Option<Symbol<'_>>, body: Option<Body<'_>>) -> usize {
        self.functions.push(Function {
            id: self.functions.len(),
            name: symbol.map(|symbol| symbol.name().to_owned()),
            kind: symbol.map_or("main program", |symbol| symbol.kind().as_str()),
            span: symbol.map_or(body.map(Body::location), Symbol::location).map(Span::from),
            is_only_announced: body.is_none()
                && symbol.is_some_and(|it| it.modifiers().contains(Modifiers::FORWARD)),
            callees: Vec::new(),
        });
        self.functions.len() - 1
    }

    fn name(&self, id: usize) -> &str {
        self.functions[id].name.as_deref().unwrap_or("(main program)")
    }

    fn names(&self, ids: &[usize]) -> String {
        ids.iter().map(|&id| self.name(id)).collect::<Vec<_>>().join(", ")
    }

    fn text(&self, out: &mut String, palette: Palette) -> fmt::Result {
        for Function { id, span, callees, is_only_announced, .. } in &self.functions {
            let Some(span) = span.as_ref().filter(|_| !is_only_announced) else { continue };
            let callees =
                if callees.is_empty() { "nothing".to_owned() } else { self.names(callees) };
            let name = palette.paint(Tone::Declared, self.name(*id));
            writeln!(out, "{}: {name} calls {}", palette.paint(Tone::Faint, span), Plain(callees))?;
        }
        for group in &self.groups {
            self.functions[group[0]]
                .span
                .iter()
                .try_for_each(|at| write!(out, "{}: ", palette.paint(Tone::Faint, at)))?;
            writeln!(
                out,
                "{}: {}",
                palette.paint(Tone::Heading, title(group)),
                Plain(self.names(group))
            )?;
        }
        Ok(())
    }

    fn dot(&self, out: &mut String) -> fmt::Result {
        writeln!(out, "digraph calls {{\n  node [shape=box];")?;
        for Function { id, span, .. } in &self.functions {
            let place = span.as_ref().map_or("built in".to_owned(), Span::to_string);
            writeln!(out, "  f{id} [label=\"{}\\n{}\"];", quoted(self.name(*id)), quoted(&place))?;
        }
        for (number, group) in self.groups.iter().enumerate() {
            let members: String = group.iter().map(|id| format!(" f{id};")).collect();
            writeln!(
                out,
                "  subgraph cluster_{number} {{ label=\"{}\"; style=dashed;{members} }}",
                title(group)
            )?;
        }
        for Function { id, callees, .. } in &self.functions {
            callees.iter().try_for_each(|callee| writeln!(out, "  f{id} -> f{callee};"))?;
        }
        writeln!(out, "}}")
    }
}

fn title(group: &[usize]) -> &'static str {
    if group.len() == 1 { "recursive" } else { "mutually recursive" }
}
