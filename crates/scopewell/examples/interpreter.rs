//! Runs a Micro program. It has no scope stack and never compares two names: a variable's place is
//! its symbol's id, in the globals or in the current call's frame.
//!
//!     cargo run --example interpreter test_data/micro/tally.micro

use std::{collections::HashMap, error::Error, fmt, fs, io};

use scopewell::{
    BinaryOp, Database, Literal, LoopTest, Modifiers, Node, NodeKind, PrimitiveClass, Severity,
    Storage, Symbol, SymbolId, Type,
};

const DEEPEST_CALL: usize = 100;

#[derive(Clone, Debug)]
enum Value {
    Whole(i64),
    Real(f64),
    Truth(bool),
    Text(String),
    Nothing,
}

/// Why a node does not run to its end.
enum Jump {
    Break,
    Continue,
    Return(Value),
    Fault(String),
}

type Outcome = Result<Value, Jump>;
type Memory = HashMap<SymbolId, Value>;

struct Machine<'a> {
    globals: Memory,
    frames: Vec<Memory>,
    input: &'a mut dyn Iterator<Item = String>,
    output: &'a mut dyn io::Write,
}

impl Machine<'_> {
    /// `previous` is the value of the link before, inside a chain such as `a + b + c`.
    fn run(&mut self, node: Node<'_>, previous: &Value) -> Outcome {
        let value = match node.kind() {
            NodeKind::Literal(literal) => Value::of(literal),
            NodeKind::Name(_) => self.place(variable(node)?).clone(),
            NodeKind::Previous(_) => previous.clone(),
            NodeKind::Chain(links) => links
                .into_iter()
                .try_fold(Value::Nothing, |so_far, link| self.run(link, &so_far))?,
            NodeKind::Binary { op, left, right, .. } => {
                let (left, right) = (self.run(left, previous)?, self.run(right, previous)?);
                apply(op, &left, &right).ok_or_else(|| fault(node, "this has no value"))?
            }
            NodeKind::Call { callee, arguments, .. } => {
                let arguments =
                    arguments.into_iter().map(|it| self.value(it)).collect::<Result<_, _>>()?;
                self.call(variable(callee)?, arguments, node)?
            }
            _ => self.execute(node).map(|()| Value::Nothing)?,
        };
        // The checker has already worked out where a number changes its type.
        Ok(node.conversion().map_or(value.clone(), |ty| value.converted(ty)))
    }

    fn value(&mut self, node: Node<'_>) -> Outcome {
        self.run(node, &Value::Nothing)
    }

    fn holds(&mut self, condition: Option<Node<'_>>) -> Result<bool, Jump> {
        condition.map_or(Ok(true), |it| Ok(matches!(self.value(it)?, Value::Truth(true))))
    }

    fn execute(&mut self, node: Node<'_>) -> Result<(), Jump> {
        match node.kind() {
            NodeKind::Block { statements, .. } => self.run_all(statements)?,
            NodeKind::Declare { symbol, initializer, .. } => {
                *self.place(symbol) =
                    initializer.map_or(Ok(Value::zero(symbol)), |it| self.value(it))?;
            }
            NodeKind::Assign { target, value, .. } => {
                *self.place(variable(target)?) = self.value(value)?
            }
            NodeKind::If { arms, otherwise, .. } => {
                for arm in arms {
                    if self.holds(Some(arm.condition))? {
                        return self.execute(arm.body);
                    }
                }
                self.run_all(otherwise)?;
            }
            NodeKind::Loop { test, start, condition, step, body, .. } => {
                self.run_all(start)?;
                let mut goes_on = test != LoopTest::While || self.holds(condition)?;
                while goes_on {
                    match self.execute(body) {
                        Err(Jump::Break) => break,
                        Ok(()) | Err(Jump::Continue) => self.run_all(step)?,
                        other => return other,
                    }
                    goes_on = self.holds(condition)? != (test == LoopTest::Until);
                }
            }
            NodeKind::Read(targets) => targets.into_iter().try_for_each(|it| self.read(it))?,
            NodeKind::Write(values) => {
                for written in values {
                    let value = self.value(written)?;
                    write!(self.output, "{value}").map_err(|error| fault(written, error))?;
                }
            }
            NodeKind::Break { .. } => return Err(Jump::Break),
            NodeKind::Continue { .. } => return Err(Jump::Continue),
            NodeKind::Return(value) => {
                return Err(Jump::Return(value.map_or(Ok(Value::Nothing), |it| self.value(it))?));
            }
            _ => return Err(fault(node, "this cannot be run")),
        }
        Ok(())
    }

    fn run_all<'db>(&mut self, nodes: impl IntoIterator<Item = Node<'db>>) -> Result<(), Jump> {
        nodes.into_iter().try_for_each(|it| self.value(it).map(drop))
    }

    fn read(&mut self, target: Node<'_>) -> Result<(), Jump> {
        let (symbol, word) = (variable(target)?, self.input.next().unwrap_or_default());
        *self.place(symbol) = match Value::zero(symbol) {
            Value::Real(_) => Value::Real(word.parse().map_err(|error| fault(target, error))?),
            _ => Value::Whole(word.parse().map_err(|error| fault(target, error))?),
        };
        Ok(())
    }

    /// The function may be defined anywhere in the file: its symbol leads to its body.
    fn call(&mut self, function: Symbol<'_>, arguments: Vec<Value>, site: Node<'_>) -> Outcome {
        if self.frames.len() == DEEPEST_CALL {
            return Err(fault(site, "the calls are nested too deep"));
        }
        self.frames
            .push(function.parameters().into_iter().map(Symbol::id).zip(arguments).collect());
        let ended = self.run_all(function.body().into_iter().flat_map(|it| it.roots()));
        self.frames.pop();
        match ended {
            Err(Jump::Return(value)) => Ok(value),
            other => other.map(|()| Value::Nothing),
        }
    }

    fn place(&mut self, variable: Symbol<'_>) -> &mut Value {
        let frame = self.frames.last_mut().filter(|_| variable.storage() != Some(Storage::Global));
        frame
            .unwrap_or(&mut self.globals)
            .entry(variable.id())
            .or_insert_with(|| Value::zero(variable))
    }
}

