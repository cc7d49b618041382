//! JLS 8.4.7 and 9.4.3: which methods have a body.

use scopewell_frontend::hir::Modifiers;

use crate::{
    checks::context::{Class, Context},
    code,
    vocabulary::{form, kind},
};

pub(super) fn check(cx: &mut Context<'_>, class: &Class) {
    let hir = cx.hir;
    for id in class.members_of(hir, kind::METHOD).filter(|&it| hir[it].has_body) {
        let (name, written) = (hir[id].name, hir[id].written_modifiers);
        let leaves_code_out = written.intersects(Modifiers::ABSTRACT | Modifiers::NATIVE);
        let needs_code = match class.is_interface() {
            true => written.intersects(Modifiers::DEFAULT | Modifiers::STATIC | Modifiers::PRIVATE),
            false => !leaves_code_out,
        };
        let (message, help) = match (needs_code, hir.form(id) != Some(form::WITHOUT_CODE)) {
            (true, false) if class.is_interface() => (format!("`{name}` needs a body"), None),
            (true, false) => (format!("`{name}` needs a body"), Some("or declare it `abstract`")),
            (false, true) if leaves_code_out => {
                let word = if written.contains(Modifiers::NATIVE) { "native" } else { "abstract" };
                (format!("`{name}` is `{word}`, so it cannot have a body"), None)
            }
            (false, true) => (
                format!("`{name}` is a method of an interface, so it cannot have a body"),
                Some("declare it `default`, `static` or `private`")
                    .filter(|_| class.form == form::INTERFACE),
            ),
            _ => continue,
        };
        let mut finding = cx.error(code::DECLARATION, id, message);
        finding.help = help.map(String::from);
        cx.report(finding);
    }
}
