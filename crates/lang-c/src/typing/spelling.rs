//! Types as C writes them: `void (*)(int)`, `const char *`, `size_t`.

use std::fmt;

use scopewell_frontend::syntax::with_stack;

use super::ty::{Function, Kind, Length, Prototype, Qualifiers, Ty};
use crate::vocabulary::NO_NAME;

/// `{:#}` replaces each typedef name by what it stands for.
impl fmt::Display for Ty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&spelling(self, f.alternate()))
    }
}

impl Ty {
    /// In quotes for a message, with what a typedef name stands for where that tells more.
    pub(crate) fn quoted(&self) -> String {
        let (written, plain) = (spelling(self, false), spelling(self, true));
        match written == plain || plain.contains(NO_NAME) || plain.len() > 60 {
            true => format!("`{written}`"),
            false => format!("`{written}` (which is `{plain}`)"),
        }
    }
}

/// The declarator grows outwards from where the name would be, as the type is taken apart.
fn spelling(mut ty: &Ty, is_plain: bool) -> String {
    let mut declarator = String::new();
    let enclosed = |it: String| if it.starts_with('*') { format!("({it})") } else { it };
    let (qualifiers, specifier) = loop {
        if let Some(alias) = ty.alias.filter(|_| !is_plain) {
            break (ty.qualifiers - ty.aliased_qualifiers, alias.to_string());
        }
        (declarator, ty) = match &ty.kind {
            Kind::Pointer(inner) => {
                let gap = if ty.qualifiers.is_empty()
                    || declarator.is_empty()
                    || declarator.starts_with('[')
                {
                    ""
                } else {
                    " "
                };
                (format!("*{}{gap}{declarator}", ty.qualifiers.words()), &**inner)
            }
            Kind::Array(it) => (enclosed(declarator) + &brackets(it.length), &it.element),
            Kind::Function(it) => (enclosed(declarator) + &parameters(it, is_plain), &it.result),
            _ => break (ty.qualifiers, specifier(ty, is_plain)),
        };
    };
    let before = if qualifiers.is_empty() { "" } else { " " };
    let after = if declarator.is_empty() || declarator.starts_with('[') { "" } else { " " };
    format!("{}{before}{specifier}{after}{declarator}", qualifiers.words())
}

/// The name of a type that no declarator derives, without its qualifiers.
pub(super) fn specifier(ty: &Ty, is_plain: bool) -> String {
    match &ty.kind {
        Kind::Void => "void".to_owned(),
        Kind::Integer(it) => it.name(),
        Kind::Floating(it) => it.name().to_owned(),
        Kind::Complex(part) => format!("{part:#} _Complex"),
        Kind::Null => "nullptr_t".to_owned(),
        Kind::Vector(element, lanes) => {
            let element = spelling(element, is_plain);
            format!("{element} __attribute__((vector_size({lanes} * sizeof({element}))))")
        }
        Kind::Record(tag) | Kind::Enum(tag) => {
            format!(
                "{} {}",
                tag.sort.keyword(),
                if tag.is_tagged { tag.name.as_str() } else { NO_NAME }
            )
        }
        Kind::Opaque(it) => it.0.to_owned(),
        _ => "?".to_owned(),
    }
}

fn brackets(length: Length) -> String {
    match length {
        Length::Known(length) => format!("[{length}]"),
        Length::Variable(_) => "[*]".to_owned(),
        Length::Absent | Length::Unknown => "[]".to_owned(),
    }
}

fn parameters(function: &Function, is_plain: bool) -> String {
    // A parameter's own qualifiers make no difference to the function's type (6.7.6.3).
    let one = |it: &Ty| match is_plain && !it.qualifiers.contains(Qualifiers::ATOMIC) {
        true => spelling(&it.unqualified(), is_plain),
        false => spelling(it, is_plain),
    };
    let listed = || Vec::from_iter(function.parameters.iter().map(|it| with_stack(|| one(it))));
    let all = match function.prototype {
        Prototype::Absent => Vec::new(),
        Prototype::Variadic => [listed(), vec!["...".to_owned()]].concat(),
        Prototype::Fixed if function.parameters.is_empty() => vec!["void".to_owned()],
        Prototype::Fixed | Prototype::Unknown => listed(),
    };
    format!("({})", all.join(", "))
}
