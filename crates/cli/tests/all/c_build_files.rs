//! The flags that are read from a Makefile, a Makefile.am or a CMakeLists.txt.

use serde_json::Value;

use crate::{folder_of, run};

/// The arguments that the build gives the empty file `unit`, with paths from the project's root.
fn flags_of(unit: &str, files: &[(&str, &str)]) -> String {
    let folder = folder_of(&[&[(unit, "")], files].concat());
    let done = run(&folder, &["project", "--format", "json", unit]);
    let root = folder.path().canonicalize().unwrap().display().to_string();
    let text = done.out.replace(&format!("{root}/"), "").replace(&root, ".");
    let project: Value = serde_json::from_str(&text).unwrap_or_else(|_| panic!("{done:?}"));
    let arguments = project["units"][0]["arguments"].as_array().unwrap();
    Vec::from_iter(arguments.iter().map(|it| it.as_str().unwrap())).join(" ")
}

#[track_caller]
fn check_all(name: &str, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(flags_of("a.c", &[(name, text)]), *expected, "{text}");
    }
}

fn short_check(files: &[(&str, &str)]) -> (i32, String) {
    let done = run(folder_of(files), &["check", "--format", "short", "."]);
    (done.status, done.out)
}

#[test]
fn only_what_reaches_the_compiler_counts() {
    check_all(
        "Makefile",
        &[
            ("CFLAGS = -O2 -DA -I inc -std=c99\nCXXFLAGS = -DB\nOTHER = -DC", "-std=c99 -DA -Iinc"),
            (
                "CFLAGS = -DA\nF = -DB\n%.o: %.c\n\t@echo cc -DC $<\n\t$(CC) $(F) -c $<\np: a.o",
                "-DB",
            ),
            ("F = -DB\n.c.o:\n\tccache gcc ${F} -c $*.c\np: a.o", "-DB"),
            ("O = out/a.o\n$(O): out/%.o: %.c ; $(CC) -DS -c $< -o $@", "-DS"),
            ("%.d: %.c\n\t$(CC) -MM -DDEP $<\np: a.d a.o\nCPPFLAGS = -DA", "-DA"),
            ("all:\n\tgcc -DA -o p *.c", "-DA"),
            (
                "p: a.c\n\t$(CC) `pkg-config --cflags x` -DA=\\\"s\\\" $^ && strip -DB $@",
                "-DA=\"s\"",
            ),
            ("p: a.o b.o\na.o: CFLAGS += -DA\nb.o: CFLAGS += -DB\nCFLAGS = -DC", "-DA -DC"),
            ("p: a.o\np: CFLAGS += -DP\ndebug: p\ndebug: CFLAGS += -DDEBUG", "-DP"),
        ],
    );
}

#[test]
fn variables_and_functions_are_followed() {
    check_all(
        "Makefile",
        &[
            ("A = 1\nE := -DE=$(A)\nCFLAGS = $(E) -DL=$(A)\nA = 2\nA ?= 3", "-DE=1 -DL=2"),
            ("CFLAGS = -DA \\\n  -DB # -DC\n", "-DA -DB"),
            ("\u{feff}CFLAGS = -DA \\\r\n\t-DB\r\n", "-DA -DB"),
            (
                "D = x y\nCFLAGS = $(addprefix -I,$(D)) $(D:%=-D%) $(filter-out -DB,-DB)",
                "-Dx -Dy -Ix -Iy",
            ),
            (
                "f = -D$(1)=$(2)\nCFLAGS = $(foreach n,A B,$(call f,$n,$(if $(U),1,2)))",
                "-DA=2 -DB=2",
            ),
            ("define r\n$(1).o: $(1).c\n\t$$(CC) -D$(1) -c $$<\nendef\n$(eval $(call r,a))", "-Da"),
            ("p: $(patsubst %.c,o/%.o,$(wildcard *.c))\no/%.o: %.c\n\tcc -DW -c $<", "-DW"),
        ],
    );
    let files = [
        ("Makefile", "include rules/*.mk\n-include none.mk\nVPATH = src\np: a.o"),
        ("rules/c.mk", "CFLAGS += -I$(dir $(lastword $(MAKEFILE_LIST)))inc"),
    ];
    assert_eq!(flags_of("src/a.c", &files), "-Irules/inc");
}

