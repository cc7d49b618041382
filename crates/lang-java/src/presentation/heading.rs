//! A declaration as Java writes it, without annotations, code or members.

use scopewell_frontend::{
    hir::{
        Category, Decl, DeclId, Fact, Hir, HirId, Item, Local, Modifiers, SymbolId, TypeId,
        WrittenType, hir,
    },
    presentation::{Heading, spelled},
    types::{Db, Type, symbol_type, type_parameters_of, written_type},
};

use crate::{
    typing::declared::{component_symbols, parameter_names},
    vocabulary::{form, kind},
};

/// In the order that JLS 8.1.1, 8.3.1 and 8.4.3 recommend.
const KEYWORDS: [Modifiers; 14] = [
    Modifiers::PUBLIC,
    Modifiers::PROTECTED,
    Modifiers::PRIVATE,
    Modifiers::ABSTRACT,
    Modifiers::DEFAULT,
    Modifiers::STATIC,
    Modifiers::FINAL,
    Modifiers::SEALED,
    Modifiers::NON_SEALED,
    Modifiers::TRANSIENT,
    Modifiers::VOLATILE,
    Modifiers::SYNCHRONIZED,
    Modifiers::NATIVE,
    Modifiers::STRICTFP,
];

pub(super) fn of(db: &dyn Db, symbol: SymbolId, at_use: Option<&Type>) -> Option<Heading> {
    let shown = Shown::new(db, symbol)?;
    let Decl { name, kind, ty, .. } = *shown.decl;
    Some(match kind.category() {
        _ if kind == kind::TYPE_PARAMETER => Heading::new(format!("<{}>", shown.type_parameter())),
        _ if kind == kind::LABEL => Heading::new(format!("{name}:")),
        Category::Type => shown.class(),
        Category::Function => shown.method(at_use)?,
        category if category.is_value() => {
            let ty = shown.ty(&[at_use, symbol_type(db, symbol)], ty);
            Heading::new(format!("{}{ty} {name}", shown.modifiers()))
        }
        _ => Heading::new(format!("{kind} {}", symbol.qualified_name(db))),
    })
}

struct Shown<'db> {
    db: &'db dyn Db,
    symbol: SymbolId,
    owner: Item,
    id: DeclId,
    hir: &'db Hir,
    decl: &'db Decl,
}

impl<'db> Shown<'db> {
    fn new(db: &'db dyn Db, symbol: SymbolId) -> Option<Self> {
        let Local { owner, id } = symbol.locate(db)?;
        let hir = hir(db, owner);
        Some(Self { db, symbol, owner, id, hir, decl: &hir[id] })
    }

