//! `__has_include` and its like: which of these operators a compiler has, and what they answer.
//!
//! A compiler does not list them among its macros. So it is given a *probe*: a text that tries each
//! operator with the operands that headers are known to use.

mod operands;

use std::{fmt::Write, sync::LazyLock};

use rustc_hash::FxHashMap;

use crate::{built_ins, dialect::Dialect, generated::Kind};

/// The probe defines a macro of this name and a number for each question that gets a yes.
const MARKER: &str = "__scopewell_yes_";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Operator {
    Include,
    IncludeNext,
    Embed,
    Attribute,
    CAttribute,
    CppAttribute,
    DeclspecAttribute,
    Builtin,
    ConstexprBuiltin,
    Feature,
    Extension,
    Warning,
    Identifier,
    BuildingModule,
    Architecture,
    Vendor,
    System,
    Environment,
    VariantSystem,
    VariantEnvironment,
}

const OPERATORS: [(&str, Operator); 20] = [
    ("__has_include", Operator::Include),
    ("__has_include_next", Operator::IncludeNext),
    ("__has_embed", Operator::Embed),
    ("__has_attribute", Operator::Attribute),
    ("__has_c_attribute", Operator::CAttribute),
    ("__has_cpp_attribute", Operator::CppAttribute),
    ("__has_declspec_attribute", Operator::DeclspecAttribute),
    ("__has_builtin", Operator::Builtin),
    ("__has_constexpr_builtin", Operator::ConstexprBuiltin),
    ("__has_feature", Operator::Feature),
    ("__has_extension", Operator::Extension),
    ("__has_warning", Operator::Warning),
    ("__is_identifier", Operator::Identifier),
    ("__building_module", Operator::BuildingModule),
    ("__is_target_arch", Operator::Architecture),
    ("__is_target_vendor", Operator::Vendor),
    ("__is_target_os", Operator::System),
    ("__is_target_environment", Operator::Environment),
    ("__is_target_variant_os", Operator::VariantSystem),
    ("__is_target_variant_environment", Operator::VariantEnvironment),
];

impl Operator {
    /// Whether its operand is the name of a file.
    pub(super) fn seeks_file(self) -> bool {
        matches!(self, Self::Include | Self::IncludeNext | Self::Embed)
    }

    /// The others take their operand as it is written, so `__is_target_os(linux)` works although
    /// `linux` is a macro.
    pub(super) fn expands_operand(self) -> bool {
        self.takes_attribute() || self == Self::Builtin
    }

    fn takes_attribute(self) -> bool {
        use Operator::*;
        matches!(self, Attribute | CAttribute | CppAttribute | DeclspecAttribute)
    }

    fn is_in_gcc(self) -> bool {
        use Operator::*;
        matches!(self, Include | IncludeNext | Attribute | CAttribute | CppAttribute | Builtin)
    }

    /// Clang's own headers use these without asking whether they are defined.
    fn is_in_every_clang(self) -> bool {
        use Operator::*;
        matches!(self, Feature | Extension | Warning | Identifier | BuildingModule)
    }
}

/// The questions of the probe, which are numbered in this order.
static QUESTIONS: LazyLock<Vec<Questions>> = LazyLock::new(|| {
    let mut next = 0;
    let number = |&(name, operator): &(&'static str, Operator)| {
        let (first, operands) = (next, operands::asked(operator));
        next += 1 + operands.len();
        Questions { name, operator, first, operands }
    };
    OPERATORS.iter().map(number).collect()
});

/// What the probe asks about one operator.
struct Questions {
    name: &'static str,
    operator: Operator,
    /// The number of the question whether it is defined. Those about its operands follow.
    first: usize,
    operands: Vec<String>,
}

/// What one compiler says. Without a compiler, the operators and their answers are gcc's.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Features {
    /// Each operator that the compiler owned up to, with its answers.
    answers: FxHashMap<Operator, FxHashMap<&'static str, bool>>,
    is_clang: bool,
}

