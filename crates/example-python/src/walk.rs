//! The walk over Ruff's tree.

use std::{mem, ops::Range};

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, Expr, ExprContext, PySourceType, Stmt, token::TokenKind};
use ruff_text_size::Ranged;
use scopewell::frontend::{Declaration, NameId, Reference, Sketch, syntax::with_stack};
use scopewell::{Access, Destination, EdgeKind, Lookup, ScopeKind, SymbolKind as Kind};

use crate::{ANNOTATION, CELL, CLASS_CELL, COMPREHENSION, TYPE, WALRUS};

struct Walk<'a, 't> {
    sketch: &'a mut Sketch<'t>,
    /// The kind of the innermost scope.
    scope: ScopeKind,
    /// The name of the innermost class.
    class: &'a str,
    /// In the heading of a generic class, its type parameters.
    heading: Option<&'a ast::TypeParams>,
    /// What reading a name does here, and what it does in an annotation.
    read: Access,
    annotation: Access,
}

pub(crate) fn describe(text: &str, sketch: &mut Sketch<'_>) {
    let parsed = ruff_python_parser::parse_unchecked_source(text, PySourceType::Python);
    if let Some(first) = parsed.errors().first() {
        sketch.error(span(first.location), first.error.to_string());
    }
    let comments = parsed.tokens().iter().filter(|it| it.kind() == TokenKind::Comment);
    comments.for_each(|it| sketch.comment(span(it)));
    let (scope, read) = (ScopeKind::GLOBAL, Access::Read);
    Walk { sketch, scope, class: "", heading: None, read, annotation: read }
        .visit_body(parsed.suite());
}

fn span(node: impl Ranged) -> Range<usize> {
    node.range().into()
}

fn docstring(body: &[Stmt]) -> Option<String> {
    let text = body.first()?.as_expr_stmt()?.value.as_string_literal_expr()?.value.to_str();
    Some(Vec::from_iter(text.lines().map(str::trim)).join("\n"))
}

impl<'a> Visitor<'a> for Walk<'a, '_> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::FunctionDef(it) => self.function(it),
            Stmt::ClassDef(it) => self.class(it),
            Stmt::Import(it) => it.names.iter().for_each(|it| self.import(it)),
            Stmt::ImportFrom(it) => self.import_from(it),
            Stmt::Global(it) => self.send(&it.names, Destination::Global),
            Stmt::Nonlocal(it) => self.send(&it.names, Destination::Enclosing),
            Stmt::AugAssign(it) => {
                self.expression(&it.target, Access::ReadWrite);
                self.visit_expr(&it.value);
            }
            // `(x): int` binds nothing.
            Stmt::AnnAssign(it) if !it.simple && it.value.is_none() && it.target.is_name_expr() => {
                self.visit_annotation(&it.annotation);
            }
            Stmt::TypeAlias(it) if let Expr::Name(name) = &*it.name => {
                self.bind(TYPE, &name.id, name).whole(span(it));
                self.type_parameters(it.type_params.as_deref(), span(it).end);
                self.sketch.scope(ANNOTATION, span(&*it.value));
                self.visit_expr(&it.value);
            }
            _ => with_stack(|| visitor::walk_stmt(self, statement)),
        }
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        self.expression(expression, self.read);
    }

    fn visit_annotation(&mut self, annotation: &'a Expr) {
        let around = mem::replace(&mut self.read, self.annotation);
        self.visit_expr(annotation);
        self.read = around;
    }

    fn visit_keyword(&mut self, keyword: &'a ast::Keyword) {
        keyword
            .arg
            .iter()
            .for_each(|it| _ = self.refer(it, it).lookup(Lookup::Parameter).unknown());
        self.visit_expr(&keyword.value);
    }

    fn visit_except_handler(&mut self, handler: &'a ast::ExceptHandler) {
        let ast::ExceptHandler::ExceptHandler(clause) = handler;
        clause.name.iter().for_each(|it| _ = self.bind(Kind::VARIABLE, it, it));
        visitor::walk_except_handler(self, handler);
    }

    fn visit_pattern(&mut self, pattern: &'a ast::Pattern) {
        let name = match pattern {
            ast::Pattern::MatchAs(it) => &it.name,
            ast::Pattern::MatchStar(it) => &it.name,
            ast::Pattern::MatchMapping(it) => &it.rest,
            _ => &None,
        };
        name.iter().for_each(|it| _ = self.bind(Kind::VARIABLE, it, it));
        with_stack(|| visitor::walk_pattern(self, pattern));
    }
}

