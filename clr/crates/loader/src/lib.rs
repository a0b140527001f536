//! Finds, checks and loads assemblies and their modules.
//!
//! An assembly is known by the [`ModuleId`] of its manifest module. Nothing is opened before a type or a resource in
//! it is asked for, and nothing is unloaded before the [`Loader`] is dropped.

mod binding;
mod cache;
mod error;
mod files;
mod resources;
mod type_references;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub use cache::{CacheError, SharedCache, default_home};
use clr_lite_metadata::pdb::Pdb;
use clr_lite_metadata::{AssemblyName, Image, Platform, Table, framework};
pub use error::LoaderError;
use parking_lot::Mutex;
pub use type_references::TypeLocation;

/// The name under which std-lib shows itself to programs, as .NET's core library does.
const CORE_LIBRARY: &str = "System.Private.CoreLib";

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct ModuleId(u32);

impl ModuleId {
    /// std-lib, which stands for every assembly of the framework.
    pub const CORE: Self = Self(0);

    /// Ids are dense, so they can index a table and pass through managed code.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn from_index(index: usize) -> Self {
        Self(index as u32)
    }
}

#[derive(Clone, Debug, Default)]
pub struct LoaderOptions {
    /// Where private assemblies are looked for first; after it comes the folder of the assembly that refers to them.
    pub application_base: Option<PathBuf>,
    /// The folder that holds the shared cache; see [`default_home`].
    pub home: Option<PathBuf>,
    /// Reports each module loaded on standard error.
    pub trace: bool,
}

struct Module {
    image: Image,
    path: PathBuf,
    /// The manifest module, unless this is one.
    manifest: Option<ModuleId>,
    /// What each AssemblyRef row is bound to.
    references: Box<[OnceLock<ModuleId>]>,
    /// The module that each File row is loaded as.
    files: Box<[OnceLock<ModuleId>]>,
    pdb: OnceLock<Option<Box<Pdb>>>,
}

pub struct Loader {
    options: LoaderOptions,
    /// Boxed because an image is large, and the vector reserves room for many at once.
    modules: boxcar::Vec<Box<Module>>,
    /// Held while a file is opened, so that racing threads load it once.
    assemblies: Mutex<Vec<(AssemblyName, ModuleId)>>,
    entry_assembly: OnceLock<ModuleId>,
}

impl Loader {
    pub fn new(std_lib: Image, mut options: LoaderOptions) -> Result<Self, LoaderError> {
        for folder in [&mut options.application_base, &mut options.home].into_iter().flatten() {
            *folder = anchored(folder);
        }
        let path = Path::new("std-lib");
        let name = manifest_name(&std_lib, path)?;
        let loader = Self {
            options,
            modules: boxcar::Vec::new(),
            assemblies: Mutex::new(vec![(name, ModuleId::CORE)]),
            entry_assembly: OnceLock::new(),
        };
        loader.add_module(std_lib, path, None);
        Ok(loader)
    }

    /// Loads the assembly in a file, and returns its manifest module.
    pub fn load_file(&self, path: &Path) -> Result<ModuleId, LoaderError> {
        self.load_image(Image::open(path)?, path)
    }

    /// Loads an assembly that is already in memory, unless one with its identity is loaded. `path` names it in messages
    /// and says where its other files are.
    pub fn load_image(&self, image: Image, path: &Path) -> Result<ModuleId, LoaderError> {
        let name = manifest_name(&image, path)?;
        let assembly = self.add_assembly(&mut self.assemblies.lock(), name, image, &anchored(path))?;
        self.entry_assembly.get_or_init(|| assembly);
        Ok(assembly)
    }

    /// The first assembly that was loaded by its file or its bytes: the program.
    pub fn entry_assembly(&self) -> Option<ModuleId> {
        self.entry_assembly.get().copied()
    }

    /// The assemblies that are loaded so far, in that order.
    pub fn assemblies(&self) -> Vec<ModuleId> {
        self.assemblies.lock().iter().map(|&(_, assembly)| assembly).collect()
    }