#[test]
fn what_stands_under_an_undecided_condition_is_left_out() {
    check_all(
        "Makefile",
        &[
            (
                "ifdef X\nCFLAGS = -DA\nelse ifeq ($(X),)\nCFLAGS = -DB\nelse\nCFLAGS = -DC\nendif",
                "-DB",
            ),
            (
                "CFLAGS = -DA\nifeq ($(shell probe),y)\nCFLAGS += -DB\nelse\nCFLAGS = -DC\nendif",
                "-DA",
            ),
            (
                "ifneq ($(shell probe),)\nX = 1\nendif\nifndef X\nCFLAGS = -DB\nendif\nCFLAGS += -DA",
                "-DA",
            ),
            ("ifneq ($(shell uname -s),Plan9)\nCFLAGS = -DA -I$(shell probe)\nendif", "-DA"),
        ],
    );
    check_all(
        "CMakeLists.txt",
        &[(
            "check_include_file(x.h HAVE_X)\nfind_package(Z)\nset(d A)\nadd_executable(p a.c)
        if(HAVE_X)\n list(APPEND d B)\nelse()\n add_definitions(-DC)\nendif()
        if(NOT Z_FOUND)\n target_compile_definitions(p PRIVATE D)\nendif()
        target_compile_definitions(p PRIVATE ${d})",
            "-DA",
        )],
    );
}

#[test]
fn a_macro_whose_value_is_unknown_gives_no_error() {
    let makefile = "CFLAGS = -DV=\\\"$(shell git describe)\\\" -DT=$(shell probe)
ifeq ($(shell probe),y)\nCFLAGS += -DN=1\nelse\nCFLAGS += -DN=2\nendif";
    let unit = "char *v = \"v\" V;\nT t;\nint n = N;\nint m = typo;";
    let (_, out) = short_check(&[("Makefile", makefile), ("a.c", unit)]);
    assert!(out.lines().count() == 1 && out.contains("`typo`"), "{out}");
}

