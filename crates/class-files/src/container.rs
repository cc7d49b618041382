//! One place that holds class files: a jar, a class folder or a module of the JDK.

use std::{
    fs::{self, File},
    io::{self, BufReader, Read},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use jimage_rs::JImage;
use zip::ZipArchive;

use crate::{Cause, module::Module, problem::decode};

/// No real class comes near this size; a damaged archive can inflate to any.
const MAX_CLASS_BYTES: u64 = 64 << 20;

pub(crate) type Zip = ZipArchive<BufReader<File>>;

pub(crate) struct Container {
    pub(crate) path: PathBuf,
    /// Only the JDK's containers are modules: a jar on the class path is not one.
    pub(crate) module_name: Option<String>,
    storage: Storage,
    module: OnceLock<Option<Module>>,
}

pub(crate) enum Storage {
    Folder,
    /// A jar or a jmod, whose classes lie under `root`. Reading moves the file's cursor.
    Zip {
        archive: Mutex<Zip>,
        root: &'static str,
    },
    /// A JDK's `lib/modules`, which all its modules share.
    Image(Arc<JImage>),
}

impl Container {
    pub(crate) fn new(path: &Path, module_name: Option<&str>, storage: Storage) -> Self {
        let module_name = module_name.map(str::to_owned);
        Self { path: path.to_owned(), module_name, storage, module: OnceLock::new() }
    }

    /// `None` if this is no module, or if its declaration cannot be read.
    pub(crate) fn module(&self) -> Option<&Module> {
        self.module_name.as_ref()?;
        self.module.get_or_init(|| Module::parse(&self.bytes("module-info").ok()?)).as_ref()
    }

    /// The file on the disk that holds a class.
    pub(crate) fn path_of(&self, binary_name: &str) -> PathBuf {
        match self.storage {
            Storage::Folder => self.path.join(format!("{binary_name}.class")),
            _ => self.path.clone(),
        }
    }

    pub(crate) fn bytes(&self, binary_name: &str) -> Result<Vec<u8>, Cause> {
        let file = format!("{binary_name}.class");
        let bytes = match &self.storage {
            Storage::Folder => read(open_file(&self.path.join(file))?).map_err(Cause::from_io),
            Storage::Zip { archive, root } => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                inflate(&mut archive, &format!("{root}{file}"))
            }
            Storage::Image(image) => {
                let name = format!("/{}/{file}", self.module_name.as_deref().unwrap_or_default());
                let bytes = decode(|| image.find_resource(&name)).map_err(Cause::DamagedArchive)?;
                bytes.map(Vec::from).ok_or_else(|| Cause::DamagedArchive(format!("{name} is lost")))
            }
        }?;
        if bytes.len() as u64 > MAX_CLASS_BYTES { Err(Cause::PastLimit) } else { Ok(bytes) }
    }
}

fn inflate(archive: &mut Zip, name: &str) -> Result<Vec<u8>, Cause> {
    let entry = archive.by_name(name).map_err(Cause::damaged_archive)?;
    read(entry).map_err(Cause::damaged_archive)
}

fn read(class: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    class.take(MAX_CLASS_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Opening a named pipe would wait for a writer.
pub(crate) fn open_file(path: &Path) -> Result<File, Cause> {
    match fs::metadata(path).map_err(Cause::from_io)?.is_file() {
        true => File::open(path).map_err(Cause::from_io),
        false => Err(Cause::Unreadable("it is not an ordinary file".into())),
    }
}
