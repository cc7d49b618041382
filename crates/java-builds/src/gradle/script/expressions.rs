//! Parses expressions, and Groovy's calls without brackets.

use std::rc::Rc;

use super::{
    Body, Change, Dialect, Expr, Operator, Statement,
    lexer::{Kind, Part},
    parser::Parser,
};

/// The precedence of Kotlin's infix calls, such as `a to b`.
const INFIX: u8 = 5;

impl<'a> Parser<'a> {
    // id 'name' version '1.0' apply false
    pub(super) fn command(&mut self) -> Expr {
        self.deeper(|this| {
            let line = this.line();
            let mut expr = this.expression();
            while this.dialect == Dialect::Groovy && this.at_argument() && this.descend() {
                expr = match expr {
                    Expr::Name(_)
                    | Expr::Member(..)
                    | Expr::Index(..)
                    | Expr::Literal(_)
                    | Expr::Template(_) => call(expr, this.arguments(), line),
                    Expr::Call { .. } if let Some(name) = this.take_word() => {
                        this.suffixes(Expr::Member(Box::new(expr), name.into()))
                    }
                    _ => return expr,
                };
            }
            expr
        })
    }

    fn at_argument(&self) -> bool {
        let starts_value = |kind: &Kind<'_>| {
            matches!(kind, Kind::Word(_) | Kind::Text(_) | Kind::Number(_) | Kind::Symbol("!"))
        };
        self.on_line() && !self.at("else") && starts_value(&self.rest[0].kind)
    }

    pub(super) fn expression(&mut self) -> Expr {
        self.deeper(|this| {
            let (line, left) = (this.line(), Box::new(this.binary(0)));
            if this.eat("?") {
                let then = vec![Statement { line, expr: this.expression() }];
                this.eat(":");
                let otherwise = vec![Statement { line, expr: this.expression() }];
                return Expr::If { condition: left, then, otherwise };
            }
            let changes = [
                ("=", Change::Set),
                ("+=", Change::Add),
                ("<<", Change::Add),
                ("-=", Change::Remove),
            ];
            match changes.into_iter().find(|(symbol, _)| this.eat(symbol)) {
                Some((_, change)) => {
                    Expr::Assign { target: left, change, value: Box::new(this.command()) }
                }
                None => *left,
            }
        })
    }

    /// An expression whose operators all bind more tightly than `weakest`.
    fn binary(&mut self, weakest: u8) -> Expr {
        self.deeper(|this| {
            let mut left = this.unary();
            loop {
                let (mut ahead, line) = (*this, this.line());
                if ahead.eat("as") {
                    ahead.eat("?");
                    ahead.skip_type();
                    *this = ahead;
                } else if let Some((operator, precedence)) = ahead.operator() {
                    if precedence <= weakest || !ahead.descend() {
                        return left;
                    }
                    *this = ahead;
                    left =
                        Expr::Binary(operator, Box::new(left), Box::new(this.binary(precedence)));
                } else if INFIX > weakest
                    && let Some(name) = ahead.infix_name()
                    && ahead.descend()
                {
                    *this = ahead;
                    let callee = Expr::Member(Box::new(left), name.into());
                    left = call(callee, vec![this.binary(INFIX)], line);
                } else {
                    return left;
                }
            }
        })
    }

    fn operator(&mut self) -> Option<(Operator, u8)> {
        let mut ahead = *self;
        let (Kind::Symbol(text) | Kind::Word(text)) = ahead.bump()?.kind else { return None };
        let operator = match text {
            "||" => (Operator::Or, 1),
            "&&" => (Operator::And, 2),
            "?:" => (Operator::Elvis, 4),
            _ if !self.on_line() => return None,
            "==" | "===" => (Operator::Equal, 3),
            "!=" | "!==" => (Operator::Unequal, 3),
            "in" => (Operator::In, 3),
            "!" if ahead.eat("in") => (Operator::NotIn, 3),
            "!" if ahead.eat("is") || ahead.eat("instanceof") => (Operator::Other, 3),
            "<" | ">" | "<=" | ">=" | "<=>" | "=~" | "==~" | "is" | "instanceof" => {
                (Operator::Other, 3)
            }
            "+" => (Operator::Plus, 6),
            "-" => (Operator::Minus, 6),
            "*" | "/" | "%" | ".." | "..<" | "&" | "|" | "^" => (Operator::Other, 7),
            _ => return None,
        };
        *self = ahead;
        Some(operator)
    }

    fn infix_name(&mut self) -> Option<&'a str> {
        let may_be = self.dialect == Dialect::Kotlin && self.on_line() && !self.at("else");
        self.take_word().filter(|_| may_be && !self.rest.is_empty())
    }

    fn unary(&mut self) -> Expr {
        if self.eat("!") {
            return Expr::Not(Box::new(self.deeper(Self::unary)));
        }
        // Lists are flat, so spreading one changes nothing.
        self.eat("*");
        if self.eat("-") || self.eat("~") {
            self.deeper(Self::unary);
            return Expr::Unknown;
        }
        if let Some(expr) = self.control() {
            return expr;
        }
        self.eat("new");
        let primary = self.primary();
        self.suffixes(primary)
    }

    fn primary(&mut self) -> Expr {
        if let Some(inner) = self.group('{') {
            return inner.closure();
        }
        if let Some(mut inner) = self.group('(') {
            let expr = inner.expression();
            return if inner.rest.is_empty() { expr } else { Expr::Unknown };
        }
        if let Some(mut inner) = self.group('[') {
            if inner.eat(":") {
                return Expr::Map(Vec::new());
            }
            let mut items = inner.arguments();
            let is_map = matches!(items[..], [Expr::Map(_)]);
            return if is_map { items.remove(0) } else { Expr::List(items) };
        }
        let expr = match self.rest.first().map(|it| &it.kind) {
            Some(Kind::Word(word)) => Expr::Name((*word).into()),
            Some(Kind::Number(number)) => Expr::Literal((*number).into()),
            Some(Kind::Text(parts)) => self.text(parts),
            _ => return Expr::Unknown,
        };
        self.bump();
        expr
    }

    fn text(&self, parts: &'a [Part<'a>]) -> Expr {
        let part = |part: &'a Part<'a>| match part {
            Part::Plain(text) => Expr::Literal(text.as_str().into()),
            Part::Code(tokens) => self.inside(tokens, true).expression(),
            Part::Names(names) if names.split('.').count() > 8 => Expr::Unknown,
            Part::Names(names) => {
                let mut names = names.split('.').map(String::from);
                let first = Expr::Name(names.next().unwrap_or_default());
                names.fold(first, |owner, name| Expr::Member(Box::new(owner), name))
            }
        };
        match parts {
            [only] => part(only),
            _ => Expr::Template(parts.iter().map(part).collect()),
        }
    }

    /// `expr` with the members, calls and indexes that follow it.
    fn suffixes(&mut self, mut expr: Expr) -> Expr {
        loop {
            let line = self.line();
            if [".", "?.", "*.", "::"].iter().any(|it| self.eat(it)) {
                expr = match self.take_word() {
                    Some(name) => Expr::Member(Box::new(expr), name.into()),
                    None => Expr::Index(Box::new(expr), Box::new(self.primary())),
                };
            } else if let Some(arguments) = self.call_arguments(&expr) {
                expr = call(expr, arguments, line);
            } else if self.on_line()
                && let Some(mut inner) = self.group('[')
            {
                expr = Expr::Index(Box::new(expr), Box::new(inner.expression()));
            } else if !self.eat("!!") {
                return expr;
            }
            if !self.descend() {
                return expr;
            }
        }
    }

    // <Type>(argument) { closure }, where any but the type may stand alone
    fn call_arguments(&mut self, callee: &Expr) -> Option<Vec<Expr>> {
        let mut ahead = *self;
        let mut arguments = Vec::from_iter(ahead.type_arguments().map(|it| Expr::Name(it.into())));
        let list = if ahead.on_line() { ahead.group('(') } else { None };
        // A brace on the next line belongs to a name, as in Gradle, but a closure is not called with it.
        let closure = if matches!(callee, Expr::Closure(_)) { None } else { ahead.group('{') };
        if list.is_none() && closure.is_none() {
            return None;
        }
        *self = ahead;
        arguments.extend(list.into_iter().flat_map(|mut it| it.arguments()));
        arguments.extend(closure.map(Self::closure));
        Some(arguments)
    }

    fn arguments(&mut self) -> Vec<Expr> {
        let separator = if self.dialect == Dialect::Groovy { ":" } else { "=" };
        let (mut positional, mut named) = (Vec::new(), Vec::new());
        while !self.rest.is_empty() {
            let mut ahead = *self;
            if let Some(key) = ahead.take_word().filter(|_| ahead.eat(separator)) {
                *self = ahead;
                named.push((Expr::Literal(key.into()), self.expression()));
            } else {
                let value = self.expression();
                if self.eat(":") {
                    named.push((value, self.expression()))
                } else {
                    positional.push(value)
                }
            }
            if !self.eat(",") {
                break;
            }
        }
        if self.in_list && !self.rest.is_empty() {
            positional.push(Expr::Unknown);
        }
        if !named.is_empty() {
            let is_closure = matches!(positional.last(), Some(Expr::Closure(_)));
            positional.insert(positional.len() - usize::from(is_closure), Expr::Map(named));
        }
        positional
    }

    // { first, Type second -> statements }
    fn closure(mut self) -> Expr {
        let in_header = |kind: &Kind<'_>| {
            matches!(
                kind,
                Kind::Word(_)
                    | Kind::Group('(' | '[', _)
                    | Kind::Symbol("," | ":" | "." | "<" | ">" | "?")
            )
        };
        let length = self.rest.iter().take_while(|it| in_header(&it.kind)).count();
        let mut parameters = Vec::new();
        if self.rest.get(length).is_some_and(|it| matches!(it.kind, Kind::Symbol("->"))) {
            parameters = self.inside(&self.rest[..length], true).parameters();
            self.rest = &self.rest[length + 1..];
        }
        Expr::Closure(Rc::new(Body { parameters, block: self.block(), is_extension: false }))
    }
}

fn call(callee: Expr, arguments: Vec<Expr>, line: u32) -> Expr {
    Expr::Call { callee: Box::new(callee), arguments, line }
}
