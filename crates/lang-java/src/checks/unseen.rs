//! The names that exist, but not for the module that uses them: they are of a newer release, of another
//! version of a library, or of a module that it does not depend on.

use scopewell_class_files::{Class, Library};
use scopewell_frontend::{
    hir::{
        Category, Code, Finding, HirId, Item, Local, Lookup, Name, Route, SymbolId, Unit, UseId,
        hir, module_of, modules, outline,
    },
    scopes::{NameRef, bindings, member_of},
    types::{Db, infer},
};

use super::context::Context;
use crate::{
    code,
    project::{
        Unseen, binary_name, edition_of, first_release_with, imports, is_of_jdk, lacks_api,
        levels_of, older_api, package_of, unseen_class,
    },
    typing::{
        declared::{ancestors, enclosing_classes, may_gain_member, static_imports},
        ty::Ty,
    },
    vocabulary::{edge, kind},
};

/// Reports a `member` that scopes have found, though the module's version of its class lacks it.
pub(super) fn report_withheld(cx: &mut Context<'_>, name: UseId, member: SymbolId) {
    let (db, unit) = (cx.db, cx.owner.unit(cx.db));
    let Some(class) = member.item().and_then(|it| it.container(db)) else { return };
    // Another class around the name may have a member of that name, which scopes have not come to.
    if cx.hir[name].route == Route::Scope && cx.classes.len() > 1 {
        return;
    }
    let message = format!("{} has no {} `{}`", cx.title(class), member.kind(db), member.name(db));
    let finding = cx.error(Code::NO_MEMBER, name, message);
    cx.report(Use { db, unit, owner: cx.owner, id: name }.explain_member(&[class], finding));
}

/// Gives the cause of a `finding` that says that a name was not found, if the name exists elsewhere.
pub(crate) fn explain(db: &dyn Db, finding: Finding) -> Finding {
    let Some(name) = Use::blamed_by(db, &finding) else { return finding };
    if modules(db).is_empty() && levels_of(db, name.unit).api.is_none() {
        return finding;
    }
    if [Code::ARITY, Code::TYPE_MISMATCH].contains(&finding.code) {
        return name.explain_overload(finding);
    }
    if ![Code::UNDECLARED, Code::NO_MEMBER].contains(&finding.code) {
        return finding;
    }
    let finding = name.explain_member(&name.classes_searched(), finding);
    name.packages_searched().iter().fold(finding, |finding, it| name.explain_class(it, finding))
}

/// Whether `finding` is of a member that a class may have in the newer JDK which the module is built for.
pub(crate) fn may_be_newer(db: &dyn Db, finding: &Finding) -> bool {
    let Some(name) = Use::blamed_by(db, finding) else { return false };
    if ![Code::UNDECLARED, Code::NO_MEMBER].contains(&finding.code) || !lacks_api(db, name.unit) {
        return false;
    }
    let used = &hir(db, name.owner)[name.id];
    let categories: &[_] = match (used.route, used.lookup) {
        (Route::Qualified(_), _) => &[Category::Field, Category::Type, Category::Function],
        (Route::Scope, Lookup::Function) => &[Category::Function],
        _ => return false,
    };
    let may_gain = |class| categories.iter().all(|&it| may_gain_member(db, class, used.name, it));
    name.classes_searched().into_iter().any(may_gain)
}

#[derive(Clone, Copy)]
struct Use<'db> {
    db: &'db dyn Db,
    unit: Unit,
    owner: Item,
    id: UseId,
}

impl<'db> Use<'db> {
    fn blamed_by(db: &'db dyn Db, finding: &Finding) -> Option<Self> {
        let Local { owner, id: HirId::Use(id) } = finding.at.part()? else { return None };
        Some(Self { db, unit: owner.unit(db), owner, id })
    }

    fn name(self) -> Name {
        hir(self.db, self.owner)[self.id].name
    }

    /// The package or the class that is written before it, or that its receiver has.
    fn container(self) -> Option<SymbolId> {
        let typed = infer(self.db, self.owner).container_of(self.id);
        match hir(self.db, self.owner)[self.id].route {
            Route::Qualified(qualifier) => {
                typed.or(bindings(self.db, self.owner)[qualifier].symbol())
            }
            _ => typed,
        }
    }

    fn is_simple(self) -> bool {
        hir(self.db, self.owner)[self.id].route == Route::Scope
    }

    /// The classes among whose members it was sought.
    fn classes_searched(self) -> Vec<Item> {
        let db = self.db;
        if !self.is_simple() {
            let class = self.container().filter(|it| it.kind(db).category() == Category::Type);
            return Vec::from_iter(class.and_then(|it| it.item()));
        }
        let imported = static_imports(db, self.unit).iter().filter(|it| it.1.is_none());
        enclosing_classes(db, self.owner).chain(imported.filter_map(|it| it.0)).collect()
    }

