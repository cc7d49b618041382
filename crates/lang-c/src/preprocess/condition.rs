//! Evaluates the condition of an `#if`.

use scopewell_frontend::{
    hir::{BinaryOp, Code, UnaryOp},
    syntax::{NESTING_LIMIT, SyntaxKind, with_stack},
};

use super::{
    Expander, Token, character_value, dynamic::Dynamic, expand::Spelling, features::Operator,
    includes::HeaderName, integer_value,
};
use crate::{
    constants::integers::{Width, arithmetic_prefix, gives_truth},
    generated::Kind,
    lexer::{character_fault, number_fault},
    parser::BINARY_LEVELS,
};

type Outcome = Result<Value, &'static str>;

/// In a condition, every number is as wide as `intmax_t` (6.10.1).
#[derive(Clone, Copy)]
struct Value {
    bits: u64,
    is_unsigned: bool,
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::signed(truth.into())
    }
}

impl Value {
    fn signed(value: i64) -> Self {
        Self { bits: value as u64, is_unsigned: false }
    }

    fn width(self) -> Width {
        Width { bits: u64::BITS, is_signed: !self.is_unsigned }
    }

    fn number(self) -> i128 {
        if self.is_unsigned { self.bits.into() } else { (self.bits as i64).into() }
    }
}

pub(super) struct Condition<'a, 'e> {
    pub(super) expander: &'a mut Expander<'e>,
    /// Whether a header can be found, by `#include_next` if the flag is set.
    pub(super) has_header: &'a dyn Fn(&HeaderName, bool) -> bool,
    pub(super) knows_true: bool,
}

struct Evaluator<'a, 'e> {
    condition: Condition<'a, 'e>,
    current: Option<Token>,
    depth: usize,
    /// False inside an operand whose value does not matter, where dividing by zero is no error.
    is_evaluated: bool,
}

impl Condition<'_, '_> {
    pub(super) fn holds(self) -> Result<bool, &'static str> {
        let current = self.expander.next_expanded();
        let mut evaluator = Evaluator { condition: self, current, depth: 0, is_evaluated: true };
        let value = evaluator.sequence()?;
        evaluator
            .current
            .map_or(Ok(value.bits != 0), |_| Err("expected an operator in this condition"))
    }
}

impl Evaluator<'_, '_> {
    fn kind(&self) -> Kind {
        self.current.map_or(Kind::Eof, |token| token.word.kind)
    }

    fn advance(&mut self) {
        self.current = self.condition.expander.next_expanded();
    }

    fn eat(&mut self, kind: Kind) -> bool {
        (self.kind() == kind).then(|| self.advance()).is_some()
    }

    fn nested(&mut self, is_evaluated: bool, part: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        if self.depth == 4 * NESTING_LIMIT {
            let message = "this condition is nested too deeply";
            self.condition.expander.fault(Code::LIMIT, 0, message.into());
            return Err(message);
        }
        let outside = (self.depth, self.is_evaluated);
        (self.depth, self.is_evaluated) = (self.depth + 1, self.is_evaluated && is_evaluated);
        let outcome = with_stack(|| part(self));
        (self.depth, self.is_evaluated) = outside;
        outcome
    }

    fn sequence(&mut self) -> Outcome {
        let mut value = self.choice()?;
        while self.eat(Kind::Comma) {
            value = self.choice()?;
        }
        Ok(value)
    }

    fn choice(&mut self) -> Outcome {
        let test = self.binary(0)?;
        if !self.eat(Kind::Question) {
            return Ok(test);
        }
        let yes = self.nested(test.bits != 0, Self::sequence)?;
        if !self.eat(Kind::Colon) {
            return Err("expected `:` in this condition");
        }
        let no = self.nested(test.bits == 0, Self::choice)?;
        let bits = if test.bits != 0 { yes.bits } else { no.bits };
        Ok(Value { bits, is_unsigned: yes.is_unsigned || no.is_unsigned })
    }

    fn binary(&mut self, loosest: usize) -> Outcome {
        let mut left = self.operand()?;
        while let Some(level) =
            (loosest..BINARY_LEVELS.len()).find(|&it| BINARY_LEVELS[it].contains(&self.kind()))
            && let Some(operator) =
                BinaryOp::spelled_or_bitwise(self.kind().describe().trim_matches('`'))
        {
            self.advance();
            let is_decided = operator == if left.bits == 0 { BinaryOp::And } else { BinaryOp::Or };
            let right = self.nested(!is_decided, |it| it.binary(level + 1))?;
            let ignored = (!self.is_evaluated).then_some(left);
            left =
                apply(operator, left, right).or(ignored).ok_or("this condition divides by zero")?;
        }
        Ok(left)
    }