#[test]
fn cmake_gives_each_target_its_flags() {
    check_all("CMakeLists.txt", &[
        (
            "set(CMAKE_C_STANDARD 99)\nADD_DEFINITIONS(-DA=\"x\") # -DB\nadd_executable(p a.c)
            include_directories(inc)\nset(CMAKE_C_FLAGS \"${CMAKE_C_FLAGS} -DF -Wall\")",
            "-std=gnu99 -DA=\"x\" -DF -Iinc",
        ),
        (
            "add_library(l STATIC l.c)\nadd_library(x::l ALIAS l)\nadd_executable(p a.c)
            target_compile_definitions(l PRIVATE A PUBLIC B INTERFACE C)\ntarget_link_libraries(p x::l m)
            target_include_directories(l PUBLIC $<BUILD_INTERFACE:${CMAKE_BINARY_DIR}> $<INSTALL_INTERFACE:i>)",
            "-DB -DC -Ibuild",
        ),
        (
            "option(ON_ \"\" ON)\noption(OFF_ \"\")\nfunction(make name)\n add_executable(${name} ${ARGN})
            foreach(o ON_ OFF_)\n if(${o} AND NOT (name MATCHES \"^q\"))
            target_compile_options(${name} PRIVATE -D${o})\n endif()\n endforeach()\nendfunction()
            file(GLOB all *.c)\nmake(p ${all})\n#[[ make(\n]]",
            "-DON_",
        ),
        (
            "add_executable(p a.c b.c)\nset_target_properties(p PROPERTIES C_STANDARD 11 C_EXTENSIONS OFF)
            set_source_files_properties(a.c PROPERTIES COMPILE_DEFINITIONS A)
            set_property(SOURCE b.c APPEND PROPERTY COMPILE_DEFINITIONS B)",
            "-std=c11 -DA",
        ),
    ]);
    let files = [
        (
            "CMakeLists.txt",
            "project(p VERSION 1.2)\ninclude(cmake/flags.cmake)\nadd_subdirectory(src)",
        ),
        ("cmake/flags.cmake", "add_compile_definitions(V=${p_VERSION_MINOR})"),
        ("src/CMakeLists.txt", "add_library(l a.c)\ntarget_include_directories(l PRIVATE own)"),
    ];
    assert_eq!(flags_of("src/a.c", &files), "-DV=2 -Isrc/own");
}

#[test]
fn automake_names_flags_by_variables() {
    let text = "AM_CPPFLAGS = -I$(top_srcdir)/inc @X_CFLAGS@\nif DEBUG\nAM_CPPFLAGS += -DD\nendif
p_SOURCES = a.c\np_CFLAGS = -DP\nq_SOURCES = b.c\nq_CFLAGS = -DQ";
    let files = [("configure.ac", "AC_CONFIG_HEADERS([config.h])"), ("src/Makefile.am", text)];
    assert_eq!(flags_of("src/a.c", &files), "-DHAVE_CONFIG_H -DP -Isrc -I. -Iinc");
}

#[test]
fn an_optional_file_gets_the_flags_that_its_options_bring() {
    check_all(
        "Makefile",
        &[
            ("ifdef X\nO += a.o\nendif\nifneq ($(X),)\nCFLAGS = -DX\nendif\np: $(O)", "-DX"),
            (
                "T = no\nifeq ($(T),yes)\nifndef U\nelse\np: a.o\nCFLAGS = -DT=$(T)\nendif\nendif",
                "-DT=yes",
            ),
        ],
    );
    check_all(
        "CMakeLists.txt",
        &[(
            "option(X \"\" OFF)\nadd_library(l b.c)\nif(X)\n target_sources(l PRIVATE a.c)
        target_compile_definitions(l PRIVATE X)\nendif()",
            "-DX",
        )],
    );
}

#[test]
fn a_makefile_gets_the_variables_of_the_one_that_runs_it() {
    for (outer, expected) in [
        ("export CFLAGS = -I$(CURDIR)/inc\nB = -DB\nsrc:\n\t$(MAKE) -C $@", "-DA -Iinc"),
        ("export\nB = -DB\nall:\n\tfor d in src; do $(MAKE) -C $$d; done", "-DA -DB"),
        ("all:\n\tcd src && $(MAKE) CFLAGS='-DC -DD'", "-DC -DD"),
        ("export B = -DB\nall:\n\t$(MAKE) -C doc", "-DA"),
    ] {
        let files = [("Makefile", outer), ("src/Makefile", "CFLAGS += -DA $(B)\np: a.o")];
        assert_eq!(flags_of("src/a.c", &files), expected, "{outer}");
    }
}

#[test]
fn an_unlisted_file_borrows_all_but_the_standard() {
    let files =
        [("CMakeLists.txt", "add_compile_options(-DA -std=c89)\nadd_library(l a.c)"), ("a.c", "")];
    assert_eq!(flags_of("tools/new.c", &files), "-DA");
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_is_listed_for_another_system_gets_one_warning() {
    for (name, text) in [
        ("Makefile", "ifeq ($(shell uname),Darwin)\nO = b.o\nelse\nO = a.o\nendif\np: $(O)"),
        (
            "CMakeLists.txt",
            "if(APPLE)\nadd_library(p b.c)\nelseif(UNIX)\nadd_library(p a.c)\nendif()",
        ),
        ("Makefile.am", "if OS_DARWIN\np_SOURCES = b.c\nelse\np_SOURCES = a.c\nendif"),
    ] {
        let (status, out) =
            short_check(&[(name, text), ("a.c", "int a;"), ("b.c", "port_t p = none;")]);
        let expected = format!(
            "./b.c:1:1: warning[missing-dependency]: this file is for another system, so it is not checked: {name} lists it for macOS\n"
        );
        assert_eq!((status, out), (0, expected));
    }
}

#[test]
fn a_source_that_a_build_file_compiles_is_a_unit_even_if_another_may_include_it() {
    let (all, part) = ("#ifdef WHOLE\n#include \"b.c\"\n#endif\n", "int b(void) { return typo; }");
    let status = |makefile| short_check(&[("Makefile", makefile), ("a.c", all), ("b.c", part)]).0;
    assert_eq!((status("p: a.o b.o"), status("p: a.o")), (1, 0));
}

#[test]
fn build_files_without_an_end_give_no_flags() {
    let doubled = "A := $(A) $(A)\n".repeat(100);
    let nested = format!("CFLAGS = {}", "$(".repeat(20_000));
    check_all(
        "Makefile",
        &[
            ("include Makefile Makefile", ""),
            ("f = $(eval $(value f))$(eval $(value f))\n$(f)", ""),
            (&format!("A = x\n{doubled}CFLAGS = -DA"), ""),
            (&nested, ""),
        ],
    );
    check_all(
        "CMakeLists.txt",
        &[
            ("add_subdirectory(.)\nadd_subdirectory(.)", ""),
            (&format!("set(a x)\n{}add_definitions(-DA)", "set(a \"${a}${a}\")\n".repeat(100)), ""),
            (&"if(a)\n".repeat(20_000), ""),
            ("add_definitions(-DA \"é", ""),
        ],
    );
}
