//! Keeps `crates/*/src/generated.rs` in step with `crates/*/grammar.ungram`.

use std::{fs, path::PathBuf};

use anyhow::Context;

use crate::workspace_root;

pub(crate) fn write_all() -> anyhow::Result<()> {
    for (path, source) in stale_files()? {
        fs::write(&path, source).with_context(|| format!("cannot write {}", path.display()))?;
        println!("wrote {}", path.display());
    }
    Ok(())
}

/// Each generated file that differs from what its grammar gives, with what it should hold.
fn stale_files() -> anyhow::Result<Vec<(PathBuf, String)>> {
    let mut stale = Vec::new();
    for entry in fs::read_dir(workspace_root().join("crates"))? {
        let folder = entry?.path();
        let grammar = folder.join("grammar.ungram");
        // The template generates its code as it is built.
        if !grammar.exists() || folder.join("build.rs").exists() {
            continue;
        }
        let source = scopewell_codegen::generate(&fs::read_to_string(&grammar)?)
            .with_context(|| format!("in {}", grammar.display()))?;
        let output = folder.join("src/generated.rs");
        if !fs::read_to_string(&output).is_ok_and(|committed| committed == source) {
            stale.push((output, source));
        }
    }
    Ok(stale)
}

#[cfg(test)]
mod tests {
    #[test]
    fn generated_code_is_fresh() {
        let stale: Vec<_> = super::stale_files().unwrap().into_iter().map(|it| it.0).collect();
        assert!(stale.is_empty(), "run `cargo xtask codegen`; stale: {stale:?}");
    }
}