fn variable(name: Node<'_>) -> Result<Symbol<'_>, Jump> {
    name.uses().find_map(|it| it.definition()).ok_or_else(|| fault(name, "this names nothing"))
}

fn fault(node: Node<'_>, message: impl fmt::Display) -> Jump {
    Jump::Fault(format!("{}: {message}", node.location()))
}

fn apply(op: BinaryOp, left: &Value, right: &Value) -> Option<Value> {
    use {BinaryOp::*, Value::*};
    let order = match (left, right) {
        (Whole(a), Whole(b)) => a.partial_cmp(b),
        (Real(a), Real(b)) => a.partial_cmp(b),
        _ => None,
    };
    Some(match (op, left, right) {
        (Add, Whole(a), &Whole(b)) => Whole(a.checked_add(b)?),
        (Subtract, Whole(a), &Whole(b)) => Whole(a.checked_sub(b)?),
        (Multiply, Whole(a), &Whole(b)) => Whole(a.checked_mul(b)?),
        (Divide, Whole(a), &Whole(b)) => Whole(a.checked_div(b)?),
        (Add, Real(a), Real(b)) => Real(a + b),
        (Subtract, Real(a), Real(b)) => Real(a - b),
        (Multiply, Real(a), Real(b)) => Real(a * b),
        (Divide, Real(a), Real(b)) => Real(a / b),
        (Equal, ..) => Truth(order?.is_eq()),
        (NotEqual, ..) => Truth(order?.is_ne()),
        (Less, ..) => Truth(order?.is_lt()),
        (LessOrEqual, ..) => Truth(order?.is_le()),
        (Greater, ..) => Truth(order?.is_gt()),
        (GreaterOrEqual, ..) => Truth(order?.is_ge()),
        _ => return None,
    })
}

impl Value {
    fn of(literal: &Literal) -> Self {
        match *literal {
            Literal::Integer(value) => value.try_into().map_or(Self::Nothing, Self::Whole),
            Literal::Real(value) => Self::Real(value),
            Literal::Boolean(value) => Self::Truth(value),
            Literal::String(ref text) => Self::Text(text.replace("\\n", "\n")),
            _ => Self::Nothing,
        }
    }

    fn zero(variable: Symbol<'_>) -> Self {
        variable.ty().map_or(Self::Nothing, |ty| Self::Whole(0).converted(ty))
    }

    fn converted(self, ty: &Type) -> Self {
        match self {
            Self::Whole(value) if ty.is(PrimitiveClass::Real) => Self::Real(value as f64),
            Self::Real(value) if ty.is(PrimitiveClass::Integer) => Self::Whole(value as i64),
            same => same,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(value) => value.fmt(f),
            Self::Real(value) => value.fmt(f),
            Self::Truth(value) => value.fmt(f),
            Self::Text(value) => value.fmt(f),
            Self::Nothing => Ok(()),
        }
    }
}

fn interpret(
    path: &str,
    text: &str,
    input: &mut dyn Iterator<Item = String>,
    output: &mut dyn io::Write,
) -> Result<(), Box<dyn Error>> {
    let mut db = Database::new();
    let id = db.add_file_as("micro", path, text)?;
    if let Some(error) = db.diagnostics(id).iter().find(|it| it.severity == Severity::Error) {
        return Err(format!("{}: {}", error.at, error.message).into());
    }
    let top = db.file(id).top_level();
    let main =
        top.symbols().find(|it| it.modifiers().contains(Modifiers::MAIN)).and_then(Symbol::body);
    let program = top.roots().chain(main.ok_or("the program has no `main`")?.roots());
    match (Machine { globals: Memory::new(), frames: vec![Memory::new()], input, output })
        .run_all(program)
    {
        Err(Jump::Fault(message)) => Err(message.into()),
        _ => Ok(()),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("give the path of a Micro program")?;
    let lines = io::stdin().lines().map_while(Result::ok);
    let mut words =
        lines.flat_map(|it| it.split_whitespace().map(str::to_owned).collect::<Vec<_>>());
    interpret(&path, &fs::read_to_string(&path)?, &mut words, &mut io::stdout())
}

#[test]
fn mutual_recursion_and_hiding_need_no_scope_stack() {
    let text = r#"PROGRAM p BEGIN STRING gap := " "; INT n;
        FUNCTION INT even(INT n) BEGIN IF (n = 0) RETURN 1; FI RETURN odd(n - 1); END
        FUNCTION INT odd(INT n) BEGIN IF (n = 0) RETURN 0; FI RETURN even(n - 1); END
        FUNCTION VOID main() BEGIN
          INT i;
          READ(n);
          FOR (i := 0; i < n; i := i + 1) FLOAT n; n := even(i) + i + 0.5; WRITE(n, gap); ROF
          WRITE(n);
          n := 1 / (n - 3);
        END END"#;
    let mut output = Vec::new();
    let ended = interpret("p", text, &mut ["3".to_owned()].into_iter(), &mut output);
    assert_eq!(String::from_utf8(output).unwrap(), "1.5 1.5 3.5 3");
    assert_eq!(ended.unwrap_err().to_string(), "p:9:16: this has no value");
}
