//! `calls`: the call graph.

mod graph;

use std::fmt::{self, Write};

use self::graph::{Detail, Function, Graph};
use crate::{
    arguments::CallsFormat,
    graphviz::quoted,
    json::{self, Span},
    session::Session,
    terminal::{self, Palette, Plain, Tone},
};

pub(super) fn run(session: &mut Session, format: CallsFormat) {
    let detail =
        if matches!(format, CallsFormat::Json) { Detail::EachCall } else { Detail::Callees };
    let (graph, palette) = (Graph::of(session, detail), session.palette);
    match format {
        CallsFormat::Text => session.print(&terminal::render(|out| graph.text(out, palette))),
        CallsFormat::Dot => session.print(&terminal::render(|out| graph.dot(out))),
        CallsFormat::Json => {
            let mut document = json::Stream::open(session);
            document.list(session, "functions", graph.functions);
            document.list(session, "calls", graph.calls);
            document.list(session, "groups", graph.groups);
            document.close(session);
        }
    }
}

impl Graph {
    fn name(&self, id: usize) -> String {
        let function = &self.functions[id];
        function.name.clone().unwrap_or_else(|| format!("({})", function.kind))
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
            writeln!(out, "  f{id} [label=\"{}\\n{}\"];", quoted(&self.name(*id)), quoted(&place))?;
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
