//! `@SuperBuilder`, whose builder extends that of the superclass.
//!
//! For a class `Car` that is the abstract `CarBuilder<C extends Car, B extends CarBuilder<C, B>>`, whose
//! setters return `B`. Unless `Car` is abstract, the private `CarBuilderImpl` extends that in its turn.

use rustc_hash::FxHashSet;
use scopewell_frontend::{
    hir::{Modifiers, Name},
    syntax::{TextRange, ast::AstNode},
};

use super::{
    Planner,
    builders::{Options, builder_name, variables},
    objects::to_string,
    setters::Setters,
};
use crate::{
    generated::{Kind, ast},
    lombok::{
        Generics, Marker, Member, Type,
        annotation::{Annotation, Read},
        source::{Function, parameter_names, text_of},
    },
    vocabulary::form,
};

impl Planner<'_> {
    pub(super) fn super_builder(&mut self, annotation: &Annotation) -> Read<()> {
        annotation.takes_only(&Options::NAMES)?;
        let (options, at) = (Options::read(annotation)?, annotation.at);
        let name = builder_name(&self.class.name, self.config);
        self.abstract_builder(annotation, &name, &options)?;
        let any = self.builder_type(&name, [Type::Any, Type::Any]);
        let takes_builder = |it: &Function| {
            it.is_constructor()
                && !it.is_tolerated()
                && matches!(&it.parameters[..], [only] if only.type_name().as_ref() == Some(&name))
        };
        if !self.class.functions.iter().any(takes_builder) {
            let constructor = self.constructor(at, Modifiers::PROTECTED).taking([any.clone()]);
            self.plan.members.add(Member { mark: Some(form::PASSES_ARGUMENTS), ..constructor });
        }
        if self.class.modifiers.contains(Modifiers::ABSTRACT) {
            return Ok(());
        }
        self.concrete_builder(at, &name, &options);
        if let Some(method) = &options.builder_method {
            let method =
                Member::method(method, at, Modifiers::PUBLIC | Modifiers::STATIC, any.clone());
            self.plan.members.add_if_name_is_free(Member { generics: Generics::OfClass, ..method });
        }
        if options.has_to_builder {
            self.plan.members.add_if_absent(Member::method(
                "toBuilder",
                at,
                Modifiers::PUBLIC,
                any,
            ));
        }
        Ok(())
    }

    fn abstract_builder(
        &mut self,
        annotation: &Annotation,
        name: &str,
        options: &Options,
    ) -> Read<()> {
        let (slots, at, config) = (self.slots_of_class(annotation)?, annotation.at, self.config);
        let modifiers = Modifiers::PUBLIC | Modifiers::STATIC | Modifiers::ABSTRACT;
        let begun = self.member_class(name, at, modifiers).begun.clone();
        let [product, own] = match &parameter_names(begun.and_then(|it| it.type_param_list()))[..] {
            [.., product, own] => [product.clone(), own.clone()],
            _ => self.free_names(["C", "B"]),
        };
        let both = [Type::Variable(product.clone()), Type::Variable(own.clone())];
        let bound = self.builder_type(name, both.clone());
        let parents = self.builders_above().unwrap_or_default();

        let builder = self.member_class(name, at, modifiers);
        builder.generics = Generics::OfClass;
        builder.more_parameters = vec![(product, Type::Own), (own, bound)];
        builder.extends = (!parents.is_empty()).then(|| Type::SuperBuilder(both.to_vec()));
        builder.parents = parents;
        let ([product, own], members) = (both, &mut builder.members);
        if builder.begun.is_none() {
            members.add(Member::constructor(name, at, Modifiers::PUBLIC));
        }
        let prefix = &options.setter_prefix;
        Setters { prefix, access: Modifiers::PUBLIC, result: own.clone(), config }
            .add(&slots, members);
        let method = |name, access, ty| Member::method(name, at, access | Modifiers::ABSTRACT, ty);
        members.add_if_absent(method("self", Modifiers::PROTECTED, own));
        members.add_if_absent(method(&options.build_method, Modifiers::PUBLIC, product));
        members.add_if_absent(to_string(at));
        Ok(())
    }

    fn concrete_builder(&mut self, at: TextRange, parent: &str, options: &Options) {
        let name = format!("{parent}Impl");
        let own = Type::Member(name.clone(), variables(&self.class.type_parameters()));
        let extends = self.builder_type(parent, [Type::Own, own.clone()]);
        let imports = &self.plan.inside.imports;
        let key = self.class.head.as_ref().map(|it| imports.key_in(it, &format!(".{parent}")));
        let access = match self.class.annotations.has(Marker::Jacksonized) {
            true => Modifiers::PACKAGE,
            false => Modifiers::PRIVATE,
        };
        let builder = self.member_class(&name, at, access | Modifiers::STATIC | Modifiers::FINAL);
        (builder.generics, builder.extends) = (Generics::OfClass, Some(extends));
        builder.parents = Vec::from_iter(key);
        let members = &mut builder.members;
        members.add_if_absent(Member::constructor(&name, at, Modifiers::PRIVATE));
        members.add_if_absent(Member::method("self", at, Modifiers::PROTECTED, own));
        members.add_if_name_is_free(Member::method(
            &options.build_method,
            at,
            Modifiers::PUBLIC,
            Type::Own,
        ));
    }

    /// The keys of the classes that may be the builder of the superclass.
    fn builders_above(&self) -> Option<Vec<Name>> {
        let head = self.class.head.as_ref().filter(|_| self.class.has_superclass())?;
        let ast::Type::ClassType(superclass) = head.extends_clause()?.types().next()? else {
            return None;
        };
        let mut path =
            Vec::from_iter(superclass.segments().filter_map(|it| it.name()).map(text_of));
        path.push(builder_name(path.last()?, self.config));
        Some(self.plan.inside.imports.classes_named(&path.join("."), head))
    }

    fn builder_type(&self, name: &str, last: [Type; 2]) -> Type {
        let mut arguments = variables(&self.class.type_parameters());
        arguments.extend(last);
        Type::Member(name.to_owned(), arguments)
    }

    /// Numbers each of the `wanted` names that the class's head or the type of a field has already.
    fn free_names(&self, wanted: [&str; 2]) -> [String; 2] {
        let head = self.class.head.iter().flat_map(|it| it.syntax().children());
        let types =
            self.class.fields.iter().filter_map(|it| Some(it.written.as_ref()?.syntax().clone()));
        let parts = head.filter(|it| it.kind() != Kind::ClassBody).chain(types);
        let segments = parts.flat_map(|it| it.descendants()).filter_map(ast::TypeSegment::cast);
        let mut taken: FxHashSet<_> = segments.filter_map(|it| it.name()).map(text_of).collect();
        taken.extend(self.class.type_parameters());
        taken.insert(self.class.name.clone());
        wanted.map(|name| {
            let mut all =
                [name.to_owned()].into_iter().chain((2..).map(|it| format!("{name}{it}")));
            all.find(|it| !taken.contains(it)).unwrap_or_default()
        })
    }
}
