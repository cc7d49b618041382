//! Evaluates statements and expressions.

use std::{mem, rc::Rc};

use indexmap::IndexMap;

use super::{
    Context, Flow, MAX_DEPTH, Run,
    value::{Closure, MAX_LENGTH, Value},
};
use crate::gradle::script::{Block, Expr, Operator};

impl Run<'_> {
    /// The value of the last statement.
    pub(super) fn block(&mut self, cx: &Context, block: &Block) -> Value {
        let (mut cx, mut last) = (cx.clone(), Value::Unknown);
        for statement in block {
            match self.flow {
                Flow::Next => {}
                Flow::PerhapsLeft => cx.is_unsure = true,
                Flow::Left(_) => break,
            }
            cx.line = statement.line;
            last = self.value(&cx, &statement.expr);
        }
        last
    }

    /// A script may call its functions above their declarations.
    pub(super) fn declare_functions(&mut self, cx: &Context, block: &Block) {
        for statement in block {
            if matches!(&statement.expr, Expr::Declare(_, it) if matches!(**it, Expr::Closure(_))) {
                self.value(cx, &statement.expr);
            }
        }
    }

    /// Takes the declarations of a Kotlin file that all scripts see. A property that depends on its
    /// receiver, such as `val Project.libs`, is left out, so that the project's own is found.
    pub(super) fn declare_shared(&mut self, cx: &Context, block: &Block) {
        for statement in block {
            if matches!(&statement.expr, Expr::Declare(_, it) if !matches!(**it, Expr::Unknown)) {
                self.value(cx, &statement.expr);
            }
        }
    }

    pub(super) fn value(&mut self, cx: &Context, expr: &Expr) -> Value {
        self.steps += 1;
        if self.steps > self.step_limit || self.depth == MAX_DEPTH {
            let build = self.model.projects[cx.project].build;
            if !mem::replace(&mut self.logic[build].is_cut_short, true) {
                self.give_up(
                    self.model.builds[build].root,
                    "a script is too involved to be read",
                    &cx.place(),
                );
            }
            return Value::Unknown;
        }
        self.depth += 1;
        let value = self.evaluate(cx, expr);
        self.depth -= 1;
        if let Value::List(items) = &value {
            self.steps += items.len();
        }
        value
    }

    fn evaluate(&mut self, cx: &Context, expr: &Expr) -> Value {
        match expr {
            Expr::Literal(text) => {
                self.notice_compiler_flag(cx, text);
                Value::Text(text.clone())
            }
            Expr::Template(parts) => {
                let parts = self.values(cx, parts);
                self.concatenate(&parts)
            }
            Expr::Name(name) => self.name(cx, name),
            Expr::Member(owner, name) => {
                let owner = self.value(cx, owner);
                self.member(cx, &owner, name)
            }
            Expr::Index(owner, key) => self.index(cx, owner, key),
            Expr::Call { callee, arguments, line } => {
                self.call(&Context { line: *line, ..cx.clone() }, callee, arguments)
            }
            Expr::List(items) => Value::of_list(self.values(cx, items)),
            Expr::Map(entries) => self.map(cx, entries),
            Expr::Closure(body) => {
                Value::Closure(Rc::new(Closure { body: body.clone(), context: cx.clone() }))
            }
            Expr::Not(operand) => self.value(cx, operand).truth().map(|it| !it).into(),
            Expr::Binary(operator, left, right) => self.binary(cx, *operator, left, right),
            Expr::If { condition, then, otherwise } => self.branch(cx, condition, then, otherwise),
            Expr::Object(members) => self.kotlin_object(cx, members),
            _ => {
                self.statement(cx, expr);
                Value::Unknown
            }
        }
    }

    fn statement(&mut self, cx: &Context, expr: &Expr) {
        match expr {
            Expr::Assign { target, change, value } => {
                let value = self.value(cx, value);
                self.assign(cx, target, *change, value);
            }
            Expr::Declare(name, value) => {
                let value = self.value(cx, value);
                self.scopes[cx.scope].variables.insert(name.clone(), value);
            }
            Expr::Delegate(name, delegate) => {
                let value = self.delegated(cx, name, delegate);
                self.scopes[cx.scope].variables.insert(name.clone(), value);
            }
            Expr::For(list, body) => {
                let closure = Closure { body: body.clone(), context: cx.clone() };
                let list = self.value(cx, list);
                self.for_each(cx, &list, &closure);
            }
            Expr::Perhaps(block) => _ = self.unsure_block(cx, block),
            Expr::Leave(value) => {
                let value = self.value(cx, value);
                let is_first = matches!(self.flow, Flow::Next);
                self.flow = Flow::Left(if is_first { value } else { Value::Unknown });
            }
            _ => {}
        }
    }

    pub(super) fn values(&mut self, cx: &Context, exprs: &[Expr]) -> Vec<Value> {
        exprs.iter().map(|it| self.value(cx, it)).collect()
    }

    fn branch(&mut self, cx: &Context, condition: &Expr, then: &Block, otherwise: &Block) -> Value {
        match self.value(cx, condition).truth() {
            Some(true) => self.block(cx, then),
            Some(false) => self.block(cx, otherwise),
            None => match (self.unsure_block(cx, then), self.unsure_block(cx, otherwise)) {
                (Value::Text(first), Value::Text(second)) if first == second => Value::Text(first),
                // The second is the default where the condition asks whether an option was given.
                (_, second @ Value::Text(_)) => second.perhaps_if(true),
                _ => Value::Unknown,
            },
        }
    }

    fn unsure_block(&mut self, cx: &Context, block: &Block) -> Value {
        let value = self.block(&cx.unsure_if(true), block);
        if matches!(self.flow, Flow::Left(_)) {
            self.flow = Flow::PerhapsLeft;
        }
        value
    }

    fn binary(&mut self, cx: &Context, operator: Operator, left: &Expr, right: &Expr) -> Value {
        let (left, right) = (self.value(cx, left), self.value(cx, right));
        let decided_by = |decisive: bool| match (left.truth(), right.truth()) {
            (a, b) if a == Some(decisive) || b == Some(decisive) => Some(decisive),
            (a, b) => a.and(b),
        };
        match operator {
            Operator::Elvis => left.or(right),
            Operator::Or => decided_by(true).into(),
            Operator::And => decided_by(false).into(),
            Operator::Equal => left.equals(&right).into(),
            Operator::Unequal => left.equals(&right).map(|it| !it).into(),
            Operator::In => right.contains(&left).into(),
            Operator::NotIn => right.contains(&left).map(|it| !it).into(),
            Operator::Plus => self.plus(left, right),
            Operator::Minus => left.without(&right),
            Operator::Other => Value::Unknown,
        }
    }

    pub(super) fn plus(&mut self, left: Value, right: Value) -> Value {
        match (left.likely(), right.likely()) {
            (Value::Map(first), Value::Map(second)) => {
                let entries = self.maps[*first].iter().chain(&self.maps[*second]);
                self.new_map(entries.map(|(key, value)| (key.clone(), value.clone())).collect())
            }
            (Value::List(_), _) | (_, Value::List(_)) => Value::of_list([left, right]),
            (Value::Text(a), Value::Text(b))
                if a.parse::<u64>().is_ok() && b.parse::<u64>().is_ok() =>
            {
                Value::Unknown
            }
            (Value::Text(_), _) | (_, Value::Text(_)) => self.concatenate(&[left, right]),
            _ => Value::of_list([left, right]),
        }
    }

    fn concatenate(&mut self, parts: &[Value]) -> Value {
        let mut whole = String::new();
        for part in parts {
            match self.text(part) {
                Some(text) if whole.len() <= MAX_LENGTH => whole.push_str(&text),
                _ => return Value::Unknown,
            }
        }
        self.steps += whole.len() / 16;
        Value::of_text(&whole).perhaps_if(parts.iter().any(Value::is_unsure))
    }

    fn map(&mut self, cx: &Context, entries: &[(Expr, Expr)]) -> Value {
        let mut map = IndexMap::new();
        for (key, value) in entries {
            let (key, value) = (self.value(cx, key), self.value(cx, value));
            map.extend(self.text(&key).map(|key| (key, value)));
        }
        self.new_map(map)
    }

    pub(super) fn new_map(&mut self, entries: IndexMap<Rc<str>, Value>) -> Value {
        self.steps += entries.len() + 4;
        self.maps.push(entries);
        Value::Map(self.maps.len() - 1)
    }

    fn kotlin_object(&mut self, cx: &Context, members: &Block) -> Value {
        let scope = self.new_scope(Some(cx.scope), cx.is_unsure);
        self.block(&Context { scope, ..cx.clone() }, members);
        let variables = self.scopes[scope].variables.iter();
        self.new_map(variables.map(|(name, value)| (name.as_str().into(), value.clone())).collect())
    }

    /// Calls a closure. It configures `delegate` if there is one, and else what its own block does.
    pub(super) fn invoke(
        &mut self,
        closure: &Closure,
        delegate: Option<&Value>,
        arguments: &[Value],
        is_unsure: bool,
    ) -> Value {
        let mut cx = closure.context.unsure_if(is_unsure || delegate.is_some_and(Value::is_unsure));
        cx.scope = self.new_scope(Some(cx.scope), cx.is_unsure);
        if let Some(delegate) = delegate {
            cx.delegate = delegate.likely().clone();
            cx.project = delegate.as_project().unwrap_or(cx.project);
        }
        let variables = &mut self.scopes[cx.scope].variables;
        if let ([], [only]) = (&closure.body.parameters[..], arguments) {
            variables.insert("it".into(), only.clone());
        }
        for (index, name) in closure.body.parameters.iter().enumerate() {
            variables.insert(name.clone(), arguments.get(index).cloned().unwrap_or(Value::Unknown));
        }
        let outer = mem::replace(&mut self.flow, Flow::Next);
        let last = self.block(&cx, &closure.body.block);
        match mem::replace(&mut self.flow, outer) {
            Flow::Next => last,
            Flow::Left(value) => value,
            Flow::PerhapsLeft => Value::Unknown,
        }
    }

    /// Gives `target` to the closure among `arguments`, if there is one.
    pub(super) fn configure(&mut self, cx: &Context, target: Value, arguments: &[Value]) -> Value {
        if let Some(closure) = arguments.last().and_then(Value::as_closure) {
            for item in target.items() {
                self.invoke(closure, Some(item), &[item.likely().clone()], cx.is_unsure);
            }
        }
        target
    }
}

impl Value {
    /// This value, or `default` if it is absent. A property that is not known may be absent.
    pub(super) fn or(self, default: Self) -> Self {
        match self.likely() {
            Self::Null => default.perhaps_if(self.is_unsure()),
            Self::Unknown => default.perhaps_if(true),
            _ => self,
        }
    }

    /// The items of a list that are not among `unwanted`.
    pub(super) fn without(&self, unwanted: &Self) -> Self {
        let (Self::List(items), unwanted) = (self, Self::of_list([unwanted.clone()])) else {
            return Self::Unknown;
        };
        if items.len() * unwanted.items().len() > MAX_LENGTH * 10 {
            return self.clone().perhaps_if(true);
        }
        Self::of_list(items.iter().filter_map(|item| match unwanted.contains(item) {
            Some(true) => None,
            answer => Some(item.clone().perhaps_if(answer.is_none())),
        }))
    }
}
