//! What the references in documentation comments mean, by the rules of javadoc.

use scopewell_frontend::{
    Citation,
    hir::{
        Category, HirId, Local, Lookup, Modifiers, Name, SymbolId, SymbolKind, Unit, hir, local_at,
        source_map,
    },
    scopes::{NameRef, Scope, member_of, resolve},
    syntax::{TextRange, TextSize},
    types::{Db, Type},
};

use super::parameters;
use crate::{
    doc_references::{Element, Part, Path, Reference, references},
    documentation::{code_after, doc_comments},
    project::{Target, library_class},
    typing::classes_bounding,
    vocabulary::{kind, lookup},
};

/// The citations of `name`, or else all, in the comments that reach into a range of `unit`.
pub(super) fn in_comments(
    db: &dyn Db,
    unit: Unit,
    name: Option<&str>,
    within: TextRange,
) -> Vec<Citation> {
    let (text, mut found) = (unit.file(db).text(db), Vec::new());
    let comments = doc_comments(db, unit.file(db)).into_iter();
    for range in comments
        .filter(|&it| it.intersect(within).is_some() && text[it].contains(name.unwrap_or_default()))
    {
        let mut references = references(&text[range]);
        references.retain(|it| name.is_none_or(|name| spells(it, name)));
        if references.is_empty() {
            continue;
        }
        let comment = Comment::at(db, unit, range);
        for (part, symbol) in references.iter().flat_map(|it| comment.meanings(it)) {
            let start = range.start() + TextSize::new(part.start as u32);
            let symbol = Some(symbol).filter(|_| name.is_none_or(|it| it == part.text));
            found.extend(Citation::of(TextRange::at(start, TextSize::of(part.text)), symbol));
        }
    }
    found
}

fn spells(reference: &Reference<'_>, name: &str) -> bool {
    match reference {
        Reference::Parameter(part) | Reference::TypeParameter(part) => part.text == name,
        Reference::Element(it) => {
            let mut parts = it.path.iter().chain(&it.member).chain(it.other_paths().flatten());
            parts.any(|part| part.text == name)
        }
    }
}

/// The place from which the names in one comment are looked up.
struct Comment<'db> {
    db: &'db dyn Db,
    unit: Unit,
    /// What it documents.
    subject: Option<SymbolId>,
    scope: Scope,
}

impl<'db> Comment<'db> {
    fn at(db: &'db dyn Db, unit: Unit, range: TextRange) -> Self {
        let start = local_at(db, unit, range.start());
        let code = start.id + (code_after(db, unit.file(db), range) - range.start());
        let mut outward =
            std::iter::successors(Some(Local { id: code, ..start }), |it| it.in_home(db));
        let subject = outward.find_map(|at| declared_from(db, at));
        let around = || {
            let place = source_map(db, start.owner).place_at(start.id);
            Scope::at(db, Local { owner: start.owner, id: HirId::Place(place) })
        };
        let class = subject.filter(|&it| is_class(db, it));
        let scope = class.and_then(|it| Scope::owned_by(db, it)).unwrap_or_else(around);
        Self { db, unit, subject, scope }
    }