    /// The packages in which it was sought.
    fn packages_searched(self) -> Vec<String> {
        let (db, file) = (self.db, outline(self.db, self.unit));
        let name_of = |it: Option<SymbolId>| {
            it.filter(|it| it.kind(db) == kind::PACKAGE).map(|it| it.qualified_name(db))
        };
        if !self.is_simple() {
            return Vec::from_iter(name_of(self.container()));
        }
        let on_demand = imports(hir(db, file)).filter(|it| it.kind == edge::ON_DEMAND);
        let imported =
            on_demand.filter_map(|it| name_of(bindings(db, file)[it.container].symbol()));
        [package_of(db, self.unit), "java.lang"]
            .map(String::from)
            .into_iter()
            .chain(imported)
            .collect()
    }

    fn explain_class(self, package: &str, finding: Finding) -> Finding {
        let (db, name) = (self.db, self.name());
        let qualified = format!("{package}.{name}");
        let has_it = |api: &Library| {
            api.has_class(package, name.as_str())
                || (!self.is_simple() && !api.classes_in(&qualified).is_empty())
        };
        if let Some(message) = self.needs_newer(&qualified, has_it) {
            return Finding::error(code::RELEASE, finding.at, message);
        }
        let own = module_of(db, self.unit).map_or("", |it| &modules(db)[it.0].name);
        match unseen_class(db, package, name, self.unit) {
            Some(Unseen::InModule(class, module)) => {
                let other = &modules(db)[module.0].name;
                let help = format!("`{own}` does not depend on `{other}`, which has this class");
                finding.with_label(class, "it is declared here").with_help(help)
            }
            Some(Unseen::InLibrary) => finding
                .with_help(format!("`{own}` does not depend on the library that has this class")),
            None => finding,
        }
    }

    fn explain_member(self, classes: &[Item], finding: Finding) -> Finding {
        let (db, name) = (self.db, self.name());
        for &class in classes {
            let has_it = |api: &Library| self.count_in(api, class) > 0;
            let title = class.symbol(db).map(|it| format!("{}.{name}", it.name(db)));
            if let Some(message) = self.needs_newer(&title.unwrap_or_default(), has_it) {
                return Finding::error(code::RELEASE, finding.at, message);
            }
        }
        match classes.iter().any(|&it| self.is_withheld_from(it)) {
            true => finding
                .with_help("only the version of this library that another module uses has it"),
            false => finding,
        }
    }

    fn explain_overload(self, finding: Finding) -> Finding {
        let Some(release) = levels_of(self.db, self.unit).api else { return finding };
        let Some(class) = self.container().and_then(|it| it.item()) else { return finding };
        let Some(own) = older_api(self.db, release) else { return finding };
        let known = self.count_in(own, class);
        match first_release_with(self.db, release, |api| self.count_in(api, class) > known) {
            Some(first) => {
                let message = format!("{} in release {release}", finding.message);
                let mut finding = finding.with_help(format!("Java {first} adds an overload"));
                finding.message = message;
                finding
            }
            None => finding,
        }
    }

    /// The message for `subject`, if it is the module's release that lacks it.
    fn needs_newer(self, subject: &str, has_it: impl Fn(&Library) -> bool) -> Option<String> {
        let release = levels_of(self.db, self.unit).api?;
        older_api(self.db, release).filter(|&it| !has_it(it))?;
        let first = first_release_with(self.db, release, has_it)?;
        Some(format!(
            "`{subject}` needs Java {first}, and this code is built for release {release}"
        ))
    }

    /// How many members of this name `class` has from the classes of one release of the JDK.
    fn count_in(self, api: &Library, class: Item) -> usize {
        let db = self.db;
        let above = ancestors(db, class).types.iter().filter_map(Ty::class);
        let of_jdk = [class].into_iter().chain(above).filter(|&it| is_of_jdk(db, it));
        let mut seen = Vec::from_iter(of_jdk.map(|it| binary_name(db, it)));
        let is_constructor = class.symbol(db).is_some_and(|it| it.name(db) == self.name())
            || ["new", "super"].contains(&self.name().as_str());
        let (mut count, mut next) = (0, 0);
        while let Some(binary_name) = seen.get(next) {
            next += 1;
            let Some(Ok(found)) = api.read(binary_name) else { continue };
            if is_constructor {
                return offered(&found, "<init>");
            }
            count += offered(&found, self.name().as_str());
            for parent in found.superclass.iter().chain(&found.interfaces) {
                let name = format!(
                    "{}/{}",
                    parent.name.package.replace('.', "/"),
                    parent.name.path.join("$")
                );
                seen.extend((!seen.contains(&name)).then_some(name));
            }
        }
        count
    }

    fn is_withheld_from(self, class: Item) -> bool {
        let (db, edition) = (self.db, edition_of(self.db, self.unit));
        let Some(class) = class.symbol(db) else { return false };
        [Lookup::Function, Lookup::Value, Lookup::Type].into_iter().any(|lookup| {
            let found = member_of(db, class, NameRef { name: self.name(), lookup });
            found.candidates().iter().filter_map(|it| it.item()).any(|it| !edition.has(db, it))
        })
    }
}

/// How many members of this name `class` declares for other packages.
fn offered(class: &Class, name: &str) -> usize {
    let members = class.fields.iter().chain(&class.methods).map(|it| (&it.name, it.flags));
    let all = members.chain(class.member_classes.iter().map(|it| (&it.name, it.flags)));
    all.filter(|(own, flags)| *own == name && (flags.is_public() || flags.is_protected())).count()
}
