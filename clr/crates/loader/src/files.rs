//! The other files of an assembly, which its manifest names and holds hashes of.

use std::path::{Path, PathBuf};
use std::{fs, io};

use clr_lite_metadata::{FileFlags, FileId, FileRow, Image, Malformed, OpenError, file_hash, is_plain_file_name};

use crate::{Loader, LoaderError, ModuleId, check_platform};

impl Loader {
    /// Loads the module that a File row of the manifest names.
    pub fn load_module(&self, assembly: ModuleId, file: FileId) -> Result<ModuleId, LoaderError> {
        let loaded = &self.module(assembly).files[file.index()];
        if let Some(&module) = loaded.get() {
            return Ok(module);
        }
        let _loading = self.assemblies.lock();
        let (path, bytes) = read_file(self.image(assembly), self.path(assembly), file)?;
        let image = Image::from_bytes(bytes).map_err(|cause| LoaderError::Damaged { path: path.clone(), cause })?;
        check_platform(&image, &path)?;
        Ok(*loaded.get_or_init(|| self.add_module(image, &path, Some(assembly))))
    }

    /// Loads every module of an assembly; the manifest module comes first.
    pub fn modules_of(&self, assembly: ModuleId) -> Result<Vec<ModuleId>, LoaderError> {
        let files = self.image(assembly).rows::<FileRow>();
        let modules = files.filter(|(_, row)| !row.flags.contains(FileFlags::CONTAINS_NO_METADATA));
        [Ok(assembly)].into_iter().chain(modules.map(|(file, _)| self.load_module(assembly, file))).collect()
    }

    /// The module of this name in the assembly that `by` is part of.
    pub fn sibling_module(&self, by: ModuleId, name: &str) -> Result<ModuleId, LoaderError> {
        let assembly = self.assembly_of(by);
        let manifest = self.image(assembly);
        if manifest.module_name().eq_ignore_ascii_case(name) {
            return Ok(assembly);
        }
        match manifest.rows::<FileRow>().find(|(_, row)| manifest[row.name].eq_ignore_ascii_case(name)) {
            Some((file, _)) => self.load_module(assembly, file),
            None => {
                let cause = format!("its manifest does not list '{name}', which '{}' needs", self.path(by).display());
                Err(self.damaged(assembly, Malformed::new(cause)))
            }
        }
    }

    pub fn damaged(&self, module: ModuleId, cause: Malformed) -> LoaderError {
        LoaderError::Damaged { path: self.path(module).to_owned(), cause }
    }
}

/// Reads a file that lies beside its manifest, and checks its hash.
pub(crate) fn read_file(image: &Image, manifest: &Path, file: FileId) -> Result<(PathBuf, Vec<u8>), LoaderError> {
    let row = image.row(file);
    let path = manifest.with_file_name(plain_file_name(&image[row.name], manifest)?);
    let manifest = manifest.to_owned();
    let bytes = match fs::read(&path) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            return Err(LoaderError::FileNotFound { path, manifest });
        }
        Err(source) => return Err(OpenError::Unreadable { path, source }.into()),
    };
    let Some(hash) = file_hash(image.assembly().unwrap_or_default().hash_algorithm, &bytes) else {
        let cause = Malformed::new("its files are hashed with an algorithm that is not supported");
        return Err(LoaderError::Damaged { path: manifest, cause });
    };
    if hash != image[row.hash] {
        return Err(LoaderError::WrongHash { path, manifest });
    }
    Ok((path, bytes))
}

/// Refuses a name from metadata that could lead out of the folder that it is joined to.
pub(crate) fn plain_file_name<'a>(name: &'a str, by: &Path) -> Result<&'a str, LoaderError> {
    if !is_plain_file_name(name) {
        return Err(LoaderError::NotAFileName { name: name.to_owned(), by: by.to_owned() });
    }
    Ok(name)
}
