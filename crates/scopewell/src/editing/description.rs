//! What an editor shows of a symbol: its declaration, its value and its documentation.

use scopewell_frontend::presentation::{Documentation, Heading, Presentation};

use super::Mention;
use crate::{
    Category, Node, NodeKind, Symbol, SymbolKind, Type, Use, queries::linkage::declarations_in_unit,
};

/// A symbol, for a person to read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Description {
    /// Its declaration.
    pub heading: Heading,
    /// Its value as a literal, if it is a constant.
    pub value: Option<String>,
    /// What a macro is replaced with where it is used.
    pub expansion: Option<String>,
    /// Its [comment](Symbol::rendered_documentation).
    pub documentation: Option<Documentation>,
}

impl<'db> Symbol<'db> {
    /// Its declaration, its value and its documentation. Those of a compiled symbol come from the
    /// [source of its library](Self::in_library).
    ///
    /// ```
    /// let text = "/* Gives a*b. */ extern long times(int a, int b) __attribute__((const));";
    /// let mut db = scopewell::Database::new();
    /// let id = db.add_file("a.c", text)?;
    /// let times = db.file(id).symbol_at(text.find("times").unwrap()).unwrap().description();
    /// assert_eq!(times.heading.text, "extern long times(int a, int b)");
    /// assert_eq!(times.documentation.unwrap().text.markdown, r"Gives a\*b.");
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn description(self) -> Description {
        self.description_as(None)
    }

    /// Its declaration as its language writes it, without its code or its members. Of several
    /// declarations of a function, that is one which names the parameters.
    pub fn heading(self) -> Heading {
        self.heading_as(None)
    }

    /// What its comment says. A symbol with none has that of its definition or of what it overrides, and
    /// a parameter has what its function's says of it.
    pub fn rendered_documentation(self) -> Option<Documentation> {
        if self.kind().category() == Category::Parameter {
            let function = self.scope().body().symbol()?.rendered_documentation()?;
            let mut own = Documentation::default();
            (_, own.text) =
                function.parameters.into_iter().find(|(name, _)| name == self.name())?;
            return Some(own);
        }
        let render = |all: &[Self]| {
            let ids = Vec::from_iter(all.iter().map(|it| it.as_written().id));
            self.presentation().documentation(self.db, &ids)
        };
        let lineage = [vec![self], self.overrides()].concat();
        (0..lineage.len())
            .find_map(|first| render(&lineage[first..]))
            .or_else(|| self.others_in_unit().find_map(|it| render(&[it])))
            .or_else(|| render(&[self.definition()]))
    }

    fn description_as(self, at_use: Option<&Type>) -> Description {
        if let Some(target) = self.aliased() {
            return target.description_as(at_use);
        }
        let (value, heading) = (self.constant().zip(self.ty()), self.heading_as(at_use));
        let defined = lacks_names(&heading).then(|| self.definition().heading_as(at_use));
        Description {
            heading: defined.unwrap_or(heading),
            value: value.map(|(value, ty)| self.presentation().literal(value, ty)),
            expansion: None,
            documentation: self.rendered_documentation(),
        }
    }

    pub(super) fn heading_as(self, at_use: Option<&Type>) -> Heading {
        let of = |it: Self| it.presentation().heading(it.db, it.as_written().id, at_use);
        match of(self) {
            Some(own) if lacks_names(&own) => {
                self.others_in_unit().filter_map(of).find(|it| !lacks_names(it)).unwrap_or(own)
            }
            Some(own) => own,
            None => self
                .heading_in_source()
                .filter(|it| it.text != self.name() && self.kind() != SymbolKind::FILE_MODULE)
                .unwrap_or_else(|| self.heading_of_type()),
        }
    }

    /// The text of its declaration, up to the end of the parameters or else of the name's line.
    fn heading_in_source(self) -> Option<Heading> {
        let (whole, name) = (self.declaration_location()?, self.location()?.range());
        let (text, start) = (whole.text(), whole.range().start);
        let after_name = name.end.checked_sub(start).filter(|&it| it <= text.len())?;
        let rest = &text[after_name..];
        let brackets = rest.find(')').filter(|_| rest.trim_start().starts_with('('));
        let end =
            after_name + brackets.map_or(rest.lines().next().map_or(0, str::len), |it| it + 1);
        let mut heading = Heading::new(text[..end].trim_end().trim_end_matches([';', '{', ' ']));
        if brackets.is_some() && self.ty().is_some_and(|it| it.signature().is_some()) {
            heading.parameters = Some(Vec::new());
            for parameter in self.parameters() {
                let range = parameter.declaration_location().or(parameter.location())?.range();
                let range = range.start.checked_sub(start)?..range.end.checked_sub(start)?;
                heading.text.get(range.clone())?;
                heading.mark_parameter(Some(parameter.name()), range);
            }
        }
        Some(heading)
    }