impl<'a, 't> Walk<'a, 't> {
    /// Inside `class C`, `__x` is `_C__x`. In its heading, that holds only for a type parameter.
    fn mangled(&self, name: &str) -> String {
        let class = self.class.trim_start_matches('_');
        let is_private = name.starts_with("__") && !name.ends_with("__") && !class.is_empty();
        let applies = self.heading.is_none_or(|all| all.iter().any(|it| it.name() == name));
        if is_private && applies { format!("_{class}{name}") } else { name.to_owned() }
    }

    fn bind(&mut self, kind: Kind, name: &str, at: impl Ranged) -> Declaration<'_, 't> {
        let name = self.mangled(name);
        self.sketch.symbol(kind, span(at)).spelled(&name)
    }

    fn refer(&mut self, name: &str, at: impl Ranged) -> Reference<'_, 't> {
        let name = self.mangled(name);
        self.sketch.name(span(at)).spelled(&name).access(self.read)
    }

    fn send(&mut self, names: &[ast::Identifier], to: Destination) {
        names.iter().for_each(|it| _ = self.refer(it, it).sending(to));
    }

    fn within(&mut self, scope: ScopeKind, content: impl FnOnce(&mut Self)) {
        let around = mem::replace(&mut self.scope, scope);
        with_stack(|| content(self));
        self.scope = around;
    }

    /// Gives the code at `range` a `__class__`, if it is directly in a class and may need one.
    fn class_cell(&mut self, range: Range<usize>) {
        let spells =
            |word| self.sketch.text().get(range.clone()).is_some_and(|it| it.contains(word));
        if self.scope == ScopeKind::CLASS && (spells("super") || spells("__class__")) {
            self.sketch.scope(CLASS_CELL, range);
            self.sketch.built_in(Kind::VARIABLE, "__class__");
        }
    }

    fn function(&mut self, it: &'a ast::StmtFunctionDef) {
        let code = span(&*it.parameters).start..span(it).end;
        it.decorator_list.iter().for_each(|it| self.visit_decorator(it));
        self.class_cell(span(&it.name).end..code.end);
        self.type_parameters(it.type_params.as_deref(), code.end);
        let function = self.bind(Kind::FUNCTION, &it.name, &it.name).whole(span(it));
        function.owning(ScopeKind::FUNCTION, code).documented(docstring(&it.body));
        self.parameters(&it.parameters, it.type_params.is_some());
        it.returns.iter().for_each(|it| self.signature_annotation(it));
        if self.scope == ScopeKind::GLOBAL && &it.name == "__getattr__" {
            self.sketch.unlisted_members(span(it).start);
        }
        self.within(ScopeKind::FUNCTION, |walk| walk.visit_body(&it.body));
    }

    /// A default is evaluated outside the function, and outside the scope of its type parameters.
    fn parameters(&mut self, parameters: &'a ast::Parameters, is_generic: bool) {
        for it in parameters {
            self.bind(Kind::PARAMETER, it.name(), it.name());
            it.annotation().into_iter().for_each(|it| self.signature_annotation(it));
            if let Some(default) = it.default() {
                (0..=u8::from(is_generic)).for_each(|_| self.sketch.gap(span(default)));
                self.visit_expr(default);
            }
        }
    }

    fn signature_annotation(&mut self, annotation: &'a Expr) {
        self.sketch.gap(span(annotation));
        self.visit_annotation(annotation);
    }