impl Features {
    pub(crate) fn probe() -> String {
        let mut text = String::new();
        for Questions { name, first, operands, .. } in QUESTIONS.iter() {
            _ = writeln!(text, "#ifdef {name}\n#define {MARKER}{first}");
            for (operand, number) in operands.iter().zip(first + 1..) {
                _ = writeln!(text, "#if {name}({operand})\n#define {MARKER}{number}\n#endif");
            }
            text.push_str("#endif\n");
        }
        text
    }

    /// Splits the `#define` lines that a compiler prints for the [probe](Self::probe) into its answers
    /// and its own macros.
    pub(crate) fn read(output: &str) -> (Self, String) {
        let (mut affirmed, mut macros) = (Vec::new(), String::new());
        for line in output.lines() {
            let number = line.strip_prefix("#define ").and_then(|it| it.strip_prefix(MARKER));
            match number.and_then(|it| it.trim().parse::<usize>().ok()) {
                Some(number) => affirmed.push(number),
                None => macros.extend([line, "\n"]),
            }
        }
        affirmed.sort_unstable();
        let is_affirmed = |number| affirmed.binary_search(&number).is_ok();
        let mut answers = FxHashMap::default();
        for questions in QUESTIONS.iter().filter(|it| is_affirmed(it.first)) {
            let numbered = questions.operands.iter().zip(questions.first + 1..);
            let own = numbered.map(|(operand, number)| (operand.as_str(), is_affirmed(number)));
            answers.insert(questions.operator, own.collect());
        }
        (Self { answers, is_clang: macros.contains("#define __clang__ ") }, macros)
    }

    /// The operators that are defined, each with its name.
    pub(super) fn operators(&self) -> impl Iterator<Item = (&'static str, Operator)> {
        OPERATORS.into_iter().filter(|(_, operator)| {
            self.answers.contains_key(operator)
                || (self.answers.is_empty() && operator.is_in_gcc())
                || (self.is_clang && operator.is_in_every_clang())
        })
    }

    /// The value of an operator that seeks no file. An operand that is not known gets a no, as it
    /// would from an older compiler.
    pub(super) fn answer(&self, operator: Operator, operand: &str, dialect: Dialect) -> i64 {
        match operator {
            Operator::Identifier => is_identifier(operand, dialect).into(),
            Operator::Feature | Operator::Extension => {
                self.holds(operator, without_underscores(operand)).into()
            }
            Operator::Builtin if operand.starts_with("__is_target_") => {
                self.operators().any(|(name, _)| name == operand).into()
            }
            _ if operator.takes_attribute() => self.attribute(operator, operand),
            _ => self.holds(operator, operand).into(),
        }
    }

    fn attribute(&self, operator: Operator, operand: &str) -> i64 {
        let (vendor, name) = operand.split_once("::").unwrap_or(("", operand));
        let name = without_underscores(name.trim());
        match without_underscores(vendor.trim()) {
            "" if !self.holds(operator, name) => 0,
            // Only gcc gives dates through the other operators, and none for its own `noreturn`.
            "" if operator != Operator::CAttribute && (self.is_clang || name == "noreturn") => 1,
            "" => operands::date_of_standard_attribute(name).unwrap_or(1),
            "clang" | "_Clang" if !self.is_clang => 0,
            "gnu" | "clang" | "_Clang" => self.holds(Operator::Attribute, name).into(),
            _ => 0,
        }
    }

    fn holds(&self, operator: Operator, operand: &str) -> bool {
        let answer = self.answers.get(&operator).and_then(|it| it.get(operand));
        answer.copied().unwrap_or_else(|| operands::is_assumed(operator, operand))
    }
}

/// `__packed__` is another way to write `packed`.
fn without_underscores(name: &str) -> &str {
    name.strip_prefix("__").and_then(|it| it.strip_suffix("__")).unwrap_or(name)
}

fn is_identifier(word: &str, dialect: Dialect) -> bool {
    crate::lexer::single_token(word) == Some(Kind::Name)
        && dialect.kind_of(word) == Kind::Name
        && !built_ins::is_type(word)
}
