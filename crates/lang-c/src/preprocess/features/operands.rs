//! The operands that a compiler is asked about, and the answers for where it has given none.

use super::Operator;
use crate::built_ins;

const GCC_ATTRIBUTES: &str = "access alias aligned alloc_align alloc_size always_inline artificial \
    assume_aligned cf_check cleanup cold common const constructor copy deprecated designated_init \
    destructor error externally_visible fallthrough flatten force_align_arg_pointer format \
    format_arg gcc_struct gnu_inline hot ifunc leaf malloc may_alias maybe_unused mode ms_abi \
    ms_struct naked no_icf no_instrument_function no_profile_instrument_function no_reorder \
    no_sanitize no_sanitize_address no_sanitize_coverage no_sanitize_thread no_sanitize_undefined \
    no_split_stack no_stack_limit no_stack_protector noclone nocommon nodiscard noinit noinline \
    noipa nonnull nonstring noplt noreturn nothrow optimize packed patchable_function_entry pure \
    regparm retain returns_nonnull returns_twice scalar_storage_order section sentinel simd \
    stack_protect symver sysv_abi target target_clones tls_model transparent_union unavailable \
    unused used vector_size visibility warn_if_not_aligned warn_unused_result warning weak weakref \
    zero_call_used_regs";

/// Those of clang and of newer versions of gcc.
const OTHER_ATTRIBUTES: &str = "acquire_capability address_space align_value analyzer_noreturn \
    annotate argument_with_type_tag assume availability blocks btf_decl_tag btf_type_tag callback \
    capability cf_returns_not_retained cf_returns_retained convergent counted_by diagnose_if \
    disable_sanitizer_instrumentation disable_tail_calls enable_if enum_extensibility \
    ext_vector_type external_source_symbol fd_arg flag_enum guarded_by internal_linkage \
    lifetimebound minsize musttail no_builtin no_sanitize_memory no_thread_safety_analysis \
    nocf_check nodebug noderef noduplicate noescape nomerge not_tail_called \
    null_terminated_string_arg objc_bridge objc_bridge_mutable optnone overloadable \
    ownership_returns pass_dynamic_object_size pass_object_size preserve_access_index preserve_all \
    preserve_most preserve_none release_capability reproducible requires_capability sized_by \
    strict_flex_array swift_attr swift_name swift_private uninitialized unsequenced weak_import";

const STANDARD_ATTRIBUTES: [(&str, i64); 8] = [
    ("deprecated", 201_904),
    ("fallthrough", 201_904),
    ("maybe_unused", 201_904),
    ("nodiscard", 202_003),
    ("noreturn", 202_202),
    ("_Noreturn", 202_202),
    ("reproducible", 202_207),
    ("unsequenced", 202_207),
];

const DECLSPECS: &str = "align allocator deprecated dllexport dllimport naked noalias noinline \
    noreturn nothrow restrict selectany thread";

/// What clang has had for as long as it has had C11.
const USUAL_FEATURES: &str = "attribute_analyzer_noreturn attribute_availability \
    attribute_availability_with_message attribute_deprecated_with_message attribute_ext_vector_type \
    attribute_overloadable attribute_unavailable_with_message c_alignas c_alignof c_atomic \
    c_generic_selections c_static_assert c_thread_local enumerator_attributes nullability";

const OTHER_FEATURES: &str = "address_sanitizer arc_cf_code_audited assume_nonnull \
    attribute_availability_app_extension attribute_availability_in_templates \
    attribute_availability_swift attribute_availability_tvos attribute_availability_watchos \
    attribute_availability_with_replacement attribute_availability_with_strict \
    attribute_availability_with_version_underscores attribute_cf_consumed \
    attribute_cf_returns_not_retained attribute_cf_returns_on_parameters \
    attribute_cf_returns_retained attribute_deprecated_with_replacement \
    attribute_diagnose_if_objc blocks bounds_attributes bounds_safety c_attributes c_countof \
    c_fixed_enum c_thread_safety_attributes coverage_sanitizer cxx_binary_literals cxx_fixed_enum \
    dataflow_sanitizer define_target_os_macros gnu_asm gnu_asm_goto_with_outputs \
    hwaddress_sanitizer leak_sanitizer matrix_types memory_sanitizer modules \
    nullability_nullable_result nullability_on_arrays objc_bridge_id objc_bridge_id_on_typedefs \
    objc_fixed_enum overloadable_unmarked pragma_clang_attribute_namespaces ptrauth_calls \
    ptrauth_intrinsics ptrauth_qualifier ptrauth_returns safe_stack shadow_call_stack \
    statement_attributes_with_gnu_syntax thread_sanitizer tls undefined_behavior_sanitizer";