    fn facts(&self) -> impl Iterator<Item = &'db Fact> {
        self.hir.facts(self.id.into())
    }

    fn modifiers(&self) -> String {
        let is_written = !self.decl.modifiers.intersects(Modifiers::IMPLICIT | Modifiers::BUILT_IN);
        let own = if is_written { self.decl.written_modifiers } else { self.decl.modifiers };
        let keywords = KEYWORDS.into_iter().filter(|&it| own.contains(it));
        keywords.flat_map(Modifiers::words).map(|word| word + " ").collect()
    }

    fn class(&self) -> Heading {
        let has_form = |form| self.facts().any(|it| *it == Fact::Form(form));
        let keywords = [
            (form::ANNOTATION_INTERFACE, "@interface"),
            (form::INTERFACE, "interface"),
            (form::ENUM, "enum"),
            (form::RECORD, "record"),
        ];
        let keyword = keywords.into_iter().find(|it| has_form(it.0)).map_or("class", |it| it.1);
        let mut text = format!("{}{keyword} {}", self.modifiers(), self.decl.name);
        text += &self.type_parameters();
        if keyword == "record" {
            let components = components(self.db, self.symbol.item()).into_iter().map(|it| {
                format!("{} {}", it.ty(&[symbol_type(it.db, it.symbol)], it.decl.ty), it.decl.name)
            });
            text += &format!("({})", Vec::from_iter(components).join(", "));
        }
        // An annotation interface extends `Annotation`, and may not say so.
        if !has_form(form::ANNOTATION_INTERFACE) {
            text += &self.clause("extends", ", ");
        }
        text += &self.clause("implements", ", ");
        Heading::new(text + &self.clause("permits", ", "))
    }

    fn method(&self, at_use: Option<&Type>) -> Option<Heading> {
        let (declared, at_use) =
            (symbol_type(self.db, self.symbol)?, at_use.and_then(Type::signature));
        let declared = declared.signature()?;
        let at_use = at_use.filter(|it| it.parameters.len() == declared.parameters.len());
        let (written, written_result) = match self.decl.ty.map(|it| &self.hir[it]) {
            Some(WrittenType::Function { parameters, result, .. }) => {
                (&parameters[..], Some(*result))
            }
            _ => (&[][..], None),
        };
        let mut heading = Heading::new(self.modifiers());
        heading.is_variadic = self.decl.modifiers.contains(Modifiers::VARIADIC);
        let type_parameters = self.type_parameters();
        if !type_parameters.is_empty() {
            heading.text += &format!("{type_parameters} ");
        }
        let result = at_use.map(|it| &it.result);
        heading.text += &match self.decl.kind {
            kind::CONSTRUCTOR => self.created(result),
            _ => {
                let result = self.ty(&[result, Some(&declared.result)], written_result);
                format!("{result} {}", self.decl.name)
            }
        };
        let (names, is_variadic) = (self.parameter_names(), heading.is_variadic);
        heading.push_parameters(declared.parameters.iter().enumerate().map(|(index, own)| {
            let choices = [at_use.map(|it| &it.parameters[index]), Some(own)];
            let mut text = self.ty(&choices, written.get(index).copied());
            if is_variadic && index + 1 == declared.parameters.len() {
                text = format!("{}...", text.strip_suffix("[]").unwrap_or(&text));
            }
            let name = names.get(index).copied();
            (name.map_or(text.clone(), |name| format!("{text} {name}")), name)
        }));
        heading.text += &self.clause("throws", ", ");
        Some(heading)
    }

    /// A constructor's name, with the type arguments of what it makes.
    fn created(&self, made: Option<&Type>) -> String {
        let is_own = |it: &&Type| matches!(it, Type::Named(named) if named.name == self.decl.name);
        made.filter(is_own).map_or(self.decl.name.to_string(), |it| self.ty(&[Some(it)], None))
    }

    /// A record's canonical constructor has those of the components, unless it is written out.
    fn parameter_names(&self) -> Vec<&'db str> {
        let own = self.symbol.item().map_or(&[][..], |it| parameter_names(self.db, it));
        let names = Vec::from_iter(own.iter().map(|it| it.as_str()));
        if !names.is_empty() || self.decl.kind != kind::CONSTRUCTOR {
            return names;
        }
        let class = self.symbol.item().and_then(|it| it.container(self.db));
        components(self.db, class).iter().map(|it| it.decl.name.as_str()).collect()
    }

    fn type_parameters(&self) -> String {
        let all = type_parameters_of(self.db, self.symbol).iter();
        let all = all.filter_map(|&it| Some(Self::new(self.db, it)?.type_parameter()));
        let listed = Vec::from_iter(all).join(", ");
        if listed.is_empty() { listed } else { format!("<{listed}>") }
    }

    fn type_parameter(&self) -> String {
        format!("{}{}", self.decl.name, self.clause("extends", " & "))
    }

    /// The clause that starts with `keyword`, after a space, or nothing.
    fn clause(&self, keyword: &str, separator: &str) -> String {
        let types = self.facts().filter_map(|fact| match (fact, keyword) {
            (&Fact::Extends(ty), "extends")
            | (&Fact::Implements(ty), "implements")
            | (&Fact::Permits(ty), "permits")
            | (&Fact::Throws(ty), "throws") => Some(ty),
            _ => None,
        });
        let shown = types.map(|id| {
            self.ty(&[Some(&written_type(self.db, Local { owner: self.owner, id }))], Some(id))
        });
        let listed = Vec::from_iter(shown).join(separator);
        if listed.is_empty() { listed } else { format!(" {keyword} {listed}") }
    }

    /// The first of the `choices` that is wholly known, or else the text of the `written` type.
    fn ty(&self, choices: &[Option<&Type>], written: Option<TypeId>) -> String {
        let mut choices = choices.iter().flatten();
        if let Some(known) = choices.clone().find(|it| is_known(it)) {
            return spelled(known);
        }
        if let Some(&WrittenType::Array { element, .. }) = written.map(|it| &self.hir[it]) {
            return self.ty(&[], Some(element)) + "[]";
        }
        let span =
            written.and_then(|id| Local { owner: self.owner, id: HirId::Type(id) }.span(self.db));
        match span
            .and_then(|it| it.file().text(self.db).get(it.range()))
            .filter(|it| !it.is_empty())
        {
            Some(text) => Vec::from_iter(text.split_whitespace()).join(" "),
            None => {
                choices.rfind(|it| !it.is_unknown()).map_or("var".to_owned(), ToString::to_string)
            }
        }
    }
}

fn components(db: &dyn Db, record: Option<Item>) -> Vec<Shown<'_>> {
    let all =
        record.and_then(|it| it.symbol(db)).into_iter().flat_map(|it| component_symbols(db, it));
    all.filter_map(|it| Shown::new(db, it)).collect()
}

fn is_known(ty: &Type) -> bool {
    match ty {
        Type::Named(named) => named.arguments.iter().all(is_known),
        _ => ty.element().map_or(!ty.is_unknown(), is_known),
    }
}
