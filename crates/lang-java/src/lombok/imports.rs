//! What the name of an annotation means, as far as the imports of its file tell. Lombok itself looks no
//! further.

use rustc_hash::{FxHashMap, FxHashSet};
use scopewell_frontend::{hir::Name, syntax::ast::AstNode};

use super::{Marker, source::text_of};
use crate::{generated::ast, lexer::identifier, lower::dotted, project::Target};

/// The annotations, of any library, that make a field one of a `@RequiredArgsConstructor`.
const NON_NULL: [(&str, &[&str]); 6] = [
    (
        "NonNull",
        &[
            "lombok",
            "android.annotation",
            "android.support.annotation",
            "androidx.annotation",
            "com.android.annotations",
            "com.mongodb.lang",
            "edu.umd.cs.findbugs.annotations",
            "io.micrometer.core.lang",
            "io.reactivex.annotations",
            "io.reactivex.rxjava3.annotations",
            "libcore.util",
            "org.checkerframework.checker.nullness.qual",
            "org.eclipse.jdt.annotation",
            "org.jmlspecs.annotation",
            "org.jspecify.annotations",
            "org.netbeans.api.annotations.common",
            "org.springframework.lang",
            "reactor.util.annotation",
        ],
    ),
    (
        "NotNull",
        &[
            "com.google.firebase.database.annotations",
            "com.sun.istack",
            "com.unboundid.util",
            "org.codehaus.commons.nullanalysis",
            "org.jetbrains.annotations",
        ],
    ),
    ("Nonnull", &["jakarta.annotation", "javax.annotation"]),
    ("RecentlyNonNull", &["android.support.annotation", "androidx.annotation"]),
    ("NonNullDecl", &["org.checkerframework.checker.nullness.compatqual"]),
    ("NonNullType", &["org.checkerframework.checker.nullness.compatqual"]),
];

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Imports {
    package: String,
    /// The qualified name of each class that is imported by its name.
    single: FxHashMap<String, String>,
    on_demand: Vec<String>,
    /// The file's top-level classes, which shadow what is imported on demand.
    declared: FxHashSet<String>,
}

impl Imports {
    pub(super) fn of(file: &ast::File) -> Self {
        let package = dotted(file.package_decl().and_then(|it| it.qualified_name()));
        let mut imports = Self { package, ..Self::default() };
        for import in file.import_decls() {
            let path = dotted(import.qualified_name());
            match (import.star(), path.rsplit_once('.')) {
                (Some(_), _) => imports.on_demand.push(path),
                (None, Some((_, last))) => {
                    imports.single.insert(last.to_owned(), path);
                }
                (None, _) => {}
            }
        }
        for member in file.members() {
            if let ast::Member::TypeDecl(class) = member {
                imports.declared.extend(class.name().map(|it| identifier(it.text()).into_owned()));
            }
        }
        imports
    }

    /// What Lombok makes of the annotation or the type that is written as `name`, if anything.
    pub(crate) fn marker(&self, name: &str) -> Option<Marker> {
        let meanings = self.meanings(name);
        let known = meanings.iter().find_map(|it| non_null(it).or_else(|| Marker::named(it)));
        known.or_else(|| is_lomboks(&meanings[0]).then_some(Marker::Unmodelled))
    }

    /// The keys of the classes that the dotted `name` may mean in the head of `class`.
    pub(super) fn classes_named(&self, name: &str, class: &ast::TypeDecl) -> Vec<Name> {
        let (first, rest) = name.split_at(name.find('.').unwrap_or(name.len()));
        let is_first = |it: &ast::TypeDecl| it.name().is_some_and(|it| text_of(it) == first);
        let around = class.syntax().ancestors().skip(1);
        let mut visible = around.flat_map(|it| it.children()).filter_map(ast::TypeDecl::cast);
        if let Some(declared) = visible.find(is_first) {
            return vec![self.key_in(&declared, rest)];
        }
        if let Some(imported) = self.single.get(first) {
            return vec![key_of(&format!("{imported}{rest}"))];
        }
        if first.starts_with(char::is_lowercase) && name.matches('.').count() > 1 {
            return vec![key_of(name)];
        }
        let is_foreign = |it: &&String| {
            ["java", "javax", "lombok"].contains(&it.split('.').next().unwrap_or_default())
        };
        let imported = self.on_demand.iter().filter(|it| !is_foreign(it));
        let own = Target::Class(&self.package, name).key();
        [own].into_iter().chain(imported.map(|it| key_of(&format!("{it}.{name}")))).collect()
    }

    /// The key of a `class` of this file, or of the member that a `path` such as `.Inner` leads to.
    pub(super) fn key_in(&self, class: &ast::TypeDecl, path: &str) -> Name {
        let outward = class.syntax().ancestors().filter_map(ast::TypeDecl::cast);
        let mut names = Vec::from_iter(outward.filter_map(|it| it.name()).map(text_of));
        names.reverse();
        Target::Class(&self.package, &(names.join(".") + path)).key()
    }

    /// The qualified names that `name` may stand for. All but the first are guesses.
    fn meanings(&self, name: &str) -> Vec<String> {
        let (first, rest) = name.split_at(name.find('.').unwrap_or(name.len()));
        if let Some(class) = self.single.get(first) {
            return vec![format!("{class}{rest}")];
        }
        let mut meanings = vec![name.to_owned()];
        if !self.declared.contains(first) {
            meanings.extend(self.on_demand.iter().map(|it| format!("{it}.{name}")));
        }
        meanings
    }
}

/// Only the capital that the name of a class starts with tells where its package ends.
pub(super) fn key_of(qualified_name: &str) -> Name {
    let mut dots = qualified_name.match_indices('.').map(|it| it.0);
    let dot = dots.find(|&it| qualified_name[it + 1..].starts_with(char::is_uppercase));
    let split = |dot| (&qualified_name[..dot], &qualified_name[dot + 1..]);
    let (package, path) = dot.map_or(("", qualified_name), split);
    Target::Class(package, path).key()
}

fn non_null(path: &str) -> Option<Marker> {
    let (package, class) = path.rsplit_once('.')?;
    let is_listed = NON_NULL.iter().any(|it| it.0 == class && it.1.contains(&package));
    is_listed.then_some(Marker::NonNull)
}

fn is_lomboks(path: &str) -> bool {
    path.starts_with("lombok.")
}
