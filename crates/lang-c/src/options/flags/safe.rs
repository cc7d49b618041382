//! The only flags of a project's that the user's compiler is ever given. Each changes the predefined
//! macros or the target, and none names a file, a program or a plug-in.

/// What follows `-f` or `-fno-`.
const FEATURES: &str = "\
    freestanding hosted builtin signed-char unsigned-char short-wchar short-enums pic PIC pie PIE \
    openmp openmp-simd openacc fast-math finite-math-only math-errno unsafe-math-optimizations \
    associative-math reciprocal-math signed-zeros trapping-math rounding-math signaling-nans inline \
    gnu89-inline exceptions stack-protector stack-protector-all stack-protector-strong \
    stack-protector-explicit cf-protection leading-underscore ms-extensions declspec blocks";

/// What follows `-f` or `-fno-`, before a `=` and a value.
const FEATURES_WITH_VALUE: &str =
    "sanitize openmp openmp-version cf-protection excess-precision fp-model gnuc-version";

/// What follows `-m` or `-mno-`.
const MACHINES: &str = "\
    16 31 32 64 x32 thumb arm thumb-interwork big-endian little-endian big little soft-float \
    hard-float single-float double-float general-regs-only unaligned-access strict-align cmse 80387 \
    mmx 3dnow 3dnowa ssse3 aes vaes pclmul vpclmulqdq gfni sha sha512 sm3 sm4 popcnt lzcnt abm bmi \
    bmi2 tbm adx fma fma4 f16c xop movbe movdiri movdir64b crc crc32 cx16 sahf rdrnd rdseed rdpid \
    rtm hle fsgsbase fxsr prfchw clflushopt clwb clzero cldemote mwaitx pku sgx shstk waitpkg \
    serialize uintr long-double-64 long-double-80 long-double-128 altivec vsx crypto htm \
    power8-vector power9-vector vx zvector msa dsp dspr2 micromips lsx lasx simd128 relaxed-simd \
    atomics bulk-memory int8 unicode threads";

/// The same, for families with many members.
const MACHINE_FAMILIES: &str = "sse avx amx- xsave ips";

/// What follows `-m`, before a `=` and a value.
const MACHINES_WITH_VALUE: &str = "\
    arch cpu mcu fpu float-abi abi fpmath cmodel fp16-format branch-protection sve-vector-bits \
    macosx-version-min macos-version-min ios-version-min iphoneos-version-min \
    ios-simulator-version-min tvos-version-min watchos-version-min";

const OPTIMIZATIONS: &str = "-O -O0 -O1 -O2 -O3 -O4 -Os -Oz -Og -Ofast";

/// A flag that is safe to give to the compiler. A blank parts it from a value that is a word of its own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::options) struct MachineFlag(String);

impl MachineFlag {
    /// The flag `word`, if it is one of the safe ones.
    pub(super) fn named(word: &str) -> Option<Self> {
        let is_safe = match word.split_once('=') {
            Some(("--optimize", level)) => return Self::named(&format!("-O{level}")),
            None if word == "--optimize" => return Self::named("-O"),
            Some((name, value)) => {
                is_plain(value)
                    && (is_among(name, "-f", FEATURES_WITH_VALUE)
                        || is_among(name, "-m", MACHINES_WITH_VALUE))
            }
            None => {
                word == "-undef"
                    || is_optimization(word)
                    || is_among(word, "-f", FEATURES)
                    || is_among(word, "-m", MACHINES)
                    || is_of_family(word)
            }
        };
        is_safe.then(|| Self(word.to_owned()))
    }

    pub(super) fn target(triple: &str) -> Option<Self> {
        // For this one processor clang runs another program even to preprocess.
        let is_safe = is_plain(triple) && !triple.starts_with("shave");
        is_safe.then(|| Self(format!("--target={triple}")))
    }

    /// Apple's way to choose a processor.
    pub(super) fn architecture(name: &str) -> Option<Self> {
        is_plain(name).then(|| Self(format!("-arch {name}")))
    }

    /// Whether it asks for another machine than x86-64 Linux, which is assumed where there is no compiler.
    pub(in crate::options) fn names_a_machine(&self) -> bool {
        let is_usual = |triple: &str| triple.starts_with("x86_64") && triple.contains("linux");
        self.triple().is_some_and(|it| !is_usual(it))
            || ["-m16", "-m31", "-m32", "-mx32", "-mthumb", "-marm", "-mmcu", "-mabi", "-arch"]
                .iter()
                .any(|it| self.0.starts_with(it))
    }

    pub(in crate::options) fn names_a_processor(&self) -> bool {
        self.0.starts_with("-march=") || self.0.starts_with("-mcpu=")
    }

    /// The target that it names, if it is a `--target`.
    pub(in crate::options) fn triple(&self) -> Option<&str> {
        self.0.strip_prefix("--target=")
    }

    /// Whether an `earlier` flag means nothing once this one follows it.
    pub(super) fn overrides(&self, earlier: &Self) -> bool {
        self == earlier || (is_optimization(&self.0) && is_optimization(&earlier.0))
    }

    pub(in crate::options) fn words(&self) -> impl Iterator<Item = &str> {
        self.0.split(' ')
    }
}

fn is_optimization(word: &str) -> bool {
    word.starts_with("-O") && OPTIMIZATIONS.split(' ').any(|it| it == word)
}

fn name_after<'a>(word: &'a str, prefix: &str) -> Option<&'a str> {
    word.strip_prefix(prefix).map(|name| name.strip_prefix("no-").unwrap_or(name))
}

fn is_among(word: &str, prefix: &str, names: &str) -> bool {
    name_after(word, prefix).is_some_and(|name| names.split(' ').any(|it| it == name))
}

fn is_of_family(word: &str) -> bool {
    name_after(word, "-m").is_some_and(|name| {
        is_plain(name) && MACHINE_FAMILIES.split(' ').any(|it| name.starts_with(it))
    })
}

/// Whether a value can be taken neither for a path, nor for an option, nor for a response file.
fn is_plain(value: &str) -> bool {
    value.starts_with(|it: char| it.is_ascii_alphanumeric())
        && value.chars().all(|it| it.is_ascii_alphanumeric() || "_.+,-".contains(it))
}
