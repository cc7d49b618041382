//! Lowers the members of a class, together with what [Lombok](crate::lombok) makes of them.

use std::rc::Rc;

use scopewell_frontend::{
    hir::{Builder, DeclId, EdgeTarget, Fact},
    syntax::Ranged,
};

use super::{
    classes::{self, Around},
    dotted,
    generated::Generator,
    members, types,
};
use crate::{
    generated::ast,
    lexer::identifier,
    lombok::{Doubt, Marker, Nested, Plan, imports_of, is_for_generated_code},
    vocabulary::{edge, form},
};

/// What Lombok adds to a class that the source has begun, such as a builder.
pub(super) struct Completion {
    pub(super) generator: Generator,
    pub(super) class: Nested,
}

/// An anonymous class has no `head`.
pub(super) fn plan(
    b: &Builder<'_>,
    around: &Around,
    head: Option<&ast::TypeDecl>,
    body: Option<&ast::ClassBody>,
) -> Option<Rc<Plan>> {
    let (db, place) = (b.db(), around.place.as_ref()?);
    Some(Rc::new(Plan::of((db, b.owner().unit(db)), place, head, body)))
}

/// Whether the class that is `inside` gets a generated constructor, and so no default one.
pub(super) fn has_constructor(outside: &Around, inside: &Around) -> bool {
    let begun = outside.completion.iter().map(|it| &it.class.members);
    begun.chain(inside.plan.iter().map(|it| &it.members)).any(|it| it.generate_a_constructor())
}

/// Lowers the `body` of `class`, in the scope of its members.
pub(super) fn class_body(
    b: &mut Builder<'_>,
    class: DeclId,
    body: &ast::ClassBody,
    (outside, inside): (&Around, &Around),
) {
    members::enum_constants(b, body);
    let Some(plan) = &inside.plan else {
        return body.members().for_each(|it| members::member(b, it, inside));
    };
    // What is added to a begun class has the types of the other members, so that class comes after them.
    // Any second class of its name must stay behind it.
    let is_postponed = |member: &ast::Member| {
        let ast::Member::TypeDecl(class) = member else { return false };
        class
            .name()
            .is_some_and(|name| plan.classes.iter().any(|it| it.name == identifier(name.text())))
    };
    let (postponed, others): (Vec<_>, Vec<_>) = body.members().partition(is_postponed);
    others.into_iter().for_each(|it| members::member(b, it, inside));
    let mut generator = Generator::for_class(b, class);
    for nested in &plan.classes {
        let Some(syntax) = &nested.begun else {
            generator.class(b, nested);
            continue;
        };
        let completion = Completion { generator: generator.clone(), class: nested.clone() };
        let around = Around { completion: Some(Rc::new(completion)), ..inside.clone() };
        let decl = classes::class(b, syntax, &around);
        generator.note_class(decl);
    }
    let is_begun = |member: &ast::Member| {
        plan.classes
            .iter()
            .filter_map(|it| it.begun.as_ref())
            .any(|it| it.range() == member.range())
    };
    postponed.into_iter().filter(|it| !is_begun(it)).for_each(|it| members::member(b, it, inside));
    generator.members(b, &plan.members.generated);
    for &(index, mark) in &plan.field_marks {
        generator.field(index).into_iter().for_each(|it| b.fact(it, Fact::Form(mark)));
    }
    if let Some(completion) = &outside.completion {
        b.fact(class, Fact::Form(form::COMPLETED));
        let generator = completion.generator.within_begun(b, class);
        generator.members(b, &completion.class.members.generated);
    }
    let is_left_open = outside.plan.as_ref().is_some_and(|it| it.are_classes_open);
    if plan.is_open || is_left_open {
        b.edge(edge::INHERITANCE, EdgeTarget::Unknown, None);
    }
    if plan.has_extension_methods {
        b.fact(class, Fact::Form(form::HAS_EXTENSIONS));
    }
    match plan.doubt {
        Some(Doubt::Unmodelled(at)) => _ = types::own_type(b, form::UNMODELLED, [], at),
        Some(Doubt::Unreadable(at)) => _ = types::own_type(b, form::UNREADABLE, [], at),
        None => {}
    }
}

/// Whether the type of a local variable is Lombok's `val` or `var`.
pub(super) fn placeholder(b: &Builder<'_>, ty: &ast::Type) -> Option<Marker> {
    let ast::Type::ClassType(class) = ty else { return None };
    class.segments().last()?.name().filter(|it| ["val", "var"].contains(&it.text()))?;
    let names = class.segments().filter_map(|it| it.name());
    let path = Vec::from_iter(names.map(|it| identifier(it.text()).into_owned()));
    let marker = imports_of(b.db(), b.owner().unit(b.db()))?.marker(&path.join("."));
    marker.filter(|it| matches!(it, Marker::Val | Marker::Var))
}

/// The annotations that an `argument` of an `annotation` of Lombok has it put on generated code. They
/// are written as a list, or as the value of `@__`, which nothing declares.
pub(super) fn passed_on(
    b: &Builder<'_>,
    annotation: &ast::Annotation,
    argument: &ast::AnnotationArg,
) -> Option<Vec<ast::Annotation>> {
    argument.name().filter(|it| is_for_generated_code(it.text()))?;
    imports_of(b.db(), b.owner().unit(b.db()))?.marker(&dotted(annotation.qualified_name()))?;
    let is_wrapper = |it: &ast::Annotation| {
        dotted(it.qualified_name()).chars().all(|it| matches!(it, '_' | 'x' | 'X'))
    };
    let (mut pending, mut found) = (Vec::from_iter(argument.value()), Vec::new());
    while let Some(value) = pending.pop() {
        match value {
            ast::Expr::ArrayInit(list) => pending.extend(list.elements()),
            ast::Expr::AnnotationExpr(it) => match it.annotation() {
                Some(it) if is_wrapper(&it) => {
                    let list = it.annotation_arg_list();
                    pending.extend(
                        list.iter().flat_map(|it| it.arguments()).filter_map(|it| it.value()),
                    );
                }
                other => found.extend(other),
            },
            _ => {}
        }
    }
    found.reverse();
    Some(found)
}
