//! Annotations and attributes, with their values worked out.

use scopewell_hir::{
    AnnotationId, AnnotationIdentity, Carrier, Category, Fact, Item, Literal, Local, Lookup, Name,
    Node, NodeId, PrimitiveClass, Span, SymbolId, Unit, WrittenType, WrittenValue, hir, outline,
    source_map, with_stack,
};
use scopewell_scopes::{NameRef, bindings, member_of};

use super::{symbol_of, unit_describing, written_type};
use crate::{Constant, Db, Folded, Folder, Text, Type, infer, pass::own_pass, symbol_type};

/// Something that can have annotations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Annotated {
    /// A symbol.
    Symbol(SymbolId),
    /// The parameter of this function that has this index.
    Parameter(SymbolId, usize),
    /// The heading of this unit.
    Heading(Unit),
}

/// An annotation or an attribute.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Annotation {
    /// The last part of its name.
    pub name: Name,
    /// Its whole name.
    pub qualified_name: Box<str>,
    /// The type that declares it, if one does and is known.
    pub definition: Option<SymbolId>,
    /// Each value that is written in it, with its name if it has one.
    pub arguments: Box<[(Option<Name>, Value)]>,
}

/// A value in an [`Annotation`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Value {
    /// It cannot be known.
    Unknown,
    /// A constant.
    Constant(Constant),
    /// A symbol that has no constant value, such as one of an enum's objects.
    Symbol(SymbolId),
    /// A type.
    Type(Type),
    /// Text that means something only to the annotation.
    Text(Box<str>),
    /// Another annotation.
    Annotation(Annotation),
    /// Several values.
    List(Box<[Value]>),
}

#[salsa::interned]
struct AnnotatedKey<'db> {
    #[returns(copy)]
    annotated: Annotated,
}

/// The annotations and attributes that are written on something, in order.
pub fn annotations_of(db: &dyn Db, annotated: Annotated) -> &[Annotation] {
    annotations(db, AnnotatedKey::new(db, annotated))
}

#[salsa::tracked(returns(deref))]
fn annotations<'db>(db: &'db dyn Db, key: AnnotatedKey<'db>) -> Vec<Annotation> {
    let Some(Local { owner, id: all }) = written_on(db, key.annotated(db)) else {
        return Vec::new();
    };
    all.into_iter().map(|it| Resolver { db, owner }.annotation(it)).collect()
}

/// Where the annotation with this `index` in [`annotations_of`] is written.
pub fn annotation_span(db: &dyn Db, annotated: Annotated, index: usize) -> Option<Span> {
    let Local { owner, id: all } = written_on(db, annotated)?;
    let range = source_map(db, owner).annotation_range(*all.get(index)?)?;
    let is_compiled = owner.unit(db).external(db).is_some();
    if is_compiled { None } else { Some(Local { owner, id: range }.origin(db)?.span) }
}

symbol_query! {
    /// The value that an annotation's `element` has where none is given.
    pub fn default_value_of(db, element) -> Option<Value> {
        let Local { owner, id } = element.locate(db)?;
        hir(db, owner).facts(id.into()).find_map(|fact| match fact {
            Fact::DefaultValue(value) => Some(Resolver { db, owner }.argument(value, Some(element))),
            _ => None,
        })
    }
}

/// The element called `name` of the annotations that `definition` declares.
pub fn element_of(db: &dyn Db, definition: SymbolId, name: Name) -> Option<SymbolId> {
    let found = member_of(db, definition, NameRef { name, lookup: Lookup::Function });
    let is_own = |it: &SymbolId| it.item().and_then(|it| it.container(db)) == definition.item();
    found.candidates().iter().copied().find(is_own)
}

fn written_on(db: &dyn Db, annotated: Annotated) -> Option<Local<Vec<AnnotationId>>> {
    let (Local { owner, id: carrier }, mut all) = (carrier(db, annotated)?, Vec::new());
    let hir = hir(db, owner);
    let category = match carrier {
        Carrier::Decl(decl) => hir[decl].kind.category(),
        _ => Category::Parameter,
    };
    for fact in hir.facts(carrier) {
        match *fact {
            Fact::Annotation(id) => all.push(id),
            Fact::PropagatedAnnotation(id) => {
                if let Some(definition) = (Resolver { db, owner }).annotation(id).definition
                    && own_pass(db, owner).is_some_and(|it| it.applies_to(db, definition, category))
                {
                    all.push(id);
                }
            }
            _ => {}
        }
    }
    Some(Local { owner, id: all })
}

