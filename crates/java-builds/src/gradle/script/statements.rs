//! Parses statements and declarations.

use std::rc::Rc;

use super::{
    Block, Body, Dialect, Expr, Statement,
    lexer::{Kind, Token},
    parser::Parser,
};

const MODIFIERS: [&str; 10] = [
    "private",
    "public",
    "protected",
    "internal",
    "static",
    "const",
    "abstract",
    "open",
    "inline",
    "data",
];

impl<'a> Parser<'a> {
    pub(super) fn block(mut self) -> Block {
        let mut block = Vec::new();
        while let Some(first) = self.rest.first() {
            let before = self.rest.len();
            block.push(Statement { line: first.line, expr: self.statement() });
            if self.rest.len() == before {
                self.bump();
            }
            while self.eat(";") {}
        }
        block
    }

    fn statement(&mut self) -> Expr {
        while MODIFIERS.iter().any(|it| self.at(it)) && self.word_follows() {
            self.bump();
        }
        match self.word() {
            Some("import" | "package") => {
                self.bump();
                self.skip_line();
                Expr::Unknown
            }
            Some("class" | "interface" | "enum") if self.word_follows() => {
                while self.group('{').is_none() && self.bump().is_some() && self.on_line() {}
                self.group('{');
                Expr::Unknown
            }
            Some("object") if self.word_follows() => self.object(),
            Some("fun") if self.dialect == Dialect::Kotlin => self.kotlin_function(),
            Some("val" | "var") if self.word_follows() => self.kotlin_variable(),
            Some("for") => self.for_loop(),
            _ => self.groovy_declaration().unwrap_or_else(|| self.command()),
        }
    }

    /// An expression that starts with a keyword, if one is next.
    pub(super) fn control(&mut self) -> Option<Expr> {
        match self.word()? {
            "if" => {
                self.bump();
                let condition = Box::new(self.group('(')?.expression());
                let then = self.branch();
                let otherwise = if self.eat("else") { self.branch() } else { Vec::new() };
                Some(Expr::If { condition, then, otherwise })
            }
            "while" | "switch" | "when" | "try" | "catch" | "finally" => {
                self.bump();
                self.group('(');
                Some(Expr::Perhaps(self.branch()))
            }
            "return" | "break" | "continue" => {
                self.bump();
                if self.eat("@") {
                    self.bump();
                }
                let value = if self.on_line() { self.expression() } else { Expr::Unknown };
                Some(Expr::Leave(Box::new(value)))
            }
            _ => None,
        }
    }

    /// A block in braces, or one statement.
    fn branch(&mut self) -> Block {
        if let Some(inner) = self.group('{') {
            return inner.block();
        }
        let line = self.line();
        let expr = self.deeper(Self::statement);
        self.eat(";");
        vec![Statement { line, expr }]
    }

    // for (name in list) body, for (String name : list) body
    fn for_loop(&mut self) -> Expr {
        self.bump();
        let Some(mut header) = self.group('(') else { return Expr::Unknown };
        let mut name = None;
        while !header.rest.is_empty() && !header.eat("in") && !header.eat(":") {
            name = header.word();
            header.bump();
        }
        let parameters = Vec::from_iter(name.map(String::from));
        let body = Body { parameters, block: self.branch(), is_extension: false };
        Expr::For(Box::new(header.expression()), Rc::new(body))
    }

    // object Versions { const val junit = "5" }
    fn object(&mut self) -> Expr {
        self.bump();
        let name = self.take_word().unwrap_or_default();
        let members = self.group('{').map(Self::block).unwrap_or_default();
        Expr::Declare(name.into(), Box::new(Expr::Object(members)))
    }

    // val name: Type = value, val name by delegate
    fn kotlin_variable(&mut self) -> Expr {
        self.bump();
        let mut name = self.take_word().unwrap_or_default();
        while self.eat(".") {
            name = self.take_word().unwrap_or_default();
        }
        if self.eat(":") {
            self.skip_type();
        }
        if self.eat("by") {
            return Expr::Delegate(name.into(), Box::new(self.expression()));
        }
        let value = if self.eat("=") { self.expression() } else { Expr::Unknown };
        Expr::Declare(name.into(), Box::new(value))
    }

    // fun <T> Receiver.name(parameter: Type): Type { .. }
    fn kotlin_function(&mut self) -> Expr {
        let (mut name, mut is_extension) = ("", false);
        let parameters = loop {
            if let Some(list) = self.group('(') {
                break list.parameters();
            }
            is_extension |= self.at(".");
            name = self.word().unwrap_or(name);
            if self.bump().is_none() {
                return Expr::Unknown;
            }
        };
        if self.eat(":") {
            self.skip_type();
        }
        let block = if self.eat("=") || self.at_group('{') { self.branch() } else { Vec::new() };
        function(name, Body { parameters, block, is_extension })
    }

    // def name = value, List<String> name = value, void name(parameter) { .. }
    fn groovy_declaration(&mut self) -> Option<Expr> {
        let first = self.word().filter(|_| self.dialect == Dialect::Groovy)?;
        let mut ahead = *self;
        let is_untyped = ahead.eat("final") | ahead.eat("def");
        let is_type = |it: &str| {
            it.starts_with(char::is_uppercase) || matches!(it, "void" | "boolean" | "int" | "long")
        };
        let mut typed = ahead;
        typed.skip_type();
        if typed.word().is_some() && typed.on_line() && (is_untyped || is_type(first)) {
            ahead = typed;
        } else if !is_untyped {
            return None;
        }
        let name = ahead.take_word()?;
        *self = ahead;
        if let Some(list) = self.group('(') {
            let block = self.group('{').map(Self::block).unwrap_or_default();
            let body = Body { parameters: list.parameters(), block, is_extension: false };
            return Some(function(name, body));
        }
        let value = if self.eat("=") { self.deeper(Self::command) } else { Expr::Unknown };
        Some(Expr::Declare(name.into(), Box::new(value)))
    }

    /// The names in a list of parameters.
    pub(super) fn parameters(self) -> Vec<String> {
        let name = |tokens: &'a [Token<'a>]| {
            let before_type =
                tokens.iter().take_while(|it| !matches!(it.kind, Kind::Symbol(":" | "=")));
            match before_type.last()?.kind {
                Kind::Word(name) => Some(name.to_owned()),
                _ => None,
            }
        };
        self.rest.split(|it| matches!(it.kind, Kind::Symbol(","))).filter_map(name).collect()
    }
}

fn function(name: &str, body: Body) -> Expr {
    Expr::Declare(name.into(), Box::new(Expr::Closure(Rc::new(body))))
}
