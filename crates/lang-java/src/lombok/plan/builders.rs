//! `@Builder`, on a class, a constructor or a method.

use scopewell_frontend::hir::Modifiers;

use super::{
    Planner,
    constructors::EXPLICIT,
    objects::to_string,
    setters::{Setters, Slot},
};
use crate::{
    generated::{Kind, ast},
    lombok::{
        Generics, Marker, Member, Type,
        annotation::{Annotation, Read},
        config::Config,
        naming::capitalized,
        source::{parameter_names, simple_name},
    },
};

/// The arguments that `@Builder` and `@SuperBuilder` share.
pub(super) struct Options {
    pub(super) builder_method: Option<String>,
    pub(super) build_method: String,
    pub(super) setter_prefix: String,
    pub(super) has_to_builder: bool,
}

impl Options {
    pub(super) const NAMES: [&str; 4] =
        ["builderMethodName", "buildMethodName", "setterPrefix", "toBuilder"];

    pub(super) fn read(annotation: &Annotation) -> Read<Self> {
        let builder_method = annotation.word("builderMethodName")?.unwrap_or("builder".to_owned());
        Ok(Self {
            builder_method: Some(builder_method).filter(|it| !it.is_empty()),
            build_method: annotation
                .nonempty_word("buildMethodName")?
                .unwrap_or("build".to_owned()),
            setter_prefix: annotation.word("setterPrefix")?.unwrap_or_default(),
            has_to_builder: annotation.flag("toBuilder")? == Some(true),
        })
    }
}

/// What a builder builds, and from what.
struct Product {
    /// The name that the builder's is made from.
    name: String,
    ty: Type,
    slots: Vec<Slot>,
    generics: Generics,
    type_parameters: Vec<String>,
    /// The type arguments of the builder that `toBuilder` gives.
    arguments_in_class: Vec<Type>,
    /// Empty if the builder calls an instance method.
    level: Modifiers,
    function: Option<usize>,
}

impl Planner<'_> {
    pub(super) fn builders(&mut self) -> Read<()> {
        if let Some(annotation) = self.annotation(Marker::Builder) {
            let slots = self.slots_of_class(&annotation)?;
            if self.class.is(Kind::ClassKw) && self.any_annotation(&EXPLICIT).is_none() {
                let parameters = Vec::from_iter(slots.iter().map(|it| it.variable.ty.clone()));
                let constructor = self.constructor(annotation.at, Modifiers::PACKAGE);
                self.plan.members.add_if_absent(constructor.taking(parameters));
            }
            self.builder(&annotation, self.own_product(slots, None))?;
        }
        for index in 0..self.class.functions.len() {
            let function = &self.class.functions[index];
            let Some(annotation) = function.annotations.get(Marker::Builder).cloned() else {
                continue;
            };
            let slots = function.parameters.iter().map(|it| self.slot(it.clone()));
            let slots = slots.collect::<Read<_>>()?;
            let product = match &function.method {
                Some(method) => self.product_of(method, index, slots),
                None => self.own_product(slots, Some(index)),
            };
            self.builder(&annotation, product)?;
        }
        Ok(())
    }

    fn own_product(&self, slots: Vec<Slot>, function: Option<usize>) -> Product {
        let type_parameters = self.class.type_parameters();
        Product {
            name: self.class.name.clone(),
            ty: Type::Own,
            slots,
            generics: Generics::OfClass,
            arguments_in_class: variables(&type_parameters),
            type_parameters,
            level: Modifiers::STATIC,
            function,
        }
    }

    fn product_of(&self, method: &ast::MethodDecl, index: usize, slots: Vec<Slot>) -> Product {
        let (result, of_class) = (method.result(), self.class.type_parameters());
        let name = match (result.as_ref().and_then(simple_name), &result) {
            (Some(keyword), Some(ast::Type::PrimitiveType(_))) => capitalized(&keyword),
            (name, _) => name.unwrap_or_else(|| self.class.name.clone()),
        };
        let arguments = match result {
            Some(ast::Type::ClassType(it)) => {
                it.segments().last().and_then(|it| it.type_arg_list())
            }
            _ => None,
        };
        let arguments: Vec<_> =
            arguments.iter().flat_map(|it| it.types()).map(|it| simple_name(&it)).collect();
        let in_class = |name: &String| {
            let position = arguments.iter().rposition(|it| it.as_ref() == Some(name));
            position.and_then(|it| of_class.get(it)).cloned().map_or(Type::Any, Type::Variable)
        };
        let type_parameters = parameter_names(method.type_param_list());
        Product {
            name,
            ty: Type::Result(index),
            slots,
            generics: Generics::OfFunction(index),
            arguments_in_class: type_parameters.iter().map(in_class).collect(),
            type_parameters,
            level: self.class.functions[index].modifiers & Modifiers::STATIC,
            function: Some(index),
        }
    }

    fn builder(&mut self, annotation: &Annotation, product: Product) -> Read<()> {
        annotation.takes_only(&[&Options::NAMES[..], &["builderClassName", "access"]].concat())?;
        let (options, at, config) = (Options::read(annotation)?, annotation.at, self.config);
        let access = annotation.level_or_public("access")?.unwrap_or(Modifiers::PUBLIC);
        let inner_access = if access == Modifiers::PROTECTED { Modifiers::PUBLIC } else { access };
        let name = match annotation.nonempty_word("builderClassName")? {
            Some(template) => template.replace('*', &product.name),
            None => builder_name(&product.name, config),
        };
        let ty = Type::Member(name.clone(), variables(&product.type_parameters));
        let level =
            if self.class.is(Kind::InterfaceKw) { Modifiers::STATIC } else { product.level };

        let builder = self.member_class(&name, at, access | level);
        if builder.members.generated.is_empty() {
            builder.generics = product.generics;
        }
        let members = &mut builder.members;
        members.add_if_absent(Member::constructor(&name, at, Modifiers::PACKAGE));
        let prefix = &options.setter_prefix;
        Setters { prefix, access: inner_access, result: ty.clone(), config }
            .add(&product.slots, members);
        let build = Member::method(&options.build_method, at, inner_access, product.ty);
        members.add_unless_written(Member { throws_like: product.function, ..build });
        members.add_if_absent(to_string(at));

        if let Some(method) = &options.builder_method {
            let method = Member::method(method, at, access | product.level, ty);
            self.plan.members.add_if_name_is_free(Member { generics: product.generics, ..method });
        }
        if options.has_to_builder {
            let ty = Type::Member(name, product.arguments_in_class);
            self.plan.members.add_if_absent(Member::method("toBuilder", at, access, ty));
        }
        Ok(())
    }
}

/// The name that the builder of `class` has, unless its annotation gives one.
pub(in crate::lombok) fn builder_name(class: &str, config: &Config) -> String {
    config.text("lombok.builder.className").unwrap_or("*Builder").replace('*', class)
}

pub(super) fn variables(names: &[String]) -> Vec<Type> {
    names.iter().cloned().map(Type::Variable).collect()
}
