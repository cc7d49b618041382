//! Warnings that any language can be asked for.

use rustc_hash::FxHashSet;

use crate::{
    Access, Body, Category, Code, File, Finding, Modifiers, Pass, Resolution, Symbol, Use,
    frontend::scopes::shadow_warning,
};

/// Finds the symbols that a body declares and that nothing reads, calls or names, and at a file's top
/// level its [unused imports](File::unused_imports).
///
/// A variable that is only written counts, and so does a function that only calls itself. Fields that
/// are not private, built-ins, redeclarations, the places where a program starts, parameters that a
/// function is not free to drop, and whatever code outside the project may use are left alone.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Unused;

impl Pass for Unused {
    type Subject<'db> = Body<'db>;
    type Output = Vec<Finding>;

    fn run(body: Body<'_>) -> Vec<Finding> {
        let idle = body.own_symbols().filter(|&symbol| must_be_used(symbol));
        let warned = idle.filter_map(|symbol| Some((symbol, unused_warning(symbol)?)));
        let certain = warned.filter(|&(symbol, _)| !may_be_meant(symbol) && !is_dictated(symbol));
        let imports = body.parent().is_none().then(|| body.file().unused_imports());
        imports.into_iter().flatten().chain(certain.map(|(_, warning)| warning)).collect()
    }
}

/// What code outside the project may use.
const SHARED: Modifiers = Modifiers::PUBLIC
    .union(Modifiers::PROTECTED)
    .union(Modifiers::PACKAGE)
    .union(Modifiers::LINKED);

/// The names in a file that may mean a function or a field without being resolved to it: those that are
/// unknown, and those of types, which a constructor is named after.
struct OpenNames;

impl Pass for OpenNames {
    type Subject<'db> = File<'db>;
    type Output = FxHashSet<String>;

    fn run(file: File<'_>) -> FxHashSet<String> {
        let is_open = |name: &Use<'_>| match name.resolution() {
            Resolution::Found(symbol) => symbol.kind().category() == Category::Type,
            other => other != Resolution::NotFound,
        };
        file.bodies()
            .flat_map(Body::uses)
            .filter(is_open)
            .map(|name| name.name().to_owned())
            .collect()
    }
}

fn may_be_meant(symbol: Symbol<'_>) -> bool {
    let is_open = || OpenNames::of(symbol.file()).is_ok_and(|names| names.contains(symbol.name()));
    (matches!(symbol.kind().category(), Category::Function | Category::Field) && is_open())
        || symbol.may_be_used_unseen()
        || symbol.is_used_implicitly()
}

/// Whether `symbol` is a parameter that its function must have, whatever that does with it.
fn is_dictated(symbol: Symbol<'_>) -> bool {
    let is_bound = |function: Symbol<'_>| {
        function.modifiers().intersects(Modifiers::ABSTRACT | Modifiers::NATIVE | Modifiers::MAIN)
            || function.is_used_implicitly()
            || !function.overrides().is_empty()
    };
    symbol.kind().category() == Category::Parameter
        && symbol.scope().body().symbol().is_some_and(is_bound)
}

fn must_be_used(symbol: Symbol<'_>) -> bool {
    let is_candidate = match symbol.kind().category() {
        Category::Field => symbol.modifiers().contains(Modifiers::PRIVATE),
        other => other != Category::EntryPoint,
    };
    is_candidate
        && !symbol
            .modifiers()
            .intersects(Modifiers::BUILT_IN | Modifiers::IMPLICIT | Modifiers::MAIN | SHARED)
        && symbol.redeclares().is_none()
        && !is_restatement(symbol)
        && (!symbol.file().is_preprocessed() || is_for_its_unit_alone(symbol))
}

/// A symbol is reported at its first declaration, and a parameter of a mere announcement has no use.
fn is_restatement(symbol: Symbol<'_>) -> bool {
    let is_parameter = symbol.kind().category() == Category::Parameter;
    (is_parameter && symbol.modifiers().contains(Modifiers::FORWARD))
        || symbol.first_declaration() != symbol
}

/// What an included file declares at its top level is there for any includer. A name that a macro
/// spells is not the user's to remove.
fn is_for_its_unit_alone(symbol: Symbol<'_>) -> bool {
    let Some(at) = symbol.location().filter(|&at| Some(at) == symbol.spelling()) else {
        return false;
    };
    let is_local = symbol.scope().body().parent().is_some();
    is_local || at.file() == symbol.file()
}

fn unused_warning(symbol: Symbol<'_>) -> Option<Finding> {
    let references = symbol.references();
    let body = symbol.body();
    let is_idle = |name: &Use<'_>| name.access() == Access::Write || Some(name.body()) == body;
    if !references.iter().all(is_idle) {
        return None;
    }
    let warning = |fault| {
        Finding::warning(
            Code::UNUSED,
            symbol,
            format!("{} `{}` {fault}", symbol.kind(), symbol.name()),
        )
    };
    Some(match references.first() {
        None => warning("is never used"),
        Some(&first) if first.access() == Access::Write => {
            warning("is written but never read").with_label(first, "it is written here")
        }
        Some(_) => warning("is used only by itself"),
    })
}

/// Finds the declarations of a body that hide one in an enclosing scope.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Shadowed;

impl Pass for Shadowed {
    type Subject<'db> = Body<'db>;
    type Output = Vec<Finding>;

    fn run(body: Body<'_>) -> Vec<Finding> {
        let db = body.file().database();
        let warning = |symbol: Symbol<'_>| {
            let (hidden, mut warning) = (symbol.hides()?, shadow_warning(db, symbol.id())?);
            // Only a site that is made from a handle can be kept through an edit.
            warning.labels.iter_mut().for_each(|label| label.at = hidden.into());
            Some(warning)
        };
        let hiding = body.symbols().filter(|it| it.hides().is_some());
        let written = hiding.filter(|it| !it.modifiers().contains(Modifiers::IMPLICIT));
        written.filter_map(warning).collect()
    }
}