const USUAL_WARNINGS: &str = "all array-bounds cast-align cast-qual conversion deprecated \
    deprecated-declarations documentation extra float-equal format format-nonliteral \
    format-security implicit-fallthrough implicit-function-declaration incompatible-pointer-types \
    long-long missing-braces missing-field-initializers missing-prototypes padded pedantic shadow \
    sign-compare sign-conversion strict-prototypes switch switch-enum tautological-compare undef \
    uninitialized unknown-pragmas unknown-warning-option unreachable-code unused unused-function \
    unused-macros unused-parameter unused-result unused-value unused-variable variadic-macros vla";

const OTHER_WARNINGS: &str = "atomic-implicit-seq-cst c11-extensions c23-extensions \
    c2x-extensions c99-extensions cast-function-type cast-function-type-strict comma \
    declaration-after-statement deprecated-non-prototype disabled-macro-expansion double-promotion \
    extra-semi extra-semi-stmt format-truncation gnu-zero-variadic-macro-arguments \
    implicit-int-conversion misleading-indentation nullability-completeness nullability-extension \
    pass-failed reserved-id-macro reserved-identifier shorten-64-to-32 unguarded-availability \
    unguarded-availability-new unknown-attributes unsafe-buffer-usage unused-but-set-variable \
    used-but-marked-unused vector-conversion zero-as-null-pointer-constant";

const ARCHITECTURES: &str = "aarch64 amd64 arm arm64 arm64_32 arm64e armv7 armv7k armv7s i386 i686 \
    loongarch64 mips mips64 powerpc powerpc64 powerpc64le ppc ppc64 ppc64le riscv32 riscv64 s390x \
    sparc thumb wasm32 wasm64 x86_64 x86_64h";
const VENDORS: &str = "apple ibm pc unknown";
const SYSTEMS: &str = "aix bridgeos darwin driverkit emscripten freebsd fuchsia haiku ios linux \
    macos macosx netbsd openbsd solaris tvos visionos wasi watchos win32 windows xros";
const ENVIRONMENTS: &str = "android eabi gnu gnueabi gnueabihf macabi msvc musl simulator unknown";

pub(super) fn asked(operator: Operator) -> Vec<String> {
    use Operator::*;
    let words = |lists: &[&str]| -> Vec<String> {
        lists.iter().flat_map(|it| it.split(' ')).map(str::to_owned).collect()
    };
    match operator {
        Include | IncludeNext | Embed | Identifier | BuildingModule => Vec::new(),
        Attribute => words(&[GCC_ATTRIBUTES, OTHER_ATTRIBUTES]),
        CAttribute | CppAttribute => words(&STANDARD_ATTRIBUTES.map(|(name, _)| name)),
        DeclspecAttribute => words(&[DECLSPECS]),
        Builtin => built_ins::function_names().collect(),
        ConstexprBuiltin => built_ins::usual_function_names().collect(),
        Feature | Extension => words(&[USUAL_FEATURES, OTHER_FEATURES]),
        Warning => words(&[USUAL_WARNINGS, OTHER_WARNINGS]).iter().map(|it| flag(it)).collect(),
        Architecture => words(&[ARCHITECTURES]),
        Vendor => words(&[VENDORS]),
        System | VariantSystem => words(&[SYSTEMS]),
        Environment | VariantEnvironment => words(&[ENVIRONMENTS]),
    }
}

fn flag(warning: &str) -> String {
    format!("\"-W{warning}\"")
}

pub(super) fn is_assumed(operator: Operator, operand: &str) -> bool {
    let is_in = |list: &str| list.split(' ').any(|it| it == operand);
    match operator {
        Operator::Attribute | Operator::CppAttribute => is_in(GCC_ATTRIBUTES),
        Operator::CAttribute => is_in("deprecated fallthrough maybe_unused nodiscard"),
        Operator::Builtin => built_ins::is_known_function(operand),
        Operator::Feature | Operator::Extension => is_in(USUAL_FEATURES),
        Operator::Warning => USUAL_WARNINGS.split(' ').any(|it| flag(it) == operand),
        _ => false,
    }
}

pub(super) fn date_of_standard_attribute(name: &str) -> Option<i64> {
    STANDARD_ATTRIBUTES.iter().find(|(known, _)| *known == name).map(|&(_, date)| date)
}
