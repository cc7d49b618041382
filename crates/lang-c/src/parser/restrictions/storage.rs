//! Which storage classes go together, and what may have them or an alignment (6.7.1, 6.7.5, 6.9).

use scopewell_frontend::syntax::TextRange;

use super::{forbid_any, forbid_here};
use crate::{
    generated::Kind,
    parser::{Names, Parser, declarations::Within, declarators::Shape},
};

/// Of these, a declaration has at most one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Typedef,
    Extern,
    Static,
    Auto,
    Register,
}

impl Class {
    fn word(self) -> &'static str {
        ["typedef", "extern", "static", "auto", "register"][self as usize]
    }
}

/// Where a declaration has each specifier that says nothing of its type.
#[derive(Clone, Copy, Default)]
pub(in crate::parser) struct Storage {
    class: Option<(Class, TextRange)>,
    thread_local: Option<TextRange>,
    constexpr: Option<TextRange>,
    /// `inline` or `_Noreturn`.
    function_specifier: Option<TextRange>,
    pub(in crate::parser) alignment: Option<TextRange>,
    /// `__auto_type`.
    pub(in crate::parser) inferred_type: Option<TextRange>,
}

impl Storage {
    /// Adds the current token, which is of the kind `StorageClass`.
    pub(in crate::parser) fn add(&mut self, p: &mut Parser<'_>, names: &Names<'_>) {
        let here = p.current_range();
        match p.nth_text(0) {
            "static" => self.add_class(p, names, Class::Static),
            "extern" => self.add_class(p, names, Class::Extern),
            "typedef" => self.add_class(p, names, Class::Typedef),
            "register" => self.add_class(p, names, Class::Register),
            "auto" => self.add_class(p, names, Class::Auto),
            "_Thread_local" | "thread_local" | "__thread" => self.thread_local = Some(here),
            "constexpr" => self.constexpr = Some(here),
            "__private_extern__" => self.add_class(p, names, Class::Extern),
            _ => self.function_specifier = Some(here),
        }
    }

    fn add_class(&mut self, p: &mut Parser<'_>, names: &Names<'_>, class: Class) {
        let earlier = self.class.map_or(class, |it| it.0);
        // In C23, `auto` beside another class only asks for the type to be inferred.
        let infers =
            |auto, other| auto == Class::Auto && other != Class::Typedef && names.dialect.is_c23();
        if earlier == class || infers(earlier, class) {
            self.class = Some((class, p.current_range()));
        } else if !infers(class, earlier) {
            let [word, earlier] = [class, earlier].map(Class::word);
            forbid_here(p, &format!("`{word}` cannot be combined with `{earlier}`"));
        }
    }

    fn place_of(&self, classes: &[Class]) -> Option<TextRange> {
        self.class.filter(|it| classes.contains(&it.0)).map(|it| it.1)
    }

    fn is(&self, class: Class) -> bool {
        self.place_of(&[class]).is_some()
    }

    fn any_class(&self) -> Option<TextRange> {
        self.class.map(|it| it.1).or(self.thread_local).or(self.constexpr)
    }

    /// Checks what the specifiers alone show, which the parser has just passed.
    pub(in crate::parser) fn check(&self, p: &mut Parser<'_>, names: &Names<'_>, within: Within) {
        match within {
            Within::Members => {
                let word = self.any_class().or(self.function_specifier);
                forbid_any(p, word, "a member cannot have this specifier");
                forbid_any(p, self.inferred_type, "the type of a member cannot be inferred");
            }
            // What looks like parameters may be the arguments of a missing header's macro.
            Within::Parameters | Within::OldStyleParameters if names.is_incomplete() => {}
            Within::Parameters | Within::OldStyleParameters => {
                let class = self.class.filter(|it| it.0 != Class::Register).map(|it| it.1);
                let word = class.or(self.thread_local).or(self.constexpr);
                forbid_any(p, word, "the only storage class of a parameter is `register`");
                forbid_any(p, self.alignment, "a parameter cannot have an alignment");
                forbid_any(p, self.inferred_type, "the type of a parameter cannot be inferred");
            }
            Within::TypeName => {}
            Within::File | Within::Block | Within::ForStart => self.check_together(p, names),
        }
        if within == Within::ForStart && !names.dialect.is_c23() {
            let word = self.place_of(&[Class::Typedef, Class::Extern, Class::Static]);
            forbid_any(p, word, "a `for` loop can declare only automatic variables");
        }
    }

