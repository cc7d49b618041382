//! A unit's HIR as indented text, for `dump-hir`.

mod facts;

use std::fmt::{self, Write};

use crate::{
    BlockId, Carrier, Db, DeclId, Hir, Item, Node, NodeId, TypeId, Unit, UseId, WrittenType, hir,
    is_fragment, owners_with_fragments, with_stack,
};

/// The unit's outline and then each body: the scopes with their declarations, then the code.
pub fn print_hir(db: &dyn Db, unit: Unit) -> String {
    let mut text = String::new();
    for owner in owners_with_fragments(db, unit) {
        if owner.home(db).is_none() && !text.is_empty() {
            text.push('\n');
        }
        let printed = Printer { hir: hir(db, owner), out: &mut text }.owner(&title(db, owner));
        printed.expect("writing to a string cannot fail");
    }
    text
}

fn title(db: &dyn Db, owner: Item) -> String {
    match (owner.home(db), owner.symbol(db)) {
        (None, _) if is_fragment(db, owner.unit(db)) => {
            let name = owner.unit(db).file(db).path(db).file_name().unwrap_or_default();
            format!("fragment of {}", name.display())
        }
        (None, _) => "outline".to_owned(),
        (_, Some(symbol)) => format!("\nbody of {} {}", symbol.kind(db), symbol.name(db)),
        (_, None) => "\nbody".to_owned(),
    }
}

struct Printer<'a> {
    hir: &'a Hir,
    out: &'a mut String,
}

