//! The shared assembly cache, where strong-named assemblies live side by side.
//!
//! ```text
//! gac/lib_1.0.0.0_neutral_0123456789abcdef -> ../gac-files/Ab12Cd      a link for each identity
//! gac-files/Ab12Cd/lib.dll                                             the manifest module, and its other files
//! ```
//!
//! An install fills a new folder and then renames a link over the old one, so a reader sees one whole version or the
//! other. Writers hold a lock, and each removes the folders that no link leads to, which is all that a kill leaves.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use clr_lite_metadata::strong_name::{self, Verdict};
use clr_lite_metadata::{AssemblyName, Image};

use crate::files::{plain_file_name, read_file};
use crate::{LoaderError, manifest_name};

const LINKS: &str = "gac";
const FOLDERS: &str = "gac-files";

/// `CLR_LITE_HOME`, or else a folder in the XDG data folder.
pub fn default_home() -> Option<PathBuf> {
    let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let data = || variable("XDG_DATA_HOME").or_else(|| Some(variable("HOME")?.join(".local/share")));
    variable("CLR_LITE_HOME").or_else(|| Some(data()?.join("clr-lite")))
}

#[derive(Debug, thiserror::Error)]
pub enum CacheError {
    #[error(transparent)]
    Load(#[from] LoaderError),
    #[error("'{}' cannot be shared: {cause}", path.display())]
    Untrusted { path: PathBuf, cause: &'static str },
    #[error("no assembly in the shared cache matches '{0}'")]
    NotInstalled(String),
    #[error("cannot use the shared cache in '{}': {source}", home.display())]
    Inaccessible { home: PathBuf, source: io::Error },
}

pub struct SharedCache<'a> {
    home: &'a Path,
}

impl<'a> SharedCache<'a> {
    pub fn new(home: &'a Path) -> Self {
        Self { home }
    }

    /// Copies in an assembly with all its files, in place of any with the same identity. Its signature and the hashes
    /// of its files must be right.
    pub fn install(&self, path: &Path) -> Result<AssemblyName, CacheError> {
        let image = Image::open(path).map_err(LoaderError::from)?;
        let name = manifest_name(&image, path)?;
        plain_file_name(&entry_name(&name).unwrap_or_else(|| name.name.clone()), path)?;
        let untrusted = |cause| CacheError::Untrusted { path: path.to_owned(), cause };
        let link = self.link(&name).ok_or_else(|| untrusted("it has no strong name"))?;
        match strong_name::check(&image) {
            Verdict::Valid => {}
            Verdict::NoStrongName | Verdict::NotSigned => return Err(untrusted("it has a key but no signature")),
            Verdict::Invalid => return Err(untrusted("its strong name signature does not match its contents")),
        }
        let mut files = image.ids().map(|file| read_file(&image, path, file)).collect::<Result<Vec<_>, _>>()?;
        files.push((manifest_file(&name.name).into(), image.bytes().to_vec()));
        self.update(|| self.publish(&link, &files))?;
        Ok(name)
    }

    /// Removes every assembly that matches a name such as `Lib` or `Lib, Version=1.0.0.0`, and returns them.
    pub fn uninstall(&self, pattern: &str) -> Result<Vec<AssemblyName>, CacheError> {
        let mut names = self.list()?;
        names.retain(|name| matches(name, pattern));
        if names.is_empty() {
            return Err(CacheError::NotInstalled(pattern.to_owned()));
        }
        let remove = |link| absent_is_default(fs::remove_file(link));
        self.update(|| names.iter().filter_map(|name| self.link(name)).try_for_each(remove))?;
        Ok(names)
    }

    /// The installed assemblies, by name and version.
    pub fn list(&self) -> Result<Vec<AssemblyName>, CacheError> {
        let links = entries(&self.home.join(LINKS)).map_err(|source| self.inaccessible(source))?;
        let identity = |link: &PathBuf| {
            let simple_name = link.file_name()?.to_str()?.rsplitn(4, '_').last()?;
            Image::open(&link.join(manifest_file(simple_name))).ok()?.assembly_name()
        };
        let mut names: Vec<_> = links.iter().filter_map(identity).collect();
        names.sort();
        Ok(names)
    }

    /// Where an assembly is if it is installed; `None` for one with no strong name.
    pub(crate) fn manifest_path(&self, name: &AssemblyName) -> Option<PathBuf> {
        Some(self.link(name)?.join(manifest_file(&name.name)))
    }

    fn link(&self, name: &AssemblyName) -> Option<PathBuf> {
        Some(self.home.join(LINKS).join(entry_name(name)?))
    }

    fn update(&self, change: impl FnOnce() -> io::Result<()>) -> Result<(), CacheError> {
        let locked = || {
            fs::create_dir_all(self.home.join(LINKS))?;
            fs::create_dir_all(self.home.join(FOLDERS))?;
            let lock = File::create(self.home.join("gac.lock"))?;
            lock.lock()?;
            change()?;
            self.sweep()
        };
        locked().map_err(|source| self.inaccessible(source))
    }

    fn publish(&self, link: &Path, files: &[(PathBuf, Vec<u8>)]) -> io::Result<()> {
        let folder = tempfile::Builder::new().prefix("").tempdir_in(self.home.join(FOLDERS))?.keep();
        for (source, bytes) in files {
            let mut file = File::create(folder.join(source.file_name().unwrap_or_default()))?;
            file.write_all(bytes)?;
            file.sync_all()?;
        }
        let new_link = folder.with_extension("link");
        symlink(Path::new("..").join(FOLDERS).join(folder.file_name().unwrap_or_default()), &new_link)?;
        fs::rename(new_link, link)
    }

    fn sweep(&self) -> io::Result<()> {
        let target = |link| Some(fs::read_link(link).ok()?.file_name()?.to_owned());
        let used: HashSet<_> = entries(&self.home.join(LINKS))?.into_iter().filter_map(target).collect();
        let folders = entries(&self.home.join(FOLDERS))?.into_iter();
        folders.filter(|folder| !used.contains(folder.file_name().unwrap_or_default())).try_for_each(fs::remove_dir_all)
    }

    fn inaccessible(&self, source: io::Error) -> CacheError {
        CacheError::Inaccessible { home: self.home.to_owned(), source }
    }
}

/// In lower case, because names and cultures compare without regard to it.
fn entry_name(name: &AssemblyName) -> Option<String> {
    let culture = if name.culture.is_empty() { "neutral".to_owned() } else { name.culture.replace('_', "-") };
    Some(format!("{}_{}_{culture}_{}", name.name, name.version, name.public_key_token?).to_ascii_lowercase())
}

fn manifest_file(simple_name: &str) -> String {
    simple_name.to_ascii_lowercase() + ".dll"
}

/// Whether each comma-separated part of the pattern is a part of the full name.
fn matches(name: &AssemblyName, pattern: &str) -> bool {
    let parts = |text: &str| text.split(',').map(|part| part.replace(' ', "").to_lowercase()).collect::<Vec<_>>();
    let (actual, wanted) = (parts(&name.to_string()), parts(pattern));
    actual.first() == wanted.first() && wanted.iter().all(|part| actual.contains(part))
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    absent_is_default(fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect()))
}

fn absent_is_default<T: Default>(result: io::Result<T>) -> io::Result<T> {
    result.or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(T::default()) } else { Err(error) })
}
