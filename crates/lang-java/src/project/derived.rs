//! The classes that annotation processors make for a file's own, and name after them.

use scopewell_frontend::hir::{Carrier, Category, DeclId, Hir, Name};

use crate::vocabulary::kind;

/// For each well-known annotation, the names of what is made for it. `{}` stands for the names of the
/// class and of those around it, joined by `_`, `{simple}` for its own, and `{member}` for that of the
/// member which has the annotation.
const PATTERNS: &[(&str, &[&str])] = &[
    ("AndroidEntryPoint", &["Hilt_{}"]),
    ("AutoAnnotation", &["AutoAnnotation_{}_{member}"]),
    ("AutoBuilder", &["AutoBuilder_{}"]),
    ("AutoFactory", &["{}Factory"]),
    ("AutoMatter", &["{simple}Builder"]),
    ("AutoOneOf", &["AutoOneOf_{}"]),
    ("AutoValue", &["AutoValue_{}", "$AutoValue_{}"]),
    ("Buildable", &["{simple}Builder", "{simple}Fluent"]),
    ("Component", &["Dagger{}"]),
    ("Dao", &["{}_Impl"]),
    ("Database", &["{}_Impl"]),
    ("Document", &["Q{}"]),
    ("Embeddable", &["{}_", "Q{}"]),
    ("Enclosing", &["Immutable{simple}"]),
    ("Entity", &["{}_", "Q{}"]),
    ("FreeBuilder", &["{}_Builder"]),
    ("GlideModule", &["GlideApp", "GlideOptions", "GlideRequest", "GlideRequests"]),
    ("HiltAndroidApp", &["Hilt_{}"]),
    ("Immutable", &["Immutable{simple}"]),
    ("Inject", &["{}_Factory", "{}_MembersInjector"]),
    ("MappedSuperclass", &["{}_", "Q{}"]),
    ("Mapper", &["{simple}Impl"]),
    ("Modifiable", &["Modifiable{simple}"]),
    ("QueryEntity", &["Q{}"]),
    ("QueryProjection", &["Q{}"]),
    ("RecordBuilder", &["{simple}Builder"]),
];

/// The JDK's annotations, for which nothing is made.
const INERT: [&str; 9] = [
    "Deprecated",
    "Documented",
    "FunctionalInterface",
    "Inherited",
    "Override",
    "Retention",
    "SafeVarargs",
    "SuppressWarnings",
    "Target",
];

#[derive(Default, PartialEq)]
pub(super) struct Derivations {
    /// The classes that well-known processors would add to the file's package.
    pub(super) known: Vec<Name>,
    /// The file's classes that have an annotation, or a member with one.
    pub(super) annotated: Vec<Name>,
}

impl Derivations {
    pub(super) fn of(outline: &Hir) -> Self {
        let mut found = Self::default();
        for (id, decl) in outline.decls() {
            for annotation in outline.annotations(Carrier::Decl(id)) {
                let annotation = outline[annotation].name.as_str();
                if !INERT.contains(&annotation) {
                    found.add(annotation, &classes_around(outline, id), decl.name);
                }
            }
        }
        found
    }

    fn add(&mut self, annotation: &str, classes: &[&str], member: Name) {
        let Some(&simple) = classes.last() else { return };
        if !self.annotated.iter().any(|it| it.as_str() == simple) {
            self.annotated.push(Name::new(simple));
        }
        for &pattern in PATTERNS.iter().filter(|it| it.0 == annotation).flat_map(|it| it.1) {
            let name = pattern.replace("{}", &classes.join("_")).replace("{simple}", simple);
            let name = Name::new(&name.replace("{member}", member.as_str()));
            self.known.extend((!self.known.contains(&name)).then_some(name));
        }
    }
}

/// The names of the classes that `decl` is or lies in, outermost first.
fn classes_around(hir: &Hir, decl: DeclId) -> Vec<&'static str> {
    let places = std::iter::successors(Some(hir[decl].place), |&it| hir[hir[it].block].opens_at);
    let owners = places.filter_map(|it| hir[hir[it].block].owner);
    let is_class = |&it: &DeclId| {
        hir[it].kind.category() == Category::Type && hir[it].kind != kind::TYPE_PARAMETER
    };
    let classes = [decl].into_iter().chain(owners).filter(is_class);
    let mut names = Vec::from_iter(classes.map(|it| hir[it].name.as_str()));
    names.reverse();
    names
}

/// Whether `name` is that of a class for which `is_stem` holds, with words before it, after it, or both.
pub(super) fn is_named_after(name: &str, is_stem: impl Fn(&str) -> bool) -> bool {
    let is_boundary = |&(at, it): &(usize, char)| at == 0 || it.is_uppercase() || "_$".contains(it);
    let bounds =
        Vec::from_iter(name.char_indices().filter(is_boundary).map(|it| it.0).take(MOST_WORDS));
    bounds.iter().enumerate().any(|(index, &start)| {
        let ends = bounds[index + 1..].iter().copied().chain([name.len()]);
        let is_word = |affix: &str| affix.chars().all(|it| it.is_alphabetic() || "_$".contains(it));
        ends.into_iter().any(|end| is_stem(&name[start..end]) && is_word(&name[end..]))
    })
}

/// Trying each run of a name's words takes time in step with the square of their number.
const MOST_WORDS: usize = 16;