    /// Opens the scope of the type parameters, if there are any. It reaches to `end`.
    fn type_parameters(&mut self, parameters: Option<&'a ast::TypeParams>, end: usize) {
        let Some(parameters) = parameters else { return };
        self.sketch.scope(ANNOTATION, span(parameters).start..end);
        for it in parameters.iter() {
            self.bind(TYPE, it.name(), it.name());
            let bound = it.as_type_var().and_then(|it| it.bound.as_deref());
            for lazy in bound.into_iter().chain(it.default()) {
                self.sketch.scope(ANNOTATION, span(lazy));
                self.visit_expr(lazy);
            }
        }
    }

    fn class(&mut self, it: &'a ast::StmtClassDef) {
        let code = it.body.first().map_or(span(it).end, |it| span(it).start)..span(it).end;
        it.decorator_list.iter().for_each(|it| self.visit_decorator(it));
        self.class_cell(span(&it.name).end..code.end);
        let (name, around) = (self.mangled(&it.name), (self.class, self.heading));
        if let Some(parameters) = it.type_params.as_deref() {
            (self.class, self.heading) = (&it.name, Some(parameters));
        }
        self.type_parameters(it.type_params.as_deref(), code.end);
        let bases =
            Vec::from_iter(it.bases().iter().filter_map(|it| self.expression(it, self.read)));
        it.keywords().iter().for_each(|it| self.visit_keyword(it));
        let class = self.sketch.symbol(Kind::CLASS, span(&it.name)).spelled(&name).whole(span(it));
        class.owning(ScopeKind::CLASS, code).inheriting(bases).documented(docstring(&it.body));
        (self.class, self.heading) = (&it.name, None);
        self.within(ScopeKind::CLASS, |walk| walk.visit_body(&it.body));
        (self.class, self.heading) = around;
    }

    /// `import a.b as c` binds `c` to `a.b`, but `import a.b` binds `a`.
    fn import(&mut self, it: &ast::Alias) {
        let mut at = span(&it.name);
        let mut bound = it.name.as_str();
        let dot = self.sketch.text()[at.clone()].find('.').filter(|_| it.asname.is_none());
        if let Some((dot, (first, _))) = dot.zip(it.name.split_once('.')) {
            self.sketch.module(at.start + dot + 1..at.end).spelled(&it.name);
            (at.end, bound) = (at.start + dot, first);
        }
        let module = self.sketch.module(at.clone()).spelled(bound).id();
        self.alias(it, (bound, at), module);
    }

    fn import_from(&mut self, it: &ast::StmtImportFrom) {
        let dots = self.sketch.text()[span(it)].find('.').filter(|_| it.level > 0);
        let dots = dots.map(|at| span(it).start + at).map(|at| at..at + 1);
        let Some(written) = it.module.as_ref().map(span).or(dots) else { return };
        let name = ".".repeat(it.level as usize) + it.module.as_deref().unwrap_or_default();
        let module = self.sketch.module(written).spelled(&name).id();
        if let Some(inner) =
            it.module.as_deref().and_then(|it| it.split('.').next()).filter(|_| it.level == 1)
        {
            // In a package's own file, this binds the name of the module too.
            self.sketch.perhaps_declare(inner, span(it).start);
        }
        for it in &it.names {
            if &it.name == "*" {
                self.sketch.again(module).edge(EdgeKind::GLOB_EXPORT);
                continue;
            } else if name == "__future__" && &it.name == "annotations" {
                self.annotation = Access::Unevaluated;
            }
            // A module has attributes such as `__doc__` without declaring them.
            let lookup = if it.name.ends_with("__") { Lookup::Member } else { Lookup::Value };
            let member = self.refer(&it.name, &it.name).member_of(module).lookup(lookup);
            let member = member.access(Access::Mention).id();
            self.alias(it, (&it.name, span(&it.name)), member);
        }
    }

