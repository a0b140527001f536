//! Which assembly a reference means.
//!
//! In order: std-lib, for the framework's names; an assembly of exactly that identity that is loaded or in the shared
//! cache; a loaded one that satisfies the reference; a private one that does.

use std::path::PathBuf;

use clr_lite_metadata::{AssemblyName, AssemblyRefId, Image, framework};

use crate::files::plain_file_name;
use crate::{Loader, LoaderError, ModuleId, SharedCache, manifest_name};

impl Loader {
    pub fn resolve_assembly(&self, module: ModuleId, reference: AssemblyRefId) -> Result<ModuleId, LoaderError> {
        let bound = &self.module(module).references[reference.index()];
        if let Some(&assembly) = bound.get() {
            return Ok(assembly);
        }
        let assembly = self.bind(&self.image(module).referenced_assembly(reference), module)?;
        Ok(*bound.get_or_init(|| assembly))
    }

    /// Finds the assembly that the module `by` asks for.
    pub fn bind(&self, wanted: &AssemblyName, by: ModuleId) -> Result<ModuleId, LoaderError> {
        if framework::is_framework_assembly(&wanted.name) {
            return Ok(ModuleId::CORE);
        }
        let mut assemblies = self.assemblies.lock();
        if let Some(&(_, assembly)) = assemblies.iter().find(|(name, _)| name == wanted) {
            return Ok(assembly);
        }
        plain_file_name(&wanted.name, self.path(by))?;
        if !wanted.culture.is_empty() {
            plain_file_name(&wanted.culture, self.path(by))?;
        }
        let shared = self.options.home.as_deref().and_then(|home| SharedCache::new(home).manifest_path(wanted));
        if !shared.as_ref().is_some_and(|path| path.is_file())
            && let Some(&(_, assembly)) = assemblies.iter().find(|(name, _)| satisfies(name, wanted))
        {
            return Ok(assembly);
        }
        let searched = shared.into_iter().chain(self.private_paths(wanted, by)).collect();
        let (name, image, path) = self.probe(wanted, by, searched)?;
        self.add_assembly(&mut assemblies, name, image, &path)
    }

    /// The assembly that holds `assembly`'s resources for a culture.
    pub fn satellite(&self, assembly: ModuleId, culture: &str) -> Result<ModuleId, LoaderError> {
        let main = self.assembly_name(assembly);
        self.bind(&AssemblyName { name: main.name + ".resources", culture: culture.to_owned(), ..main }, assembly)
    }

    fn private_paths(&self, wanted: &AssemblyName, by: ModuleId) -> Vec<PathBuf> {
        let mut folders: Vec<_> = self.options.application_base.as_deref().into_iter().collect();
        let beside = self.folder(by);
        if by != ModuleId::CORE && !folders.contains(&beside) {
            folders.push(beside);
        }
        let name = &wanted.name;
        let files = [format!("{name}.dll"), format!("{name}.exe"), format!("{name}/{name}.dll")];
        folders.iter().flat_map(|folder| files.iter().map(|file| folder.join(&wanted.culture).join(file))).collect()
    }

    /// Opens the first of the files that satisfies the reference.
    fn probe(
        &self,
        wanted: &AssemblyName,
        by: ModuleId,
        searched: Vec<PathBuf>,
    ) -> Result<(AssemblyName, Image, PathBuf), LoaderError> {
        let mut unsuitable = None;
        for path in searched.iter().filter(|path| path.is_file()) {
            let image = Image::open(path)?;
            let found = manifest_name(&image, path)?;
            if satisfies(&found, wanted) {
                return Ok((found, image, path.clone()));
            }
            unsuitable.get_or_insert((Box::new(found), path.clone()));
        }
        let (wanted, by) = (Box::new(wanted.clone()), self.path(by).to_owned());
        Err(match unsuitable {
            Some((found, path)) => LoaderError::WrongIdentity { wanted, by, found, path },
            None => LoaderError::AssemblyNotFound { wanted, by, searched },
        })
    }
}

/// As on .NET, a later version serves. A reference with a key is served only by the holder of that key.
fn satisfies(found: &AssemblyName, wanted: &AssemblyName) -> bool {
    found.name.eq_ignore_ascii_case(&wanted.name)
        && found.culture.eq_ignore_ascii_case(&wanted.culture)
        && found.version >= wanted.version
        && wanted.public_key_token.is_none_or(|token| found.public_key_token == Some(token))
}
