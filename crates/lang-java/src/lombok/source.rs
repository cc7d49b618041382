//! What a class declares, as far as Lombok looks at it.

use scopewell_frontend::{
    hir::Modifiers,
    syntax::{Ranged, SyntaxToken, TextRange, ast::AstNode},
};

use super::{Marker, Type, annotation::Annotations, imports::Imports};
use crate::{
    generated::{Kind, ast},
    lexer::identifier,
    lower::keywords,
};

/// Its fields and functions are those that lowering declares, in the same order.
#[derive(Default)]
pub(super) struct Source {
    /// An anonymous class has none.
    pub(super) head: Option<ast::TypeDecl>,
    pub(super) name: String,
    pub(super) modifiers: Modifiers,
    pub(super) annotations: Annotations,
    pub(super) enum_constants: Vec<String>,
    pub(super) fields: Vec<Variable>,
    pub(super) functions: Vec<Function>,
    pub(super) classes: Vec<ast::TypeDecl>,
    /// False if a syntax error may have cost it members.
    pub(super) is_whole: bool,
}

/// A field, a component or a parameter.
#[derive(Clone)]
pub(super) struct Variable {
    pub(super) name: String,
    pub(super) at: TextRange,
    pub(super) whole: TextRange,
    pub(super) modifiers: Modifiers,
    pub(super) annotations: Annotations,
    pub(super) ty: Type,
    /// Its type as it is written, unless brackets or dots elsewhere make an array of that.
    pub(super) written: Option<ast::Type>,
    pub(super) has_initializer: bool,
}

pub(super) struct Function {
    pub(super) name: String,
    pub(super) at: TextRange,
    pub(super) modifiers: Modifiers,
    pub(super) annotations: Annotations,
    pub(super) parameters: Vec<Variable>,
    pub(super) is_variadic: bool,
    /// A constructor has none.
    pub(super) method: Option<ast::MethodDecl>,
}

impl Source {
    pub(super) fn read(
        head: Option<&ast::TypeDecl>,
        body: Option<&ast::ClassBody>,
        imports: &Imports,
    ) -> Self {
        let prefix = head.and_then(ast::TypeDecl::modifiers);
        let mut class = Self {
            head: head.cloned(),
            name: head.and_then(ast::TypeDecl::name).map(text_of).unwrap_or_default(),
            modifiers: prefix.as_ref().map(keywords).unwrap_or_default(),
            annotations: Annotations::among(prefix.as_ref(), imports),
            is_whole: body.is_some_and(AstNode::is_whole),
            ..Self::default()
        };
        for component in head.and_then(ast::TypeDecl::param_list).iter().flat_map(|it| it.params())
        {
            let field = Variable::parameter(&component, Type::Field(class.fields.len()), imports);
            let modifiers = Modifiers::PRIVATE | Modifiers::FINAL;
            class.fields.extend(field.map(|it| Variable { modifiers, ..it }));
        }
        let constants = body.into_iter().flat_map(|it| it.enum_constants());
        class.enum_constants.extend(constants.filter_map(|it| it.name()).map(text_of));
        for member in body.into_iter().flat_map(|it| it.members()) {
            match member {
                ast::Member::FieldDecl(it) => class.add_fields(&it, imports),
                ast::Member::MethodDecl(it) => {
                    let head = (it.name(), it.modifiers(), it.param_list());
                    class.add_function(head, Some(it), imports);
                }
                ast::Member::ConstructorDecl(it) => {
                    let parameters = it.param_list().or_else(|| head?.param_list());
                    class.add_function((it.name(), it.modifiers(), parameters), None, imports);
                }
                ast::Member::TypeDecl(it) => class.classes.push(it),
                ast::Member::InitializerBlock(_) => {}
            }
        }
        class
    }

    fn add_fields(&mut self, fields: &ast::FieldDecl, imports: &Imports) {
        let prefix = fields.modifiers();
        let annotations = Annotations::among(prefix.as_ref(), imports);
        let mut modifiers = prefix.as_ref().map(keywords).unwrap_or_default();
        if self.is(Kind::InterfaceKw) {
            modifiers |= Modifiers::PUBLIC | Modifiers::STATIC | Modifiers::FINAL;
        }
        for declarator in fields.declarators() {
            let Some(name) = declarator.name().filter(|it| it.text() != "_") else { continue };
            self.fields.push(Variable {
                at: name.range(),
                name: text_of(name),
                whole: fields.range(),
                modifiers,
                annotations: annotations.clone(),
                ty: Type::Field(self.fields.len()),
                written: fields.ty().filter(|_| declarator.dims().next().is_none()),
                has_initializer: declarator.initializer().is_some(),
            });
        }
    }