impl Printer<'_> {
    fn owner(&mut self, title: &str) -> fmt::Result {
        writeln!(self.out, "{title}")?;
        let hir = self.hir;
        for (id, block) in hir.blocks() {
            if let Some(place) = block.opens_at {
                writeln!(
                    self.out,
                    "  {}: {} scope in {}",
                    scope(id),
                    block.kind,
                    scope(hir[place].block)
                )?;
            }
        }
        hir.decls().try_for_each(|(id, _)| self.decl(id))?;
        self.facts(Carrier::Heading, "heading: ")?;
        let mut pending: Vec<_> = hir.roots().rev().map(|root| (root, 1)).collect();
        while let Some((node, depth)) = pending.pop() {
            writeln!(self.out, "{:indent$}{}", "", self.head(node), indent = 2 * depth)?;
            let first_child = pending.len();
            hir[node].for_each_child(|child| pending.push((child, depth + 1)));
            pending[first_child..].reverse();
        }
        Ok(())
    }

    fn decl(&mut self, id: DeclId) -> fmt::Result {
        let decl = &self.hir[id];
        let modifiers: String = decl.modifiers.words().map(|word| word + " ").collect();
        let ty = decl.ty.map(|ty| format!(": {}", self.ty(ty))).unwrap_or_default();
        let (name, home) = (decl.name.as_str().escape_debug(), scope(self.hir[decl.place].block));
        writeln!(self.out, "  {modifiers}{} {name}{ty} in {home}", decl.kind)?;
        self.facts_of(id)
    }

    fn ty(&self, id: TypeId) -> String {
        let facts = self.hir.facts(Carrier::Type(id)).map(|it| format!(" {}", self.fact(it)));
        self.bare_type(id) + &facts.collect::<String>()
    }

    fn bare_type(&self, id: TypeId) -> String {
        match &self.hir[id] {
            WrittenType::Missing => "?".to_owned(),
            WrittenType::Primitive(primitive) => primitive.name().to_owned(),
            WrittenType::Named { name, .. } => self.hir[*name].name.to_string(),
            WrittenType::Pointer(target) => format!("{}*", self.ty(*target)),
            WrittenType::Array { element, length } => {
                format!(
                    "{}[{}]",
                    self.ty(*element),
                    length.map(|it| it.to_string()).unwrap_or_default()
                )
            }
            WrittenType::Function { parameters, result, .. } => {
                format!("({}) -> {}", self.types(parameters), self.ty(*result))
            }
            WrittenType::Parameter(index) => format!("type of parameter {index}"),
            WrittenType::Declared(decl) => self.hir[*decl].name.to_string(),
            WrittenType::Of(_) => "type of an expression".to_owned(),
            WrittenType::Computed(key) => key.to_string(),
            WrittenType::Extension { tag, parts } => format!("{tag}({})", self.types(parts)),
        }
    }

    fn types(&self, ids: &[TypeId]) -> String {
        ids.iter().map(|&it| with_stack(|| self.ty(it))).collect::<Vec<_>>().join(", ")
    }

    fn head(&self, id: NodeId) -> String {
        let node = &self.hir[id];
        let word = match node {
            Node::Broken(_) => "broken".into(),
            Node::Literal(literal) => format!("literal {literal}"),
            Node::Name(_) => "name".into(),
            Node::Unary { op, .. } => format!("unary {op:?}"),
            Node::Binary { op, .. } => format!("binary {op}"),
            Node::Assign { .. } => "assign".into(),
            Node::CompoundAssign { op, .. } => format!("assign {op}="),
            Node::Conditional { .. } => "conditional".into(),
            Node::Cast { .. } => "cast".into(),
            Node::New(_) => "new".into(),
            Node::NewArray { .. } => "new array".into(),
            Node::Lambda(lambda) => format!("lambda {}", scope(lambda.scope)),
            Node::Call { .. } => "call".into(),
            Node::Member { .. } => "member".into(),
            Node::Index { .. } => "index".into(),
            Node::List(_) => "list".into(),
            Node::Chain(_) => "chain".into(),
            Node::Previous(_) => "previous".into(),
            Node::Block { scope: Some(id), .. } => format!("block {}", scope(*id)),
            Node::Block { scope: None, .. } => "block".into(),
            Node::Declare { decl, .. } => {
                format!("declare {}", self.hir[*decl].name.as_str().escape_debug())
            }
            Node::If { .. } => "if".into(),
            Node::Loop(parts) => format!("loop {:?}", parts.test),
            Node::ForEach { .. } => "for each".into(),
            Node::Switch(it) if it.is_expression => "switch expression".into(),
            Node::Switch(it) if it.is_exhaustive => "exhaustive switch".into(),
            Node::Switch(_) => "switch".into(),
            Node::Labeled { .. } => "labeled".into(),
            Node::Label(decl) => format!("label {}", self.hir[*decl].name.as_str().escape_debug()),
            Node::Case(case) => {
                let word = if case.is_default { "default" } else { "case" };
                if case.falls_through { word.into() } else { format!("{word} ->") }
            }
            Node::Break | Node::BreakTo(_) => "break".into(),
            Node::Continue | Node::ContinueTo(_) => "continue".into(),
            Node::Goto(_) | Node::ComputedGoto(_) => "goto".into(),
            Node::Yield(_) => "yield".into(),
            Node::Throw(_) => "throw".into(),
            Node::Try(parts) if parts.finally.is_some() => "try with finally".into(),
            Node::Try(_) => "try".into(),
            Node::Catch { .. } => "catch".into(),
            Node::Assert { .. } => "assert".into(),
            Node::Return(_) => "return".into(),
            Node::Read(_) => "read".into(),
            Node::Write(_) => "write".into(),
            Node::Extension(extension) => format!("extension {}", extension.tag),
        };
        let head = node.uses().iter().fold(word, |head, &name| head + &self.name(name));
        match self.hir.types_in(id) {
            [] => head,
            written => format!("{head}: {}", self.types(written)),
        }
    }

    fn name(&self, id: UseId) -> String {
        let name = &self.hir[id];
        format!(
            " {} ({} in {})",
            name.name,
            name.access.as_str(),
            scope(self.hir[name.place].block)
        )
    }
}

fn scope(block: BlockId) -> String {
    format!("#{}", block.into_raw())
}
