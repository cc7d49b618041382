//! The built-in functions that take arguments of many types.

use scopewell_frontend::hir::NodeId;

use super::{
    Typer,
    numbers::Rank,
    ty::{Kind, Prototype, Ty},
};

impl Typer<'_> {
    /// The type of a call of the built-in `name`, where the result in its declaration does not tell.
    pub(super) fn generic_built_in(
        &self,
        name: &str,
        callee: NodeId,
        arguments: &[NodeId],
    ) -> Option<Ty> {
        let types: Vec<_> = arguments.iter().map(|&it| self.value(it)).collect();
        let Some(name) = name.strip_prefix("__builtin_") else {
            return self.atomic(name, callee, arguments, &types);
        };
        let has_arity = |wanted| self.has_arity(callee, arguments, wanted, false);
        let require = |index: usize, wanted: &str, holds: &dyn Fn(&Ty) -> bool| {
            if !types[index].is_unknown() && !holds(&types[index]) {
                self.mismatch(
                    arguments[index],
                    format!("expected {wanted}, found {}", types[index].quoted()),
                );
            }
        };
        match name {
            "add_overflow" | "sub_overflow" | "mul_overflow" => {
                if has_arity(3) {
                    (0..2).for_each(|it| require(it, "a whole number", &Ty::is_integer));
                    require(2, "a pointer to a whole number that can be assigned", &|it| {
                        it.pointee().is_some_and(|it| it.is_integer() && !it.is_const())
                    });
                }
                return Some(self.standard(Rank::Bool));
            }
            "add_overflow_p" | "sub_overflow_p" | "mul_overflow_p" => {
                return Some(self.standard(Rank::Bool));
            }
            "isnan" | "isinf" | "isinf_sign" | "isfinite" | "isnormal" | "signbit"
                if has_arity(1) =>
            {
                require(0, "a floating-point number", &Ty::is_floating);
            }
            "fpclassify" if has_arity(6) => require(5, "a floating-point number", &Ty::is_floating),
            "isgreater" | "isgreaterequal" | "isless" | "islessequal" | "islessgreater"
            | "isunordered"
                if has_arity(2) =>
            {
                let has_floating = types.iter().any(|it| it.is_floating() || it.is_unknown());
                (0..2).for_each(|it| {
                    require(it, "a floating-point number", &|it| it.is_real() && has_floating)
                });
            }
            "constant_p" => _ = has_arity(1),
            "va_start"
                if self
                    .own_function()
                    .as_function()
                    .is_some_and(|it| it.prototype == Prototype::Fixed) =>
            {
                self.mismatch(callee, "`va_start` needs a function whose parameters end in `...`");
            }
            "complex" if has_arity(2) => {
                (0..2).for_each(|it| require(it, "a floating-point number", &Ty::is_floating));
                return types[0]
                    .is_floating()
                    .then(|| Kind::Complex(types[0].clone().into()).into());
            }
            "shuffle" | "speculation_safe_value" | "assoc_barrier" => {
                return types.first().cloned();
            }
            "assume_aligned" => {
                has_arity(arguments.len().clamp(2, 3));
                return Some(Ty::void().pointer());
            }
            "prefetch" => _ = self.has_arity(callee, arguments, 1, true),
            _ => {}
        }
        None
    }

    /// The families `__atomic_`, `__c11_atomic_` and `__sync_`, whose first argument points to the object.
    fn atomic(&self, name: &str, callee: NodeId, arguments: &[NodeId], types: &[Ty]) -> Option<Ty> {
        if let Some(wanted) = name.strip_prefix("__atomic_").and_then(atomic_arity) {
            self.has_arity(callee, arguments, wanted, false);
        }
        let has = |words: &[&str]| words.iter().any(|it| name.contains(it));
        if has(&["__atomic_store_n", "__atomic_exchange_n"])
            && let Some((object, &value)) =
                types.first().and_then(Ty::pointee).zip(arguments.get(1))
        {
            self.convert(value, object);
        }
        if has(&["lock_free", "compare_exchange", "bool_compare", "__atomic_test_and_set"]) {
            return Some(self.standard(Rank::Bool));
        } else if has(&["store", "fence", "clear", "release", "synchronize", "init"])
            || ["__atomic_load", "__atomic_exchange"].contains(&name)
        {
            return Some(Ty::void());
        } else if name.ends_with(|it: char| it.is_ascii_digit()) {
            return None;
        }
        match types.first()? {
            first if let Some(object) = first.pointee() => {
                Some(object.unqualified()).filter(|it| !it.is_void())
            }
            first if first.is_unknown() => None,
            first => {
                Some(self.mismatch(
                    arguments[0],
                    format!("expected a pointer, found {}", first.quoted()),
                ))
            }
        }
    }
}

/// How many arguments the function takes whose name is `__atomic_` and then `operation`.
fn atomic_arity(operation: &str) -> Option<usize> {
    Some(match operation {
        "thread_fence" | "signal_fence" => 1,
        "load_n" | "test_and_set" | "clear" | "always_lock_free" | "is_lock_free" => 2,
        "load" | "store" | "store_n" | "exchange_n" => 3,
        "exchange" => 4,
        "compare_exchange" | "compare_exchange_n" => 6,
        _ if operation.contains("fetch") => 3,
        _ => return None,
    })
}
