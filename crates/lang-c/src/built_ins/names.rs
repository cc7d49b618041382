//! Tells a compiler's built-in function from a misspelling of one.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

/// What follows `__builtin_` in gcc and clang, but for the families and the suffixes below.
static NAMES: LazyLock<FxHashSet<&str>> = LazyLock::new(|| stems().collect());

/// Most are a processor's. They have thousands of members, and each version of a compiler adds some.
const FAMILIES: &str = "ia32 sve sme arm aarch64 neon mve rvv riscv HEXAGON msa mips altivec vsx mma ppc \
    s390 amdgcn r600 ptx wasm loongarch lsx lasx ve vis bpf avr alpha GOMP GOACC omp \
    acc coro elementwise reduce stdc circ brev crypto vec";

/// These pick a function's variant for one type, or for one size in bytes.
const SUFFIXES: &str = "f l q f16 f32 f64 f128 f32x f64x f128x d32 d64 d128 _1 _2 _4 _8 _16";

/// What follows `__atomic_`, `__sync_` and `__c11_atomic_` is made of these words.
const ATOMIC_WORDS: &str = "add always and bool clear compare exchange fence fetch free init is load lock max min n \
    nand or release set signal store strong sub swap synchronize test thread val weak xor 1 2 4 8 16";

pub(super) fn stems() -> impl Iterator<Item = &'static str> {
    include_str!("names.txt").split_whitespace()
}

pub(super) fn is_function(name: &str) -> bool {
    let has = |list: &str, word| list.split(' ').any(|it| it == word);
    if let Some(rest) = name.strip_prefix("__builtin_") {
        let mut stems = SUFFIXES.split(' ').filter_map(|it| rest.strip_suffix(it)).chain([rest]);
        return stems.any(|it| NAMES.contains(it))
            || rest.split_once('_').is_some_and(|(first, _)| has(FAMILIES, first));
    }
    let atomic =
        ["__atomic_", "__sync_", "__c11_atomic_"].iter().find_map(|it| name.strip_prefix(it));
    atomic.is_some_and(|rest| rest.split('_').all(|word| has(ATOMIC_WORDS, word)))
}