    fn alias(&mut self, import: &ast::Alias, plain: (&str, Range<usize>), target: NameId) {
        let (name, at) = import.asname.as_ref().map_or(plain, |it| (it.as_str(), span(it)));
        let name = self.mangled(name);
        self.sketch.alias(at, target).spelled(&name);
    }

    /// Gives the use that `expression` ends in, if it is a name or an attribute.
    fn expression(&mut self, expression: &'a Expr, access: Access) -> Option<NameId> {
        match expression {
            Expr::Name(it) if it.is_invalid() => {}
            Expr::Name(it) => return self.name(it, access),
            Expr::Attribute(it) => {
                let qualifier = with_stack(|| self.expression(&it.value, self.read));
                let is_stored = it.ctx.is_store() && access == Access::Read;
                let name =
                    self.refer(&it.attr, &it.attr).lookup(Lookup::Member).member_of(qualifier);
                return Some(name.access(if is_stored { Access::Write } else { access }).id());
            }
            Expr::Call(it) => with_stack(|| {
                let access = if self.read == Access::Read { Access::Call } else { self.read };
                self.expression(&it.func, access);
                self.visit_arguments(&it.arguments);
            }),
            Expr::Named(it)
                if self.scope == COMPREHENSION
                    && let Expr::Name(name) = &*it.target =>
            {
                self.bind(WALRUS, &name.id, name);
                with_stack(|| self.visit_expr(&it.value));
            }
            Expr::Lambda(it) => {
                self.class_cell(span(it));
                self.sketch.scope(ScopeKind::FUNCTION, span(it));
                with_stack(|| it.parameters.iter().for_each(|it| self.parameters(it, false)));
                self.within(ScopeKind::FUNCTION, |walk| walk.visit_expr(&it.body));
            }
            Expr::ListComp(it) => self.comprehension(it, [&*it.elt], &it.generators),
            Expr::SetComp(it) => self.comprehension(it, [&*it.elt], &it.generators),
            Expr::Generator(it) => self.comprehension(it, [&*it.elt], &it.generators),
            Expr::DictComp(it) => {
                let elements = it.key.as_deref().into_iter().chain([&*it.value]);
                self.comprehension(it, elements, &it.generators);
            }
            _ => with_stack(|| visitor::walk_expr(self, expression)),
        }
        None
    }

    fn name(&mut self, it: &ast::ExprName, access: Access) -> Option<NameId> {
        match it.id.as_str() {
            _ if it.ctx != ExprContext::Load => _ = self.bind(Kind::VARIABLE, &it.id, it),
            // The use of `__class__` that this implies stands on the character after it.
            "super" if [ScopeKind::FUNCTION, COMPREHENSION].contains(&self.scope) => {
                let next = span(it).end..self.sketch.text().ceil_char_boundary(span(it).end + 1);
                self.sketch.name(next).spelled("__class__").lookup(CELL).access(self.read);
            }
            "globals" | "exec" => self.sketch.incomplete(0),
            _ => {}
        }
        let is_used = it.ctx != ExprContext::Store || access == Access::ReadWrite;
        is_used.then(|| self.refer(&it.id, it).access(access).id())
    }

    /// The first iterable is evaluated outside the comprehension.
    fn comprehension(
        &mut self,
        whole: impl Ranged,
        elements: impl IntoIterator<Item = &'a Expr>,
        clauses: &'a [ast::Comprehension],
    ) {
        let Some((first, others)) = clauses.split_first() else { return };
        self.class_cell(span(&whole));
        self.sketch.scope(COMPREHENSION, span(&whole));
        self.sketch.gap(span(&first.iter));
        with_stack(|| self.visit_expr(&first.iter));
        self.within(COMPREHENSION, |walk| {
            let parts = [&first.target].into_iter().chain(&first.ifs).chain(elements);
            parts.for_each(|it| walk.visit_expr(it));
            others.iter().for_each(|it| walk.visit_comprehension(it));
        });
    }
}
