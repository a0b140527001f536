//! The images of programs, which `clr ngen` keeps in a folder: one file for each program, named after its path.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clr_lite_jit::Jit;
use clr_lite_loader::ModuleId;
use clr_lite_types::TypeSystem;
use memmap2::{Mmap, MmapOptions};
use sha2::{Digest, Sha256};

use crate::format::{self, Header};
use crate::image::Storage;
use crate::reach::{HotCode, Reach, types_of};
use crate::scope::{self, Scope};
use crate::{ImageError, NativeImage};

const EXTENSION: &str = "image";
/// The classes of std-lib whose methods the runtime calls by name, so that no blob leads to them.
const CALLED_BY_RUNTIME: [&str; 2] = ["Failures", "Lifetime"];

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{}: {source}", path.display())]
    Inaccessible { path: PathBuf, source: io::Error },
    #[error("{}: no native image is installed for this program", .0.display())]
    NotInstalled(PathBuf),
}

/// A file in the store.
pub struct Installed {
    /// The program that it is for, unless the file is too damaged to say.
    pub program: Option<PathBuf>,
    pub size: u64,
    pub file: PathBuf,
}

impl Installed {
    pub fn remove(&self) -> Result<(), StoreError> {
        fs::remove_file(&self.file).map_err(inaccessible(&self.file))
    }
}

pub struct ImageStore {
    folder: PathBuf,
}

fn inaccessible(path: &Path) -> impl FnOnce(io::Error) -> StoreError {
    move |source| StoreError::Inaccessible { path: path.to_owned(), source }
}

/// The one spelling of a program's path, which still works once the program has been deleted.
fn label_of(program: &Path) -> String {
    let full = program.canonicalize().or_else(|_| std::path::absolute(program));
    full.as_deref().unwrap_or(program).to_string_lossy().into_owned()
}

fn map(file: &Path, how: unsafe fn(&MmapOptions, RawFd) -> io::Result<Mmap>) -> Option<Mmap> {
    let file = File::open(file).ok()?;
    // SAFETY: the store replaces its files, and never writes to one in place.
    unsafe { how(&MmapOptions::new(), file.as_raw_fd()) }.ok()
}

impl ImageStore {
    pub fn new(home: &Path) -> Self {
        Self { folder: home.join("images") }
    }

    fn file_of(&self, program: &Path) -> PathBuf {
        let name: String = Sha256::digest(label_of(program))[..16].iter().map(|byte| format!("{byte:02x}")).collect();
        self.folder.join(name).with_extension(EXTENSION)
    }

    /// The image of a loaded program, if it has one that is current. Checking that loads all of its dependencies.
    pub fn open(&self, types: &TypeSystem, jit: &Jit, program: ModuleId) -> Option<Arc<NativeImage>> {
        // Most users have no images, and naming the file takes a call for each folder on the program's path.
        let file = self.folder.exists().then(|| self.file_of(types.loader().path(program)))?;
        let (bytes, modules) = (map(&file, MmapOptions::map_exec)?, scope::modules_of(types.loader(), program));
        let fingerprint = Scope { types, modules: &modules }.fingerprint(jit).ok()?;
        NativeImage::open(Storage::Mapped(bytes), modules, fingerprint)
    }

    /// Compiles a loaded program and its dependencies in both tiers, with what they need of std-lib that `std_lib` lacks.
    pub fn install(
        &self,
        types: &TypeSystem,
        jit: &Jit,
        program: ModuleId,
        std_lib: Option<&Arc<NativeImage>>,
    ) -> Result<(), ImageError> {
        let modules = scope::modules_of(types.loader(), program);
        let scope = Scope { types, modules: &modules };
        let mut reach = Reach::new(scope, jit, HotCode::Optimized, std_lib);
        let own =
            modules.iter().filter(|&&module| module != ModuleId::CORE).flat_map(|&module| types_of(types, module));
        let of_runtime = CALLED_BY_RUNTIME.into_iter().filter_map(|name| types.core_type("System.Runtime", name).ok());
        own.chain(of_runtime).flat_map(|ty| types.methods(ty)).for_each(|method| reach.add_method(method));

        let path = types.loader().path(program);
        let bytes = format::write(&scope.fingerprint(jit)?, label_of(path).as_bytes(), &reach.compile());
        Ok(self.replace(&self.file_of(path), &bytes).map_err(inaccessible(&self.folder))?)
    }

    fn replace(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let mut temporary = tempfile::NamedTempFile::new_in(&self.folder)?;
        temporary.write_all(bytes)?;
        Ok(temporary.persist(file).map(drop)?)
    }

    pub fn uninstall(&self, program: &Path) -> Result<(), StoreError> {
        let file = self.file_of(program);
        fs::remove_file(&file).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => StoreError::NotInstalled(program.to_owned()),
            _ => inaccessible(&file)(error),
        })
    }

    /// In the order of the programs' paths.
    pub fn list(&self) -> Result<Vec<Installed>, StoreError> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(inaccessible(&self.folder))?,
        };
        let files =
            entries.flatten().map(|entry| entry.path()).filter(|file| file.extension() == Some(EXTENSION.as_ref()));
        let describe = |file: PathBuf| {
            let bytes = map(&file, MmapOptions::map);
            let label = bytes.as_deref().and_then(Header::read).and_then(|header| str::from_utf8(header.label).ok());
            Installed {
                program: label.map(PathBuf::from),
                size: bytes.as_ref().map_or(0, |bytes| bytes.len() as u64),
                file,
            }
        };
        let mut all: Vec<_> = files.map(describe).collect();
        all.sort_by(|a, b| a.program.cmp(&b.program));
        Ok(all)
    }
}