    pub fn image(&self, module: ModuleId) -> &Image {
        &self.module(module).image
    }

    pub fn path(&self, module: ModuleId) -> &Path {
        &self.module(module).path
    }

    /// A module's PDB, which is only looked for when it is first wanted.
    pub fn pdb(&self, module: ModuleId) -> Option<&Pdb> {
        let Module { image, path, pdb, .. } = self.module(module);
        pdb.get_or_init(|| Pdb::of_module(image, path).map(Box::new)).as_deref()
    }

    /// The manifest module of the assembly that a module is part of.
    pub fn assembly_of(&self, module: ModuleId) -> ModuleId {
        self.module(module).manifest.unwrap_or(module)
    }

    /// The identity of the assembly that a module is part of.
    pub fn assembly_name(&self, module: ModuleId) -> AssemblyName {
        let assembly = self.assembly_of(module);
        let core_name = if assembly == ModuleId::CORE { framework::assembly(CORE_LIBRARY) } else { None };
        core_name.or_else(|| self.image(assembly).assembly_name()).unwrap_or_default()
    }

    /// Writes a line of `--trace=load`, if it is on.
    pub fn trace(&self, event: impl FnOnce() -> String) {
        if self.options.trace {
            eprintln!("load: {}", event());
        }
    }

    fn module(&self, module: ModuleId) -> &Module {
        &self.modules[module.index()]
    }

    fn folder(&self, module: ModuleId) -> &Path {
        self.path(module).parent().unwrap_or(Path::new(""))
    }

    fn add_assembly(
        &self,
        assemblies: &mut Vec<(AssemblyName, ModuleId)>,
        name: AssemblyName,
        image: Image,
        path: &Path,
    ) -> Result<ModuleId, LoaderError> {
        // The first entry is std-lib, which no file stands in for.
        if let Some(&(_, assembly)) = assemblies[1..].iter().find(|(loaded, _)| *loaded == name) {
            return Ok(assembly);
        }
        check_platform(&image, path)?;
        let assembly = self.add_module(image, path, None);
        assemblies.push((name, assembly));
        Ok(assembly)
    }

    fn add_module(&self, image: Image, path: &Path, manifest: Option<ModuleId>) -> ModuleId {
        let unbound = |table| (0..image.row_count(table)).map(|_| OnceLock::new()).collect();
        let (references, files) = (unbound(Table::AssemblyRef), unbound(Table::File));
        let module = Module { image, path: path.to_owned(), manifest, references, files, pdb: OnceLock::new() };
        let module = ModuleId::from_index(self.modules.push(Box::new(module)));
        self.trace(|| match manifest {
            Some(_) => format!("module {} of {}", path.display(), self.assembly_name(module).name),
            None => format!("assembly {} from {}", self.assembly_name(module), path.display()),
        });
        module
    }
}

/// The identity of the assembly in the file at `path`.
pub fn manifest_name(image: &Image, path: &Path) -> Result<AssemblyName, LoaderError> {
    image.assembly_name().ok_or_else(|| LoaderError::NoManifest { path: path.to_owned() })
}

/// Files are opened long after their folders are named, and the program may change the current folder meanwhile.
fn anchored(path: &Path) -> PathBuf {
    std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.to_owned())
}

fn check_platform(image: &Image, path: &Path) -> Result<(), LoaderError> {
    let native = if cfg!(target_arch = "aarch64") { Platform::Arm64 } else { Platform::X64 };
    let wanted = match image.platform() {
        Some(Platform::AnyCpu | Platform::AnyCpu32BitPreferred) => return Ok(()),
        Some(platform) if platform == native => return Ok(()),
        Some(platform) => platform.to_string(),
        None => format!("machine {:#06x}", image.headers().machine),
    };
    Err(LoaderError::WrongPlatform { path: path.to_owned(), wanted, native })
}
