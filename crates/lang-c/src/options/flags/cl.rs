//! The command line of Microsoft's cl, and of clang-cl.

use std::path::Path;

/// cl's options whose value is the rest of the word or else the next word, each with gcc's name.
const WITH_VALUE: [(&str, &str); 6] = [
    ("D", "-D"),
    ("U", "-U"),
    ("I", "-I"),
    ("FI", "-include"),
    ("external:I", "-isystem"),
    ("imsvc", "-isystem"),
];

/// The options of gcc that say what `arguments` say about `file`.
pub(super) fn translate(arguments: &[String], file: &Path) -> Vec<String> {
    let names_file =
        |word: &str| Path::new(&word.replace('\\', "/")).file_name() == file.file_name();
    let (mut translated, mut language, mut own_language) = (Vec::new(), None, None);
    let mut words = arguments.iter().map(String::as_str);
    while let Some(word) = words.next() {
        // On Unix the path of a source file may start as an option does, as /Users/a.c does.
        let is_source =
            Path::new(word).is_absolute() && names_file(word) && !word.starts_with("/T");
        let Some(option) = word.strip_prefix(['/', '-']).filter(|_| !is_source) else { continue };
        let mut value_after = |name: &str| match option.strip_prefix(name)? {
            "" => words.next(),
            value => Some(value),
        };
        if let Some(&(name, flag)) = WITH_VALUE.iter().find(|it| option.starts_with(it.0)) {
            let Some(value) = value_after(name) else { break };
            let value = match flag {
                "-D" => with_equals_sign(value),
                _ => value.replace('\\', "/"),
            };
            translated.extend([flag.to_owned(), value]);
        } else if let Some(source) = value_after("Tc") {
            own_language = names_file(source).then_some("c").or(own_language);
        } else if let Some(source) = value_after("Tp") {
            own_language = names_file(source).then_some("c++").or(own_language);
        } else {
            match option {
                "link" | "-" => break,
                "TC" => language = Some("c"),
                "TP" => language = Some("c++"),
                "Xclang" | "target" => {
                    translated.extend([word].into_iter().chain(words.next()).map(str::to_owned));
                }
                "Fo:" | "Fe:" | "Fd:" | "Fp:" | "Fi:" | "o" | "mllvm" => _ = words.next(),
                _ => translated.extend(switch(word, option).map(str::to_owned)),
            }
        }
    }
    translated.splice(..0, own_language.or(language).map(|it| format!("-x{it}")));
    translated
}

/// What gcc calls the option `word`, which is `option` after its first character.
fn switch<'a>(word: &'a str, option: &'a str) -> Option<&'a str> {
    Some(match option {
        // No standard makes cl hide what is not in it, as gcc's `-std=c11` does.
        "std:c11" => "-std=gnu11",
        "std:c17" => "-std=gnu17",
        "std:clatest" => "-std=gnu23",
        "J" => "-funsigned-char",
        "X" => "-nostdlibinc",
        "u" => "-undef",
        "openmp" | "openmp:llvm" | "openmp:experimental" => "-fopenmp",
        "arch:AVX" => "-mavx",
        "arch:AVX2" => "-mavx2",
        "arch:AVX512" => "-march=skylake-avx512",
        "MDd" | "MTd" | "LDd" => "-D_DEBUG",
        // clang-cl takes these as clang does.
        _ if ["-m", "-f", "--target="].iter().any(|it| word.starts_with(it)) => word,
        _ => option.strip_prefix("clang:")?,
    })
}

/// cl takes `NAME#VALUE` for `NAME=VALUE`.
fn with_equals_sign(definition: &str) -> String {
    match definition.split_once('#') {
        Some((name, value)) if !name.contains('=') => format!("{name}={value}"),
        _ => definition.to_owned(),
    }
}
