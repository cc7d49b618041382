//! The text of a method that overrides another.

use scopewell_frontend::hir::{Modifiers, Name};

use super::lineage::Member;
use crate::{
    checks::{context::Context, wording::access_word},
    typing::{
        declared::{parameter_names, type_bounds},
        ty::Ty,
    },
};

pub(super) const UNSUPPORTED: &str = "throw new UnsupportedOperationException();";

/// The parts of its head, with the types that they have in the overriding class.
pub(super) struct Stub {
    /// Empty, or with a blank after it.
    pub(super) access: &'static str,
    /// With the type parameters before it.
    pub(super) result: String,
    pub(super) name: Name,
    pub(super) parameters: String,
    /// The names of the parameters alone.
    pub(super) arguments: String,
    /// Empty, or with a blank before it.
    pub(super) throws: String,
}

impl Stub {
    /// Gives nothing if one of the types cannot be written there.
    pub(super) fn of(cx: &Context<'_>, member: &Member<'_>) -> Option<Self> {
        let text = |ty: &Ty| cx.source_text(&member.here(cx, ty));
        let own_names: Vec<_> = member.type_parameters().iter().map(|&it| cx.name_of(it)).collect();
        let mut is_hidden = |ty: &Ty| matches!(*ty, Ty::Param(it) if !member.type_parameters().contains(&it) && own_names.contains(&cx.name_of(it)));
        let mut declared = member.method.parameters.iter().chain([&member.method.result]);
        if declared.any(|it| member.here(cx, it).mentions(&mut is_hidden)) {
            return None;
        }
        let mut variables = Vec::new();
        for &parameter in member.type_parameters() {
            let bounds = type_bounds(cx.db, parameter)
                .iter()
                .filter(|&it| *it != cx.declarations.known.object);
            let bounds: Vec<_> = bounds.map(text).collect::<Option<_>>()?;
            let keyword = if bounds.is_empty() { "" } else { " extends " };
            variables.push(format!("{}{keyword}{}", cx.name_of(parameter), bounds.join(" & ")));
        }
        let generics = if variables.is_empty() {
            String::new()
        } else {
            format!("<{}> ", variables.join(", "))
        };
        let written = member.method.item.symbol(cx.db).and_then(|it| cx.db.as_written(it).item());
        let names = written.map_or(&[][..], |it| parameter_names(cx.db, it));
        let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
        for (index, ty) in member.method.parameters.iter().enumerate() {
            let name = names.get(index).map_or_else(|| format!("arg{index}"), Name::to_string);
            let is_last = index + 1 == member.method.parameters.len();
            let ty = text(ty)?;
            parameters.push(match ty.strip_suffix("[]") {
                Some(element) if is_last && member.is(Modifiers::VARIADIC) => {
                    format!("{element}... {name}")
                }
                _ => format!("{ty} {name}"),
            });
            arguments.push(name);
        }
        let thrown: Vec<_> = member.method.thrown.iter().filter_map(text).collect();
        Some(Self {
            access: match access_word(member.method.modifiers) {
                "public" => "public ",
                "protected" => "protected ",
                _ => "",
            },
            result: generics + &text(&member.method.result)?,
            name: cx.name_of(member.method.item),
            parameters: parameters.join(", "),
            arguments: arguments.join(", "),
            throws: if thrown.is_empty() {
                String::new()
            } else {
                format!(" throws {}", thrown.join(", "))
            },
        })
    }

    /// The whole method, with code that only throws.
    pub(super) fn unsupported(&self) -> String {
        let Self { access, result, name, parameters, .. } = self;
        format!("@Override\n{access}{result} {name}({parameters}) {{\n\t{UNSUPPORTED}\n}}\n")
    }
}