fn carrier(db: &dyn Db, annotated: Annotated) -> Option<Local<Carrier>> {
    match annotated {
        Annotated::Heading(unit) => Some(Local { owner: outline(db, unit), id: Carrier::Heading }),
        Annotated::Symbol(package) if package.kind(db).category() == Category::Package => {
            carrier(db, Annotated::Heading(unit_describing(db, package)?))
        }
        Annotated::Symbol(symbol) => {
            let Local { owner, id } = symbol.locate(db)?;
            let hir = hir(db, owner);
            match hir[id].ty.map(|it| &hir[it]) {
                Some(&WrittenType::Parameter(index)) => {
                    carrier(db, Annotated::Parameter(owner.symbol(db)?, index))
                }
                _ => Some(Local { owner, id: id.into() }),
            }
        }
        Annotated::Parameter(function, index) => {
            let Local { owner, id } = function.locate(db)?;
            let hir = hir(db, owner);
            let WrittenType::Function { parameters, .. } = &hir[hir[id].ty?] else { return None };
            Some(Local { owner, id: Carrier::Parameter(*parameters.get(index)?) })
        }
    }
}

/// Reads the annotations of one outline or body.
#[derive(Clone, Copy)]
struct Resolver<'db> {
    db: &'db dyn Db,
    owner: Item,
}

impl Resolver<'_> {
    fn annotation(self, id: AnnotationId) -> Annotation {
        let (Self { db, owner }, written) = (self, &hir(self.db, self.owner)[id]);
        let (definition, qualified_name) = match written.identity {
            AnnotationIdentity::Type(id) => {
                let definition = symbol_of(&written_type(db, Local { owner, id }));
                let missing = || own_pass(db, owner)?.name_of_missing(db, Local { owner, id });
                (definition, definition.map(|it| it.qualified_name(db)).or_else(missing))
            }
            AnnotationIdentity::Name(name) => (None, Some(name.to_string())),
            _ => (None, None),
        };
        let arguments = written.arguments.iter().map(|(name, value)| {
            let element = definition.zip(*name).and_then(|(it, name)| element_of(db, it, name));
            (*name, self.argument(value, element))
        });
        Annotation {
            name: written.name,
            qualified_name: qualified_name.as_deref().unwrap_or(written.name.as_str()).into(),
            definition,
            arguments: arguments.collect(),
        }
    }

    /// The value as `element` has it. One that is an array may be written with a single value.
    fn argument(self, written: &WrittenValue, element: Option<SymbolId>) -> Value {
        let signature = element.and_then(|it| symbol_type(self.db, it)?.signature());
        let ty = signature.map_or(&Type::Unknown, |it| &it.result);
        match (self.value(written, element.zip(Some(ty.element().unwrap_or(ty)))), ty) {
            (list @ Value::List(_), _) => list,
            (only, Type::Array(..)) => Value::List([only].into()),
            (only, _) => only,
        }
    }

    /// `target` is the element that it is given to, with the type of that one's values.
    fn value(self, written: &WrittenValue, target: Option<(SymbolId, &Type)>) -> Value {
        let Self { db, owner } = self;
        with_stack(|| match *written {
            WrittenValue::Expression(node) => self.expression(node, target),
            WrittenValue::Type(id) => Value::Type(written_type(db, Local { owner, id })),
            WrittenValue::Member(id, name) => {
                let wanted = NameRef { name, lookup: Lookup::Value };
                let container = symbol_of(&written_type(db, Local { owner, id }));
                let member = container.and_then(|it| member_of(db, it, wanted).symbol());
                member.map_or(Value::Unknown, Value::Symbol)
            }
            WrittenValue::Text(ref text) => Value::Text(text.clone()),
            WrittenValue::Annotation(inner) => Value::Annotation(self.annotation(inner)),
            WrittenValue::List(ref all) => {
                Value::List(all.iter().map(|it| self.value(it, target)).collect())
            }
            _ => Value::Unknown,
        })
    }

    fn expression(self, node: NodeId, target: Option<(SymbolId, &Type)>) -> Value {
        let (Self { db, owner }, hir) = (self, hir(self.db, self.owner));
        let folded = Folder::new(db, owner).fold(node);
        if let Some(constant) = folded.and_then(|it| self.assigned(it, target)) {
            return Value::Constant(constant);
        }
        // A string is a value here even in a language where it is no constant expression.
        if let Node::Literal(Literal::String(text)) = &hir[hir.source_of(node)] {
            return Value::Constant(Constant::String(Text::from(&**text)));
        }
        let Some(name) = hir.name_behind(node) else { return Value::Unknown };
        let meaning = infer(db, owner).meaning(name).unwrap_or(&bindings(db, owner)[name]);
        meaning.symbol().map_or(Value::Unknown, Value::Symbol)
    }

    /// Only a whole number that is given to a floating-point element changes its value.
    fn assigned(self, value: Folded, target: Option<(SymbolId, &Type)>) -> Option<Constant> {
        let language = self.owner.unit(self.db).language(self.db);
        match (target, self.db.type_rules(language).arithmetic()) {
            (Some((element, ty @ &Type::Primitive(real))), Some(arithmetic))
                if ty.is(PrimitiveClass::Real) =>
            {
                arithmetic.assign(self.db, element, &value, real)?.value
            }
            _ => value.value,
        }
    }
}
