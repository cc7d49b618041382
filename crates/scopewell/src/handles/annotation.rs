//! Annotations and attributes.

use std::fmt;

use scopewell_frontend::{
    hir::{Name, Unit, with_stack},
    types::{
        self, Annotated, Value, annotation_span, annotations_of, default_value_of, element_of,
    },
};

use crate::{Constant, File, Location, Symbol, Type, database::Db, identity::with_stamps};

/// An annotation or an attribute on a declaration. It prints as `name(element = value)`.
///
/// ```
/// let mut db = scopewell::Database::new();
/// let text = "@interface Retry { int times(); int pause() default 50; } @Retry(times = 3) class Job {}";
/// let id = db.add_file("Job.java", text)?;
/// let retry = db.file(id).type_named("Job").unwrap().annotations()[0];
/// assert_eq!(retry.to_string(), "Retry(times = 3)");
/// assert_eq!(retry.value("pause").unwrap().to_string(), "50");
/// # Ok::<(), scopewell::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Annotation<'db> {
    db: &'db dyn Db,
    resolved: &'db types::Annotation,
    /// That of the outermost annotation around it. One in a default value has none.
    position: Option<Position>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Position {
    unit: Unit,
    annotated: Annotated,
    index: usize,
}

/// A value in an [`Annotation`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnnotationValue<'db> {
    /// It cannot be known, as when it names something in a missing library.
    Unknown,
    /// The value of a constant expression.
    Constant(&'db Constant),
    /// A symbol that has no constant value, such as one of an enum's objects.
    Symbol(Symbol<'db>),
    /// A type, as in a class literal.
    Type(&'db Type),
    /// Text that means something only to the attribute, such as the `printf` in `format(printf, 1, 2)`.
    Text(&'db str),
    /// Another annotation.
    Annotation(Annotation<'db>),
    /// Several values. An element that is an array has this even where a single value is written.
    List(Vec<AnnotationValue<'db>>),
}

impl<'db> Annotation<'db> {
    /// The last part of its name, such as `Override`. An attribute's is without the underscores that
    /// may stand around it.
    pub fn name(self) -> &'db str {
        self.resolved.name.as_str()
    }

    /// Its whole name, such as `java.lang.Override` or `gnu::cold`. For one of a missing library, that
    /// is the name which the file imports.
    pub fn qualified_name(self) -> &'db str {
        &self.resolved.qualified_name
    }

    /// The type that declares it, if one does and is known.
    pub fn definition(self) -> Option<Symbol<'db>> {
        Some(Symbol::new(self.db, self.resolved.definition?))
    }

    /// The values that are written in it, in order, each with its name if it has one.
    pub fn arguments(self) -> Vec<(Option<&'db str>, AnnotationValue<'db>)> {
        let all = self.resolved.arguments.iter();
        all.map(|(name, value)| (name.map(Name::as_str), self.public(value))).collect()
    }

    /// The value of the element called `name`: the one that is written, or else the element's default.
    pub fn value(self, name: &str) -> Option<AnnotationValue<'db>> {
        let mut written = self.resolved.arguments.iter();
        if let Some((_, value)) = written.find(|(it, _)| it.is_some_and(|it| it.as_str() == name)) {
            return Some(self.public(value));
        }
        let element = element_of(self.db, self.resolved.definition?, Name::new(name))?;
        Symbol::new(self.db, element).default_value()
    }

    /// Where it is written, or the outermost annotation that it is a value in. A compiled one has no
    /// location, and neither has one in a default value.
    pub fn location(self) -> Option<Location<'db>> {
        let Position { unit, annotated, index } = self.position?;
        Some(Location::of_span(self.db, unit, annotation_span(self.db, annotated, index)?))
    }

    fn all(db: &'db dyn Db, unit: Unit, annotated: Annotated) -> Vec<Self> {
        let all = annotations_of(db, annotated).iter().enumerate();
        let position = |index| Some(Position { unit, annotated, index });
        all.map(|(index, resolved)| Self { db, resolved, position: position(index) }).collect()
    }

    fn public(self, value: &'db Value) -> AnnotationValue<'db> {
        AnnotationValue::new(self.db, value, self.position)
    }
}

impl<'db> AnnotationValue<'db> {
    fn new(db: &'db dyn Db, value: &'db Value, position: Option<Position>) -> Self {
        with_stack(|| match value {
            Value::Constant(constant) => Self::Constant(constant),
            &Value::Symbol(id) => Self::Symbol(Symbol::new(db, id)),
            Value::Type(ty) => Self::Type(with_stamps(db, ty, None)),
            Value::Text(text) => Self::Text(text),
            Value::Annotation(resolved) => Self::Annotation(Annotation { db, resolved, position }),
            Value::List(all) => {
                Self::List(all.iter().map(|it| Self::new(db, it, position)).collect())
            }
            _ => Self::Unknown,
        })
    }
}

impl<'db> Symbol<'db> {
    /// The annotations and attributes that are written on this declaration, in order.
    pub fn annotations(self) -> Vec<Annotation<'db>> {
        Annotation::all(self.db, self.file().id, Annotated::Symbol(self.id))
    }

    /// The first of its [`annotations`](Self::annotations) that has `name` for its qualified name, or
    /// for the last part of that.
    pub fn annotation(self, name: &str) -> Option<Annotation<'db>> {
        self.annotations().into_iter().find(|it| it.qualified_name() == name || it.name() == name)
    }

    /// The annotations of a function's parameter with this `index`. Unlike
    /// [`parameters`](Self::parameters), this needs no body, so it works for a compiled function too.
    pub fn parameter_annotations(self, index: usize) -> Vec<Annotation<'db>> {
        Annotation::all(self.db, self.file().id, Annotated::Parameter(self.id, index))
    }

    /// For an element of an annotation, the value that it has where none is written.
    pub fn default_value(self) -> Option<AnnotationValue<'db>> {
        Some(AnnotationValue::new(self.db, default_value_of(self.db, self.id).as_ref()?, None))
    }
}

impl<'db> File<'db> {
    /// The annotations on the declaration of its package or its module.
    pub fn annotations(self) -> Vec<Annotation<'db>> {
        Annotation::all(self.db, self.id, Annotated::Heading(self.id))
    }
}

/// Two are equal if they are the same annotation with the same values, wherever they are written.
impl PartialEq for Annotation<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.resolved == other.resolved
    }
}

impl Eq for Annotation<'_> {}

impl fmt::Display for Annotation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let each = self.arguments().into_iter().map(|(name, value)| match name {
            Some(name) => format!("{name} = {value}"),
            None => value.to_string(),
        });
        match &each.collect::<Vec<_>>()[..] {
            [] => f.write_str(self.name()),
            arguments => write!(f, "{}({})", self.name(), arguments.join(", ")),
        }
    }
}

impl fmt::Debug for Annotation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Annotation({self})")
    }
}

impl fmt::Display for AnnotationValue<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        with_stack(|| match self {
            Self::Unknown => f.write_str("?"),
            Self::Constant(constant) => constant.fmt(f),
            Self::Symbol(symbol) => f.write_str(symbol.name()),
            Self::Type(ty) => ty.fmt(f),
            Self::Text(text) => f.write_str(text),
            Self::Annotation(annotation) => annotation.fmt(f),
            Self::List(all) => {
                write!(f, "{{{}}}", all.iter().map(Self::to_string).collect::<Vec<_>>().join(", "))
            }
        })
    }
}
