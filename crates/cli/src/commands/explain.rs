//! `explain`: how one name was looked up.

use std::{
    fmt::{self, Write},
    fs,
    path::{Path, PathBuf},
};

use rustc_hash::FxHashSet;
use scopewell::{File, Location, Lookup, Outcome, Position, Resolution, Step, Symbol, Use};
use scopewell_workspace::Workspace;

use crate::{
    arguments::Place,
    describe::{self, Occurrence},
    session::{Session, Status},
    terminal::{self, Palette, Plain, Tone},
};

pub(super) fn run(session: &mut Session, place: &Place, mut paths: Vec<PathBuf>) {
    // A file that is only ever included need have no extension that is known.
    let is_included = !paths.is_empty() && !has_language(session, &place.path);
    if !is_included {
        paths.insert(0, place.path.clone());
    }
    if !session.load(&paths) {
        return;
    }
    let found =
        if is_included { included(session, &place.path) } else { named(session, &place.path) };
    let answer = match found {
        Some(file) => explain(file, place.position, session.palette),
        None if place.path.is_dir() => Err("this is a folder, not a file".to_owned()),
        None if is_included => Err("unknown extension, and no other file includes it".to_owned()),
        None => return,
    };
    match answer {
        Ok(text) => session.print(&text),
        Err(cause) => session.complain(Status::BadInput, &place.path, cause),
    }
}

/// A fault in the configuration counts as a yes, so that loading the file reports it.
fn has_language(session: &Session, path: &Path) -> bool {
    let mut alone = Workspace::new(vec![path.into()], session.flags.clone());
    session.db.language_of(path).is_some()
        || alone.configure(&mut session.db.empty_copy()).is_err()
        || alone.has_chosen_language(path)
}

fn named<'db>(session: &'db Session, path: &Path) -> Option<File<'db>> {
    session.files.first().map(|&file| session.db.file(file)).filter(|file| file.path() == path)
}

fn included<'db>(session: &'db Session, path: &Path) -> Option<File<'db>> {
    let (real, units) = (fs::canonicalize(path).ok()?, session.db.files());
    let inclusions = units.iter().flat_map(|it| it.inclusions()).map(|it| it.file);
    let mut seen = FxHashSet::default();
    let mut files = units.iter().copied().chain(inclusions).filter(|it| seen.insert(it.id()));
    files.find(|it| fs::canonicalize(it.path()).is_ok_and(|it| it == real))
}

pub(super) fn explain(
    file: File<'_>,
    position: Position,
    palette: Palette,
) -> Result<String, String> {
    let offset =
        file.offset(position).ok_or_else(|| format!("the file has no position {position}"))?;
    match Occurrence::at(file, offset) {
        Some(Occurrence::Use(name)) => Ok(terminal::render(|out| lookup(out, name, palette))),
        Some(Occurrence::Declaration(symbol)) => {
            Ok(terminal::render(|out| declaration(out, symbol, palette)))
        }
        Some(Occurrence::Citation(at, symbol)) => {
            Ok(terminal::render(|out| citation(out, at, symbol, palette)))
        }
        None => {
            let none = || format!("no declaration or use of a name is at {position}");
            let cause = file.omission_at(offset).ok_or_else(none)?;
            let (path, message) = (Plain(file.path().display()), Plain(&cause.message));
            Ok(format!(
                "{path}:{position}: this is not analysed\nnote: {}: {message}\n",
                place(cause.at, file)
            ))
        }
    }
}

fn lookup(out: &mut String, name: Use<'_>, palette: Palette) -> fmt::Result {
    let explanation = name.explain();
    let spelled = palette.paint(Tone::Declared, name.name());
    writeln!(
        out,
        "{}: looking up `{spelled}` ({})",
        Plain(name.location()),
        name.access().as_str()
    )?;
    if name.lookup() == Lookup::Module {
        writeln!(out, "  it names a module, so the project's files are searched")?;
    } else if name.is_member() {
        writeln!(out, "  it names a member, so the scopes around it are not searched")?;
    }
    let file = name.location().file();
    for (number, step) in (1..).zip(&explanation.steps) {
        // A name that may be of several kinds searches the same scopes once for each.
        if number > 1 && step.scope == explanation.steps[0].scope {
            writeln!(out, "  then, as the next kind of name that it could be:")?;
        }
        let scope = palette.paint(Tone::Heading, describe::scope(step.scope));
        let lines = (step.scope.location().file() == file)
            .then(|| format!(" ({})", describe::lines(step.scope)));
        writeln!(
            out,
            "  {number}. {scope}{}: {}",
            lines.unwrap_or_default(),
            outcome(step, file, palette)
        )?;
    }
    match explanation.resolution {
        Resolution::Found(symbol) => {
            meaning(out, symbol, file)?;
            errors(out, name.location(), palette)
        }
        Resolution::Overloaded(all) => {
            writeln!(out, "It means one of {} overloads.", all.len())?;
            errors(out, name.location(), palette)
        }
        Resolution::Ambiguous(_) => {
            writeln!(out, "It is {}.", palette.paint(Tone::Error, "ambiguous"))?;
            hints(out, name)
        }
        Resolution::NotFound => {
            writeln!(out, "It is {}.", palette.paint(Tone::Error, "not declared"))?;
            hints(out, name)
        }
        _ => writeln!(
            out,
            "Its meaning is {}: it depends on broken or missing code, or on a type that is not known.",
            palette.paint(Tone::Warning, "unknown")
        ),
    }
}

