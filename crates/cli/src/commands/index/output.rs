//! Writes a file so that a failure leaves the old one whole.

use std::{
    fs,
    io::{self, BufWriter, Write},
    path::Path,
};

use scopewell::frontend::hir::real_path;

/// Puts what `write` produces at `path`, which is `-` for standard output. A symbolic link stays one.
pub(super) fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if path == "-" {
        return pour(io::stdout().lock(), write);
    } else if path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(io::ErrorKind::IsADirectory.into());
    } else if old.as_ref().is_some_and(|it| !it.is_file()) {
        // A pipe or a device has no content to lose, and a rename would put a file in its place.
        return pour(fs::OpenOptions::new().write(true).open(path)?, write);
    }
    let path = real_path(path);
    let folder = path.parent().unwrap_or(&path);
    // Unlike the usual temporary file, it gets the permissions of any new file.
    let mut draft = tempfile::Builder::new().make_in(folder, |it| fs::File::create_new(it))?;
    pour(draft.as_file_mut(), write)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

fn pour(out: impl Write, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

#[test]
fn a_failed_write_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("index.scip");
    fs::write(&path, "old").unwrap();
    let outcome = replace(&path, |out| {
        out.write_all(&[0; 100_000])?;
        Err(io::ErrorKind::StorageFull.into())
    });
    assert_eq!(outcome.unwrap_err().kind(), io::ErrorKind::StorageFull);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
