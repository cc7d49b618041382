//! The types that declarators derive.

use std::{cell::LazyCell, iter};

use scopewell_frontend::{
    hir::{AnnotationId, Builder, Carrier, DeclId, Fact, NodeId, TypeId, WrittenType},
    syntax::{
        NESTING_LIMIT, Ranged, SyntaxToken, TextRange,
        ast::{AstNode, has_descendant},
        with_stack,
    },
};

use super::{
    attributes::{attributes, modifiers_of, operand},
    modifiers::{keywords, pointers, qualify},
    own_node,
    parameters::{is_left_to_the_body, prototype},
    specifiers::{Sequel, Specified, specifiers},
};
use crate::{
    form,
    generated::{Kind, ast},
    tag,
    typing::primitives::ELLIPSIS,
};

/// The type and the attributes that specifiers and a declarator give together.
pub(super) struct Declared {
    pub(super) ty: TypeId,
    pub(super) attributes: Vec<AnnotationId>,
    /// The sizes of its arrays that may be variable. They run only if they are given a parent.
    pub(super) sizes: Vec<NodeId>,
}

impl Declared {
    pub(super) fn plain(ty: TypeId) -> Self {
        Self { ty, attributes: Vec::new(), sizes: Vec::new() }
    }

    /// The statement that works out its sizes, if any may be variable.
    pub(super) fn sizing(&self, b: &mut Builder<'_>, at: impl Ranged) -> Option<NodeId> {
        (!self.sizes.is_empty()).then(|| own_node(b, tag::ARRAY_SIZES, &self.sizes, at))
    }

    pub(super) fn add_attributes(
        &mut self,
        b: &mut Builder<'_>,
        trailing: impl IntoIterator<Item = ast::Annotation>,
    ) {
        self.attributes.extend(attributes(b, trailing));
    }

    /// Gives `decl`, which is written as `whole`, the attributes and the modifiers that they spell.
    pub(super) fn annotate(&self, b: &mut Builder<'_>, decl: DeclId, whole: impl Ranged) {
        b.modify(decl, modifiers_of(b, &self.attributes));
        b.annotate(decl, &self.attributes);
        b.extend(decl, whole);
    }
}

/// A declarator and those in parentheses inside it, outermost first.
pub(super) fn layers(syntax: Option<ast::Declarator>) -> impl Iterator<Item = ast::Declarator> {
    iter::successors(syntax, ast::Declarator::inner)
}

pub(crate) fn name_of(syntax: &ast::Declarator) -> Option<SyntaxToken<Kind>> {
    layers(Some(syntax.clone())).last()?.name()
}

/// The brackets or the parameters that make what it declares an array or a function.
pub(super) fn own_suffix(syntax: &ast::Declarator) -> Option<ast::DeclaratorSuffix> {
    let derived = layers(Some(syntax.clone()))
        .filter(|it| it.stars().next().is_some() || it.declarator_suffixs().next().is_some());
    derived.last()?.declarator_suffixs().next()
}

/// The parameters, if it declares a function.
pub(super) fn own_parameters(syntax: &ast::Declarator) -> Option<ast::ParamList> {
    match own_suffix(syntax)? {
        ast::DeclaratorSuffix::ParamList(list) => Some(list),
        ast::DeclaratorSuffix::Dimension(_) => None,
    }
}

/// The stretch of a declarator in which an annotation belongs to a type on the way, and not to what is
/// declared: from its first `*` or parenthesis to its last `*`.
fn pointer_stretch(whole: &ast::Declarator) -> Option<TextRange> {
    let last = layers(Some(whole.clone())).flat_map(|it| it.stars()).last()?;
    let first = whole.stars().next().map(|it| it.range()).or(whole.inner().map(|it| it.range()))?;
    Some(TextRange::new(first.start(), last.range().end()))
}

pub(super) fn is_pointer(syntax: &ast::Declarator) -> bool {
    layers(Some(syntax.clone())).any(|it| it.stars().next().is_some())
}

pub(super) fn type_name(
    b: &mut Builder<'_>,
    syntax: Option<ast::TypeName>,
    whole: impl Ranged,
) -> TypeId {
    sized_type_name(b, syntax, whole).ty
}

/// Like [`type_name`], for where the sizes of its arrays run.
pub(super) fn sized_type_name(
    b: &mut Builder<'_>,
    syntax: Option<ast::TypeName>,
    whole: impl Ranged,
) -> Declared {
    let shared = syntax.as_ref().and_then(ast::TypeName::specifiers);
    let specified = specifiers(b, shared, Sequel::Declarators, whole);
    let declared = declarator(b, &specified, syntax.and_then(|it| it.declarator()));
    b.annotate(Carrier::Type(declared.ty), &declared.attributes);
    declared
}

pub(super) fn declarator(
    b: &mut Builder<'_>,
    specified: &Specified,
    syntax: Option<ast::Declarator>,
) -> Declared {
    derive(b, specified, syntax, prototype)
}