fn citation(
    out: &mut String,
    at: Location<'_>,
    symbol: Symbol<'_>,
    palette: Palette,
) -> fmt::Result {
    let spelled = palette.paint(Tone::Declared, at.text());
    writeln!(out, "{}: `{spelled}` is named outside the code that is analysed", Plain(at))?;
    meaning(out, symbol, at.file())?;
    let cause = at.file().omission_at(at.range().start);
    cause.iter().try_for_each(|it| {
        writeln!(out, "note: {}: {}", place(it.at, at.file()), Plain(&it.message))
    })
}

fn meaning(out: &mut String, symbol: Symbol<'_>, from: File<'_>) -> fmt::Result {
    let place = symbol.location().map_or_else(
        || format!("the {}", describe::target(symbol, from)),
        |it| format!("declared at {it}"),
    );
    writeln!(out, "It means {}, {}.", Plain(describe::declaration(symbol)), Plain(place))?;
    if let Some(target) = symbol.aliased() {
        return writeln!(out, "That stands for the {}.", Plain(describe::target(target, from)));
    }
    let defined = describe::separate_definition(symbol);
    defined.iter().try_for_each(|at| writeln!(out, "It is defined at {}.", Plain(at)))
}

fn outcome(step: &Step<'_>, from: File<'_>, palette: Palette) -> impl fmt::Display {
    let (tone, text) = match step.outcome {
        Outcome::Found(symbol) => {
            (Tone::Declared, format!("found the {}", describe::target(symbol, from)))
        }
        Outcome::Hidden(symbol) => {
            (Tone::Warning, format!("the {} is hidden", describe::target(symbol, from)))
        }
        Outcome::DeclaredLater(symbol) => (
            Tone::Warning,
            format!("the {} comes too late to be visible", describe::target(symbol, from)),
        ),
        Outcome::Unknown => {
            (Tone::Warning, "broken or missing code may declare it here".to_owned())
        }
        Outcome::Several => (Tone::Declared, "found several".to_owned()),
        Outcome::Redeclared(symbol) => (
            Tone::Error,
            format!("the {} is redeclared, which is an error", describe::target(symbol, from)),
        ),
        Outcome::Undefined(symbol) => {
            (Tone::Warning, format!("the {} has been undefined", describe::target(symbol, from)))
        }
        Outcome::PassedOver(symbol) => {
            (Tone::Warning, format!("the {} does not apply", describe::target(symbol, from)))
        }
        Outcome::Skipped(symbol) => {
            (Tone::Warning, format!("the {} is skipped", describe::target(symbol, from)))
        }
        Outcome::Sent(to) => (Tone::Warning, describe::sending(to).to_owned()),
        _ => (Tone::Faint, "nothing".to_owned()),
    };
    palette.paint(tone, text + &describe::way_to_symbol(step, from))
}

/// What the diagnostic at an unresolved name knows about why.
fn hints(out: &mut String, name: Use<'_>) -> fmt::Result {
    let at = name.location();
    for diagnostic in at.file().diagnostics().iter().filter(|diagnostic| diagnostic.at == at) {
        for label in &diagnostic.labels {
            writeln!(out, "note: {}: {}", place(label.at, at.file()), Plain(&label.message))?;
        }
        diagnostic.help.iter().try_for_each(|help| writeln!(out, "help: {}", Plain(help)))?;
    }
    Ok(())
}

fn declaration(out: &mut String, symbol: Symbol<'_>, palette: Palette) -> fmt::Result {
    symbol.location().iter().try_for_each(|at| write!(out, "{}: ", Plain(at)))?;
    let file = symbol.location().map_or(symbol.file(), Location::file);
    writeln!(
        out,
        "this declares {}",
        palette.paint(Tone::Declared, describe::declaration(symbol))
    )?;
    let scope = palette.paint(Tone::Heading, describe::scope(symbol.scope()));
    writeln!(out, "  in the {scope} ({})", Plain(describe::extent(symbol.scope(), file)))?;
    if let Some(first) = symbol.redeclares() {
        let sequel = match first.scope().id() == symbol.scope().id() {
            true => "and stays in force",
            false => "and may not be declared again here",
        };
        writeln!(out, "  the {} came first, {sequel}", describe::target(first, file))?;
    }
    if let Some(hidden) = symbol.hides() {
        let verb = if describe::overrides_hidden(symbol) { "overrides" } else { "hides" };
        writeln!(out, "  it {verb} the {}", describe::target(hidden, file))?;
    }
    let others =
        symbol.declarations().into_iter().filter(|&it| it != symbol).filter_map(Symbol::location);
    let others: Vec<_> = others.map(|at| place(at, file)).collect();
    if !others.is_empty() {
        writeln!(out, "  it is also declared at {}", others.join(", "))?;
    }
    let uses: Vec<_> = symbol.references().iter().map(|it| place(it.location(), file)).collect();
    let citations: Vec<_> = symbol.citations().into_iter().map(|at| place(at, file)).collect();
    if uses.is_empty() && citations.is_empty() {
        writeln!(out, "  it is never used")?;
    }
    if !uses.is_empty() {
        writeln!(out, "  it is used at {}", uses.join(", "))?;
    }
    if !citations.is_empty() {
        writeln!(out, "  outside the analysed code, it is named at {}", citations.join(", "))?;
    }
    symbol.location().into_iter().try_for_each(|at| errors(out, at, palette))
}

/// A name may mean something and still be at fault, as an ambiguous call is.
fn errors(out: &mut String, at: Location<'_>, palette: Palette) -> fmt::Result {
    for error in at.file().name_errors().iter().filter(|error| error.at == at) {
        writeln!(out, "{}: {}", palette.paint(Tone::Error, "error"), Plain(&error.message))?;
    }
    Ok(())
}

fn place(at: Location<'_>, from: File<'_>) -> String {
    if at.file() == from { at.start().to_string() } else { Plain(at).to_string() }
}