    fn operand(&mut self) -> Outcome {
        let token = self.current.ok_or("expected a value at the end of this condition")?;
        let text = token.word.as_str();
        let value = match token.word.kind {
            Kind::Number if let Some(fault) = number_fault(text) => return Err(fault),
            // The outcome is kept for units of any dialect, so this goes by the one that allows most.
            Kind::Character if let Some(fault) = character_fault(text, true) => return Err(fault),
            Kind::Number => {
                let (bits, suffix) =
                    integer_value(text).ok_or("a condition takes only whole numbers")?;
                Value { bits, is_unsigned: suffix.contains('u') || bits > i64::MAX as u64 }
            }
            Kind::Character => Value {
                is_unsigned: text.starts_with(['u', 'U']),
                ..Value::signed(character_value(text))
            },
            Kind::Name => self.name(token)?,
            Kind::LParen => {
                self.advance();
                let inside = self.nested(true, Self::sequence)?;
                (self.kind() == Kind::RParen)
                    .then_some(inside)
                    .ok_or("expected `)` in this condition")?
            }
            kind if let Some(op) = arithmetic_prefix(kind) => return self.prefixed(op),
            _ => return Err("expected a value in this condition"),
        };
        self.advance();
        Ok(value)
    }

    fn prefixed(&mut self, op: UnaryOp) -> Outcome {
        self.advance();
        let operand = self.nested(true, Self::operand)?;
        let result = operand.width().unary(op, operand.number());
        let bits = result.ok_or("expected a value in this condition")?.value as u64;
        Ok(Value { bits, is_unsigned: operand.is_unsigned && op != UnaryOp::Not })
    }

    fn name(&mut self, name: Token) -> Outcome {
        let (expander, text) = (&mut *self.condition.expander, name.word.as_str());
        if text == "defined" {
            return is_defined(expander).map(Value::from).ok_or("`defined` needs a macro's name");
        }
        let dynamic =
            expander.definition_of(name).and_then(|it| expander.macros[it].content.dynamic);
        let Some(Dynamic::Test(operator)) = dynamic else {
            return Ok((text == "true" && self.condition.knows_true).into());
        };
        let opens = expander.next_expanded().is_some_and(|it| it.word.kind == Kind::LParen);
        let operand = opens.then(|| expander.rest_in_parentheses(1, name)).flatten();
        let operand =
            operand.ok_or("expected an operand in parentheses in this condition")?.concat();
        let words = |tokens: &[Token]| tokens.iter().map(|it| it.word).collect::<Vec<_>>();
        let expanded = words(&expander.expand_argument(&operand));
        let header = HeaderName::parse(&words(&operand)).or_else(|| HeaderName::parse(&expanded));
        let header = header.ok_or("expected \"FILE\" or <FILE> in this condition")?;
        Ok((self.condition.has_header)(&header, operator == Operator::IncludeNext).into())
    }
}

fn is_defined(expander: &mut Expander<'_>) -> Option<bool> {
    let mut name = expander.next_unexpanded()?;
    if name.word.kind == Kind::LParen {
        name = expander.next_unexpanded()?;
        expander.next_unexpanded().filter(|it| it.word.kind == Kind::RParen)?;
    }
    let definition = expander.definition_of(name);
    let used = definition.filter(|_| name.spelling == Spelling::Written);
    expander.report.uses.extend(used.map(|id| (name.at, id)));
    name.word.name().map(|_| definition.is_some())
}

/// `None` for a division by zero.
fn apply(op: BinaryOp, left: Value, right: Value) -> Option<Value> {
    let is_unsigned = left.is_unsigned || (right.is_unsigned && !op.is_shift());
    let second =
        Value { is_unsigned: if op.is_shift() { right.is_unsigned } else { is_unsigned }, ..right };
    let first = Value { is_unsigned, ..left };
    let result = first.width().binary(op, first.number(), second.number())?;
    Some(Value { bits: result.value as u64, is_unsigned: is_unsigned && !gives_truth(op) })
}