    fn add_function(
        &mut self,
        (name, prefix, list): (
            Option<SyntaxToken<Kind>>,
            Option<ast::Modifiers>,
            Option<ast::ParamList>,
        ),
        method: Option<ast::MethodDecl>,
        imports: &Imports,
    ) {
        let Some(name) = name else { return };
        let written = Vec::from_iter(list.iter().flat_map(ast::ParamList::params));
        let parameters = written.iter().enumerate().filter_map(|(index, it)| {
            Variable::parameter(it, Type::Parameter(self.functions.len(), index), imports)
        });
        self.functions.push(Function {
            at: name.range(),
            name: text_of(name),
            modifiers: prefix.as_ref().map(keywords).unwrap_or_default(),
            annotations: Annotations::among(prefix.as_ref(), imports),
            parameters: parameters.collect(),
            is_variadic: written.last().is_some_and(|it| it.ellipsis().is_some()),
            method,
        });
    }

    /// Whether it is declared with this keyword.
    pub(super) fn is(&self, keyword: Kind) -> bool {
        let own = self.head.as_ref().and_then(ast::TypeDecl::keyword);
        own.map_or(Kind::ClassKw, |it| it.kind()) == keyword
    }

    pub(super) fn type_parameters(&self) -> Vec<String> {
        parameter_names(self.head.as_ref().and_then(ast::TypeDecl::type_param_list))
    }

    /// Whether it names a superclass other than `Object`.
    pub(super) fn has_superclass(&self) -> bool {
        let named = self.head.as_ref().and_then(|it| it.extends_clause()?.types().next());
        named.is_some_and(|it| simple_name(&it).as_deref() != Some("Object"))
    }
}

impl Variable {
    fn parameter(syntax: &ast::Param, ty: Type, imports: &Imports) -> Option<Self> {
        let name = syntax.name().filter(|it| it.text() != "_")?;
        let is_plain = syntax.ellipsis().is_none() && syntax.dims().next().is_none();
        Some(Self {
            at: name.range(),
            name: text_of(name),
            whole: syntax.range(),
            modifiers: Modifiers::empty(),
            annotations: Annotations::among(syntax.modifiers().as_ref(), imports),
            ty,
            written: syntax.ty().filter(|_| is_plain),
            has_initializer: false,
        })
    }

    pub(super) fn is(&self, modifier: Modifiers) -> bool {
        self.modifiers.contains(modifier)
    }

    /// Whether an annotation on its class applies to this field.
    pub(super) fn is_property(&self) -> bool {
        !self.is(Modifiers::STATIC) && !self.name.starts_with('$')
    }

    /// Whether a constructor can give this field its value.
    pub(super) fn is_settable(&self) -> bool {
        self.is_property() && !(self.is(Modifiers::FINAL) && self.has_initializer)
    }

    pub(super) fn type_name(&self) -> Option<String> {
        simple_name(self.written.as_ref()?)
    }
}

impl Function {
    pub(super) fn is_constructor(&self) -> bool {
        self.method.is_none()
    }

    pub(super) fn is_tolerated(&self) -> bool {
        self.annotations.has(Marker::Tolerate)
    }
}

/// The keyword of a primitive type, or the last part of the name of a class.
pub(super) fn simple_name(ty: &ast::Type) -> Option<String> {
    match ty {
        ast::Type::ClassType(it) => it.segments().last()?.name().map(text_of),
        ast::Type::PrimitiveType(it) => it.keyword().map(text_of),
        _ => None,
    }
}

pub(super) fn parameter_names(list: Option<ast::TypeParamList>) -> Vec<String> {
    list.iter().flat_map(|it| it.type_params()).filter_map(|it| it.name()).map(text_of).collect()
}

pub(super) fn text_of(name: SyntaxToken<Kind>) -> String {
    identifier(name.text()).into_owned()
}