    /// For what is written nowhere.
    pub(super) fn heading_of_type(self) -> Heading {
        let signature = self.ty().and_then(|it| it.element().unwrap_or(it).signature());
        let Some(signature) = signature else {
            let ty = self.ty().map(|it| format!(": {it}")).unwrap_or_default();
            return Heading::new(format!("{} {}{ty}", self.kind(), self.name()));
        };
        let mut heading = Heading::new(format!("{} {}", signature.result, self.name()));
        heading.is_variadic = signature.takes_further_arguments;
        let parameters = signature.parameters.iter().map(ToString::to_string);
        let rest = heading.is_variadic.then(|| "...".to_owned());
        heading.push_parameters(parameters.chain(rest).map(|it| (it, None)));
        heading
    }

    fn others_in_unit(self) -> impl Iterator<Item = Self> {
        let all = declarations_in_unit(self.db, self.placed()).into_iter();
        all.filter(move |&it| it != self.id).map(move |id| Self { id, ..self })
    }

    fn presentation(self) -> &'db dyn Presentation {
        self.file().front_end().presentation()
    }
}

impl<'db> Mention<'db> {
    /// Each of its [targets](Self::targets), with the type arguments, the value and the expansion that
    /// it has here.
    ///
    /// ```
    /// let text = "class Box<T> { T held; Box<int[]> row; int n = row.held.length; }";
    /// let mut db = scopewell::Database::new();
    /// let id = db.add_file("Box.java", text)?;
    /// let held = db.file(id).mention_at(text.rfind("held").unwrap()).unwrap();
    /// assert_eq!(held.descriptions().next().unwrap().1.heading.text, "int[] held");
    /// # Ok::<(), scopewell::Error>(())
    /// ```
    pub fn descriptions(&self) -> impl Iterator<Item = (Symbol<'db>, Description)> + use<'db> {
        let name = self.constructor_use().or(self.name_use);
        self.targets().into_iter().map(move |symbol| {
            let name = name.filter(|it| it.definition() == Some(symbol));
            let mut description = symbol.description_as(name.and_then(type_at).as_ref());
            if let Some(name) = name.filter(|_| symbol.kind().category() == Category::Macro) {
                (description.expansion, description.value) = expansion(name).unwrap_or_default();
            }
            (symbol, description)
        })
    }
}

/// Whether it has parameters, and names none of them.
fn lacks_names(heading: &Heading) -> bool {
    let parameters = heading.parameters.as_deref().unwrap_or_default();
    !parameters.is_empty() && parameters.iter().all(|it| it.name.is_none())
}

/// The type that what `name` means has there.
pub(super) fn type_at(name: Use<'_>) -> Option<Type> {
    let node = name.node()?;
    if name.definition()?.kind().category() != Category::Function {
        let is_the_name = matches!(node.kind(), NodeKind::Name(_) | NodeKind::Member { .. });
        return node.ty().filter(|_| is_the_name).cloned();
    }
    match call_of(name).and_then(Node::signature) {
        Some(signature) => Some(Type::Function(signature.clone().into())),
        None => name.type_of_member(name.definition()?),
    }
}

/// The node that calls what `name` means.
fn call_of(name: Use<'_>) -> Option<Node<'_>> {
    let node = name.node()?;
    match (node.kind(), node.parent().map(Node::kind)) {
        (NodeKind::New { .. } | NodeKind::Extension(_), _) => Some(node),
        (_, Some(NodeKind::Call { callee, .. })) if callee == node => node.parent(),
        _ => None,
    }
}

/// What the macro at `name` is replaced with, and the value of that if it is one constant expression.
fn expansion(name: Use<'_>) -> Option<(Option<String>, Option<String>)> {
    let presentation = name.body().file().front_end().presentation();
    let (text, node) = presentation.expansion(name.db, name.id)?;
    let node = node.map(|it| Node::new(name.db, name.id.owner, it));
    let value = node.and_then(|it| it.constant().zip(it.ty()));
    Some((Some(text), value.map(|(value, ty)| presentation.literal(value, ty))))
}