    fn check_together(&self, p: &mut Parser<'_>, names: &Names<'_>) {
        if self.is(Class::Typedef) || self.is(Class::Register) {
            let word = self.class.map_or("", |it| it.0.word());
            if let Some(at) = self.thread_local {
                p.forbid(at, &format!("a thread-local variable cannot be `{word}`"));
            }
            if let Some(at) = self.alignment {
                p.forbid(at, &format!("an alignment cannot be combined with `{word}`"));
            }
        } else if self.is(Class::Auto) && !names.dialect.is_c23() {
            forbid_any(p, self.thread_local, "a thread-local variable cannot be `auto`");
        }
        if self.is(Class::Typedef) || self.is(Class::Extern) || self.thread_local.is_some() {
            let message =
                "`constexpr` cannot be combined with `typedef`, `extern` or `thread_local`";
            forbid_any(p, self.constexpr, message);
        }
        if p.at(Kind::Semi) {
            forbid_any(p, self.function_specifier, "only a function can have this specifier");
        }
    }

    /// Checks those of a type name that the parser has just passed.
    pub(in crate::parser) fn check_type_name(&self, p: &mut Parser<'_>, names: &Names<'_>) {
        let is_of_literal = p.at(Kind::RParen) && p.nth(1) == Kind::LBrace;
        let class = if is_of_literal && names.dialect.is_c23() {
            self.place_of(&[Class::Typedef, Class::Extern, Class::Auto])
        } else {
            self.any_class()
        };
        let word = class.or(self.function_specifier).or(self.inferred_type);
        let word = word.or(self.alignment.filter(|_| !is_of_literal));
        let word = word.filter(|_| !names.is_incomplete());
        forbid_any(p, word, "a type name cannot have this specifier");
    }

    /// Checks a function that is defined with these specifiers.
    pub(in crate::parser) fn check_definition(&self, p: &mut Parser<'_>, within: Within) {
        let word = match within {
            Within::File => self.place_of(&[Class::Typedef]),
            _ => self.place_of(&[Class::Typedef, Class::Extern, Class::Static]),
        };
        forbid_any(p, word, "a function that is defined here cannot have this storage class");
        self.check_function(p);
    }

    fn check_function(&self, p: &mut Parser<'_>) {
        let word = self.place_of(&[Class::Register]).or(self.thread_local).or(self.constexpr);
        forbid_any(p, word.or(self.alignment), "a function cannot have this specifier");
    }

    /// Checks a declarator that no body follows. The parser is at its initializer, if it has one.
    pub(in crate::parser) fn check_declared(
        &self,
        p: &mut Parser<'_>,
        names: &Names<'_>,
        within: Within,
        shape: &Shape,
    ) {
        // A macro of a missing header may look like a function, or give the initializer. And a header
        // that no unit includes may be meant for a body.
        if names.is_incomplete() {
            return;
        }
        if p.at(Kind::Eq) {
            self.check_initialized(p, within, shape);
        }
        let Some(name) = shape.name_range else { return };
        if !matches!(within, Within::File | Within::Block | Within::ForStart)
            || self.is(Class::Typedef)
        {
            return;
        }
        if shape.parameters.is_some() {
            self.check_function(p);
            if within == Within::Block && self.is(Class::Static) {
                p.forbid(name, "a function that is declared in a block cannot be `static`");
            }
        } else if !p.at(Kind::Eq) && self.constexpr.or(self.inferred_type).is_some() {
            p.forbid(name, "this variable needs an initializer");
        } else if within != Within::File && self.thread_local.is_some() && self.class.is_none() {
            p.forbid(name, "a thread-local variable in a block must be `static` or `extern`");
        }
        // gcc has global register variables.
        let is_automatic = (self.is(Class::Auto) && !names.dialect.is_c23())
            || (self.is(Class::Register)
                && shape.asm_label.is_none()
                && shape.parameters.is_none());
        if within == Within::File && is_automatic {
            p.forbid(name, "outside a function, nothing can be `auto` or `register`");
        }
    }

    fn check_initialized(&self, p: &mut Parser<'_>, within: Within, shape: &Shape) {
        let what = match within {
            Within::Members => "a member",
            Within::OldStyleParameters => "a parameter",
            _ if self.is(Class::Typedef) => "a typedef",
            _ if shape.parameters.is_some() => "a function",
            Within::Block if self.is(Class::Extern) => "an `extern` variable in a block",
            _ if self.inferred_type.is_some() && p.nth(1) == Kind::LBrace => {
                return forbid_here(p, "`__auto_type` cannot infer a type from braces");
            }
            _ => return,
        };
        let at = shape.name_range.unwrap_or(p.current_range());
        p.forbid(at, &format!("{what} cannot have an initializer"));
    }
}