/// `parameters` gives the types of each list of them.
pub(super) fn derive(
    b: &mut Builder<'_>,
    specified: &Specified,
    syntax: Option<ast::Declarator>,
    mut parameters: impl FnMut(&mut Builder<'_>, &ast::ParamList) -> Vec<TypeId>,
) -> Declared {
    let mut so_far =
        Declared { attributes: specified.attributes.clone(), ..Declared::plain(specified.ty) };
    let Some(whole) = syntax else { return so_far };
    // Types are printed and compared by recursion, so one with too many layers is not known.
    let mut depth = 0;
    let mut add = |b: &mut Builder<'_>, written, at: &ast::Declarator| {
        depth += 1;
        if depth == NESTING_LIMIT + 1 {
            b.ty(WrittenType::Extension { tag: form::TOO_DEEP, parts: Box::default() }, at);
        }
        b.ty(if depth <= NESTING_LIMIT { written } else { WrittenType::Missing }, at)
    };
    let stretch = LazyCell::new(|| pointer_stretch(&whole));
    for layer in layers(Some(whole.clone())) {
        let (own, of_type): (Vec<_>, Vec<_>) = layer
            .annotations()
            .partition(|it| !stretch.is_some_and(|stretch| stretch.contains_range(it.range())));
        let of_type = attributes(b, of_type);
        so_far.add_attributes(b, own);
        for qualifiers in pointers(&layer) {
            so_far.ty = add(b, WrittenType::Pointer(so_far.ty), &layer);
            qualify(b, so_far.ty, qualifiers);
        }
        b.annotate(Carrier::Type(so_far.ty), &of_type);
        for suffix in layer.declarator_suffixs().collect::<Vec<_>>().into_iter().rev() {
            match suffix {
                ast::DeclaratorSuffix::Dimension(it) => {
                    let (length, fact) = length(b, &it, &mut so_far.sizes);
                    so_far.ty = add(b, WrittenType::Array { element: so_far.ty, length }, &layer);
                    b.facts(Carrier::Type(so_far.ty), fact);
                    // Those in a parameter's brackets are for the pointer that it becomes.
                    qualify(b, so_far.ty, keywords(it.syntax()));
                }
                ast::DeclaratorSuffix::ParamList(it) => {
                    let is_whole = !has_descendant(it.syntax(), |it| it == Kind::Error);
                    let mut parameters = with_stack(|| parameters(b, &it));
                    parameters.extend(it.ellipsis().map(|it| b.primitive(Some(&ELLIPSIS), it)));
                    // `()` and a list of bare names say nothing of the parameters' types.
                    let is_listed = it.params().next().is_some() || it.ellipsis().is_some();
                    let (parameters, result) = (parameters.into(), so_far.ty);
                    let is_complete = is_whole && is_listed;
                    so_far.ty =
                        add(b, WrittenType::Function { parameters, result, is_complete }, &layer);
                    b.facts(
                        Carrier::Type(so_far.ty),
                        (!is_whole).then_some(Fact::Form(form::UNSURE)),
                    );
                }
            }
        }
    }
    so_far
}

/// The length if it is a plain number, and else what there is to say of it. A size with a name in it may be
/// variable, and is added to `sizes`.
fn length(
    b: &mut Builder<'_>,
    dimension: &ast::Dimension,
    sizes: &mut Vec<NodeId>,
) -> (Option<u64>, Option<Fact>) {
    let Some(syntax) = dimension.expr() else {
        let has_star = dimension.syntax().children_with_tokens().any(|it| it.kind() == Kind::Star);
        let is_broken = has_descendant(dimension.syntax(), |it| it == Kind::Error);
        let form = has_star.then_some(form::VARIABLE_LENGTH).or(is_broken.then_some(form::UNSURE));
        return (None, form.map(Fact::Form));
    };
    if let ast::Expr::Literal(literal) = &syntax
        && let Some(number) = literal.token().filter(|it| !it.text().starts_with('0'))
        && let Ok(length) = number.text().parse::<u32>()
    {
        operand(b, syntax);
        return (Some(length.into()), None);
    }
    let may_vary = has_descendant(syntax.syntax(), |it| it == Kind::NameExpr);
    if may_vary && is_left_to_the_body(dimension) {
        let may_be_fixed = syntax.syntax().descendants().any(|it| it.kind() == Kind::SizeofExpr);
        let form = if may_be_fixed { form::UNSURE } else { form::VARIABLE_LENGTH };
        return (None, Some(Fact::Form(form)));
    }
    let size = operand(b, syntax);
    sizes.extend(may_vary.then_some(size));
    (None, Some(Fact::Length(size)))
}

/// The type of a function with clang's `overloadable`. All of one name count as one function, so its
/// result is not known and its arguments are not checked. Its own body needs the `parameters`.
pub(super) fn overloaded(b: &mut Builder<'_>, parameters: Vec<TypeId>, at: impl Ranged) -> TypeId {
    let result = b.primitive(None, &at);
    let parameters = parameters.into();
    let ty = b.ty(WrittenType::Function { parameters, result, is_complete: false }, at);
    b.fact(Carrier::Type(ty), Fact::Form(form::UNSURE));
    ty
}