    fn meanings<'t>(&self, reference: &Reference<'t>) -> Vec<(Part<'t>, SymbolId)> {
        match *reference {
            Reference::Parameter(part) => Vec::from_iter(self.parameter(part).map(|it| (part, it))),
            Reference::TypeParameter(part) => {
                Vec::from_iter(self.type_parameter(part).map(|it| (part, it)))
            }
            Reference::Element(ref element) => {
                let others = element.other_paths().flat_map(|it| self.path(it));
                others.chain(self.element(element)).collect()
            }
        }
    }

    /// The tag documents a record's components too.
    fn parameter(&self, part: Part<'_>) -> Option<SymbolId> {
        let db = self.db;
        let declared = Scope::owned_by(db, self.subject?)?.symbols(db).iter().copied();
        let mut named = declared.filter(|it| it.name(db).as_str() == part.text);
        named.find(|it| [SymbolKind::PARAMETER, kind::COMPONENT].contains(&it.kind(db)))
    }

    fn type_parameter(&self, part: Part<'_>) -> Option<SymbolId> {
        let Local { owner, id } = self.subject?.locate(self.db)?;
        let hir = hir(self.db, owner);
        let found = hir.type_parameters(id).find(|&it| hir[it].name.as_str() == part.text)?;
        Some(hir.symbol(owner, found))
    }

    fn element<'t>(&self, element: &Element<'t>) -> Vec<(Part<'t>, SymbolId)> {
        let mut found = self.path(&element.path);
        let is_whole = found.len() == element.path.len();
        let holder = found.last().map(|it| it.1).filter(|_| is_whole);
        // A lone name that is no type may be a member.
        let is_type = holder.is_some_and(|it| it.kind(self.db).category() == Category::Type);
        let (member, holders) = match (element.member, &element.path[..]) {
            (Some(member), []) => (member, self.classes_around()),
            (Some(member), _) => (member, self.with_bounds(holder)),
            (None, &[lone]) if !is_type => (lone, self.classes_around()),
            (None, _) => return found,
        };
        if let Some(symbol) = holders.into_iter().find_map(|it| self.member(it, member, element)) {
            found.retain(|it| it.0.start != member.start);
            found.push((member, symbol));
        }
        found
    }

    /// The meanings of as many parts as have one.
    fn path<'t>(&self, path: &Path<'t>) -> Vec<(Part<'t>, SymbolId)> {
        let mut found = Vec::<(Part<'t>, SymbolId)>::new();
        for &part in path {
            let name = NameRef { name: Name::new(part.text), lookup: lookup::TYPE_OR_PACKAGE };
            let symbol = match found.last() {
                Some(&(_, container)) => self.inside(container, name),
                None => self
                    .type_parameter(part)
                    .or_else(|| resolve(self.db, name, self.scope).symbol()),
            };
            let Some(symbol) = symbol else { break };
            found.push((part, symbol));
        }
        found
    }

    /// Which of several classes of one name a package has depends on the module that asks.
    fn inside(&self, container: SymbolId, name: NameRef) -> Option<SymbolId> {
        let db = self.db;
        let package = (container.kind(db) == kind::PACKAGE).then(|| container.qualified_name(db));
        let key = package.map(|it| Target::Class(&it, name.name.as_str()).key());
        let class = key.and_then(|it| library_class(db, it.as_str(), self.unit));
        class.or_else(|| member_of(db, container, name).symbol())
    }

    fn classes_around(&self) -> Vec<SymbolId> {
        let scopes = std::iter::successors(Some(self.scope), |it| it.parent(self.db));
        scopes.filter_map(|it| it.owner(self.db)).filter(|&it| is_class(self.db, it)).collect()
    }

    /// The classes whose members a type has.
    fn with_bounds(&self, ty: Option<SymbolId>) -> Vec<SymbolId> {
        match ty.filter(|it| it.kind(self.db) == kind::TYPE_PARAMETER).and_then(SymbolId::item) {
            Some(parameter) => classes_bounding(self.db, parameter),
            None => Vec::from_iter(ty),
        }
    }

    /// Without parameters, a field comes before the first method of the name.
    fn member(&self, class: SymbolId, part: Part<'_>, element: &Element<'_>) -> Option<SymbolId> {
        let (db, name) = (self.db, Name::new(part.text));
        let named = |lookup| member_of(db, class, NameRef { name, lookup }).candidates().to_vec();
        let mut functions = Vec::new();
        if name == class.name(db) {
            let own = Scope::owned_by(db, class)?.symbols(db).iter();
            functions.extend(own.filter(|it| it.kind(db) == kind::CONSTRUCTOR));
        }
        functions.extend(named(Lookup::Function));
        let Some(written) = &element.parameters else {
            return named(Lookup::Value).into_iter().chain(functions).next();
        };
        functions.retain(|&it| parameters(db, it).is_some_and(|it| it.len() == written.len()));
        let fits = |&function: &SymbolId| {
            let declared = parameters(db, function).unwrap_or_default();
            declared.iter().zip(written).all(|(ty, (path, rank))| self.is_erasure(path, *rank, ty))
        };
        // An inherited method may be written with the type arguments that its heir gives it.
        let only = functions.first().copied().filter(|_| functions.len() == 1);
        functions.into_iter().find(fits).or(only)
    }

    /// Whether a `path` with so many dimensions is `ty`, once the type arguments of both are erased.
    fn is_erasure(&self, path: &Path<'_>, dimensions: usize, ty: &Type) -> bool {
        let last = path.last().map_or("", |it| it.text);
        match ty {
            Type::Unknown => true,
            Type::Array(element, _) => {
                dimensions > 0 && self.is_erasure(path, dimensions - 1, element)
            }
            _ if dimensions > 0 => false,
            Type::Primitive(primitive) => primitive.name() == last,
            Type::Named(named) => match self.path(path).get(path.len() - 1) {
                Some(&(_, written)) => self.erased(written) == self.erased(named.symbol.bare()),
                None => named.name.as_str() == last,
            },
            _ => false,
        }
    }

    fn erased(&self, ty: SymbolId) -> Option<SymbolId> {
        let object = || library_class(self.db, "java.lang/Object", self.unit);
        self.with_bounds(Some(ty)).first().copied().or_else(object)
    }
}

fn is_class(db: &dyn Db, symbol: SymbolId) -> bool {
    symbol.decl(db).is_some_and(|it| it.members.is_some() && it.kind.category() == Category::Type)
}

/// What the declaration that starts `at` a place declares.
fn declared_from(db: &dyn Db, at: Local<TextSize>) -> Option<SymbolId> {
    let (hir, map) = (hir(db, at.owner), source_map(db, at.owner));
    let mut written = hir.decls().filter(|(_, it)| !it.modifiers.contains(Modifiers::IMPLICIT));
    let starts_here = |id| map.declaration_range(id).is_some_and(|it| it.start() == at.id);
    let (id, _) = written.find(|&(id, it)| it.kind != kind::TYPE_PARAMETER && starts_here(id))?;
    Some(hir.symbol(at.owner, id))
}
