//! `flow`: the control-flow graphs of a file's functions.

mod drawing;

use std::{
    fmt::{self, Write},
    io::{self, Write as _},
    path::Path,
};

use scopewell::{Body, File, Node, NodeKind};

use self::drawing::{Arrow, Drawing, Shape};
use crate::{
    arguments::FlowFormat,
    graphviz::quoted,
    session::{Session, Status},
    terminal::{self, Palette, Plain, Tone},
};

pub(super) fn run(session: &mut Session, path: &Path, function: Option<&str>, format: FlowFormat) {
    let Some(id) = session.load_one(path) else { return };
    let drawings: Vec<_> = chosen(session.db.file(id), function).map(Drawing::of).collect();
    if let (Some(name), []) = (function, &drawings[..]) {
        return session.complain(
            Status::BadInput,
            path,
            format!("no function here is called `{name}`"),
        );
    }
    let file = session.db.file(id);
    let faults = file.syntax_errors().map(|it| it.to_string());
    let nothing = drawings.is_empty().then(|| format!("{}: this file has no code", path.display()));
    for note in faults.chain(nothing) {
        _ = writeln!(io::stderr(), "{}", Plain(note));
    }
    let text = terminal::render(|out| match format {
        FlowFormat::Text => text(out, &drawings, session.palette),
        FlowFormat::Dot => dot(out, &drawings),
    });
    session.print(&text);
}

/// The bodies with code that are written in `file` itself. `function` may be a qualified name, or its end.
fn chosen<'db>(file: File<'db>, function: Option<&str>) -> impl Iterator<Item = Body<'db>> {
    let is_named = move |body: &Body<'_>| match (function, body.symbol()) {
        (None, _) => true,
        (Some(_), None) => false,
        (Some(name), Some(symbol)) => {
            format!(".{}", symbol.qualified_name()).ends_with(&format!(".{name}"))
        }
    };
    let has_code = |body: &Body<'_>| {
        let flow = body.flow();
        let mut nodes = flow.blocks().flat_map(|it| flow.steps(it)).map(|it| flow.node(it.node));
        // Declarations alone make no program of a top level.
        let is_statement = |node: Node<'_>| {
            node.parent().is_none() && !matches!(node.kind(), NodeKind::Declare { .. })
        };
        body.parent().is_some() || nodes.any(is_statement)
    };
    file.bodies().filter(move |it| it.location().file() == file).filter(is_named).filter(has_code)
}

fn text(out: &mut String, drawings: &[Drawing], palette: Palette) -> fmt::Result {
    for (index, drawing) in drawings.iter().enumerate() {
        let (place, title) = (&drawing.place, &drawing.title);
        let gap = if index == 0 { "" } else { "\n" };
        let (place, title) =
            (palette.paint(Tone::Faint, place), palette.paint(Tone::Declared, title));
        writeln!(out, "{gap}{place}: {title}")?;
        for (number, shape) in drawing.shapes.iter().enumerate() {
            writeln!(out, "  {}", palette.paint(Tone::Heading, shape.heading(number)))?;
            for (line, code) in &shape.lines {
                writeln!(
                    out,
                    "  {} {}",
                    palette.paint(Tone::Faint, format!("{line:>5} |")),
                    Plain(code)
                )?;
            }
            for arrow in &shape.arrows {
                let caption = arrow.caption();
                let gap = if caption.is_empty() { "" } else { ": " };
                writeln!(out, "          -> {}{gap}{}", arrow.to, Plain(caption))?;
            }
        }
    }
    Ok(())
}

fn dot(out: &mut String, drawings: &[Drawing]) -> fmt::Result {
    writeln!(out, "digraph flow {{\n  fontname=Helvetica;")?;
    writeln!(out, "  node [shape=box, fontname=Courier, fontsize=11];")?;
    writeln!(out, "  edge [fontname=Helvetica, fontsize=10];")?;
    for (graph, drawing) in drawings.iter().enumerate() {
        let (title, place) = (quoted(&drawing.title), quoted(&drawing.place));
        writeln!(
            out,
            "  subgraph cluster_{graph} {{\n    label=\"{title}\\n{place}\"; color=gray;"
        )?;
        for (number, shape) in drawing.shapes.iter().enumerate() {
            writeln!(out, "    g{graph}b{number} [{}];", shape_attributes(shape))?;
            for arrow in &shape.arrows {
                let (to, attributes) = (arrow.to, arrow_attributes(arrow));
                writeln!(out, "    g{graph}b{number} -> g{graph}b{to} [{attributes}];")?;
            }
        }
        writeln!(out, "  }}")?;
    }
    writeln!(out, "}}")
}

fn shape_attributes(shape: &Shape) -> String {
    let notes = shape.notes();
    let mut label = if notes.is_empty() { notes } else { notes + "\\n" };
    label.extend(shape.lines.iter().map(|(line, code)| format!("{line}: {}\\l", quoted(code))));
    let style = match (shape.is_reached, shape.lines.is_empty()) {
        (false, _) => ", style=filled, fillcolor=\"#eeeeee\", color=gray, fontcolor=\"#666666\"",
        (true, true) if label.is_empty() => ", shape=point",
        (true, true) => ", style=rounded",
        (true, false) => "",
    };
    format!("label=\"{label}\"{style}")
}

fn arrow_attributes(arrow: &Arrow) -> String {
    let style = match (arrow.is_ruled_out, arrow.is_indirect) {
        (true, _) => ", style=dotted, color=gray, fontcolor=gray",
        (false, true) => ", style=dashed",
        (false, false) => "",
    };
    format!("label=\"{}\"{style}", quoted(&arrow.caption()))
}
