//! What `__has_attribute` and its like answer. The answers are gcc's.

use crate::built_ins::is_known_function;

const ATTRIBUTES: &str = "access alias aligned alloc_align alloc_size always_inline artificial \
    assume_aligned cf_check cleanup cold common const constructor copy deprecated designated_init \
    destructor error externally_visible fallthrough flatten force_align_arg_pointer format \
    format_arg gcc_struct gnu_inline hot ifunc leaf malloc may_alias mode ms_abi ms_struct naked \
    no_icf no_instrument_function no_profile_instrument_function no_reorder no_sanitize \
    no_sanitize_address no_sanitize_coverage no_sanitize_thread no_sanitize_undefined \
    no_split_stack no_stack_limit no_stack_protector noclone nocommon noinit noinline noipa \
    nonnull nonstring noplt noreturn nothrow optimize packed patchable_function_entry pure regparm \
    retain returns_nonnull returns_twice scalar_storage_order section sentinel simd stack_protect \
    symver sysv_abi target target_clones tls_model transparent_union unavailable unused used \
    vector_size visibility warn_if_not_aligned warn_unused_result warning weak weakref \
    zero_call_used_regs";

pub(super) fn test(operator: &str, operand: &str) -> i64 {
    if operator == "__has_builtin" {
        return is_known_function(operand).into();
    }
    let (vendor, name) = operand.split_once("::").unwrap_or(("", operand));
    let (vendor, name) = (vendor.trim_matches(['_', ' ']), name.trim_matches(['_', ' ']));
    match (vendor, name) {
        ("", "deprecated" | "fallthrough" | "maybe_unused") => 201_904,
        ("", "nodiscard") => 202_003,
        ("", _) if operator == "__has_c_attribute" => 0,
        ("" | "gnu", _) => ATTRIBUTES.split(' ').any(|known| known == name).into(),
        _ => 0,
    }
}
