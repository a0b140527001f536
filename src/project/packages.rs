//! Finds packages, and those that they depend on, among what NuGet has already put in the user's folder.

use std::collections::{BTreeMap, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use clr_lite_metadata::{framework, is_plain_file_name};

use super::error::Result;
use super::frameworks::Framework;
use super::msbuild::read_xml;
use super::versions::{Version, VersionRange};
use crate::input::xml::Element;
use crate::input::{Place, has_extension};

/// How the ids start of packages that stand for parts of the framework, or only describe or measure a build.
const UNNEEDED_PREFIXES: [&str; 8] = [
    "netstandard.library",
    "microsoft.netcore.",
    "microsoft.netframework.referenceassemblies",
    "runtime.native.",
    "polysharp",
    "microsoft.sourcelink.",
    "sonaranalyzer.",
    "coverlet.",
];
/// By convention, a package whose id ends so only checks code.
const UNNEEDED_SUFFIXES: [&str; 2] = ["analyzers", ".analyzer"];

/// The folders of a package that may hold its assemblies, the most specific first.
const ASSEMBLY_FOLDERS: [&str; 4] = ["runtimes/linux-x64/lib", "runtimes/linux/lib", "runtimes/unix/lib", "lib"];

#[derive(Clone)]
pub struct PackageReference {
    pub name: String,
    pub versions: String,
    /// Whether its `.props` and `.targets` would be imported.
    pub takes_build_files: bool,
    pub place: Place,
}

/// Who asks for a package.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Project,
    Package,
}

struct Chosen {
    version: Version,
    folder: PathBuf,
    origin: Origin,
}

/// The assemblies of the packages. As in NuGet, a project's own reference wins, and otherwise the highest version needed.
pub fn resolve(store: &Path, references: &[PackageReference]) -> Result<Vec<PathBuf>> {
    let mut chosen: BTreeMap<String, Chosen> = BTreeMap::new();
    let mut pending: VecDeque<_> = references.iter().map(|reference| (reference.clone(), Origin::Project)).collect();
    while let Some((reference, origin)) = pending.pop_front() {
        let id = reference.name.to_lowercase();
        if framework::is_framework_assembly(&reference.name) || is_unneeded(&id) {
            continue;
        }
        let (range, known) = (reference.range()?, chosen.get(&id));
        let is_overruled = origin == Origin::Package && known.is_some_and(|known| known.origin == Origin::Project);
        if is_overruled || known.is_some_and(|known| range.contains(&known.version)) {
            continue;
        }
        let (version, folder) = reference.find_in(store, &id, &range)?;
        if known.is_some_and(|known| known.version > version) {
            continue;
        }
        if reference.takes_build_files {
            reference.check_build_files(&folder)?;
        }
        let manifest = read_xml(&folder.join(format!("{id}.nuspec")))?;
        pending.extend(dependencies(&manifest).map(|dependency| (dependency, Origin::Package)));
        chosen.insert(id, Chosen { version, folder, origin });
    }
    Ok(chosen.values().flat_map(|package| assemblies(&package.folder)).collect())
}

fn is_unneeded(id: &str) -> bool {
    UNNEEDED_PREFIXES.iter().any(|prefix| id.starts_with(prefix))
        || UNNEEDED_SUFFIXES.iter().any(|suffix| id.ends_with(suffix))
}

impl PackageReference {
    fn range(&self) -> Result<VersionRange> {
        let Self { name, versions, place, .. } = self;
        VersionRange::parse(versions).ok_or_else(|| place.error(format!("'{versions}' is not a version of '{name}'")))
    }

    fn find_in(&self, store: &Path, id: &str, range: &VersionRange) -> Result<(Version, PathBuf)> {
        let folders = if is_plain_file_name(id) { entries(&store.join(id)) } else { BTreeMap::new() };
        let installed = folders.into_iter().filter_map(|(name, folder)| Some((Version::parse(&name)?, folder)));
        range.choose(installed).ok_or_else(|| {
            let (Self { name, versions, place, .. }, store) = (self, store.display());
            place.error(format!(
                "the package '{name}' {versions} is not in '{store}'; clr downloads nothing, so restore it once with NuGet"
            ))
        })
    }

    fn check_build_files(&self, package: &Path) -> Result<()> {
        let mut files = ["build", "buildTransitive"].into_iter().flat_map(|it| files_for_framework(&package.join(it)));
        let Some(file) = files.find(|file| has_extension(file, "props") || has_extension(file, "targets")) else {
            return Ok(());
        };
        let (file, name) = (file.file_name().unwrap_or_default().display(), &self.name);
        let what = format!("'{file}' in the package '{name}' (which ExcludeAssets=\"build\" leaves out)");
        Err(self.place.unsupported(what))
    }
}

/// What a folder holds, by name; nothing if it is missing.
fn entries(folder: &Path) -> BTreeMap<String, PathBuf> {
    let found = fs::read_dir(folder).into_iter().flatten().flatten();
    found.map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path())).collect()
}

/// The files in the subfolder for the nearest framework, or else in the folder itself.
fn files_for_framework(folder: &Path) -> Vec<PathBuf> {
    let subfolders = entries(folder);
    let nearest = Framework::nearest(subfolders.iter().map(|(name, path)| (name.as_str(), path.as_path())));
    entries(nearest.map_or(folder, |(_, path)| path)).into_values().filter(|path| path.is_file()).collect()
}

fn assemblies(package: &Path) -> Vec<PathBuf> {
    let mut candidates = ASSEMBLY_FOLDERS.into_iter().map(|folder| files_for_framework(&package.join(folder)));
    let mut files = candidates.find(|files| !files.is_empty()).unwrap_or_default();
    files.retain(|file| has_extension(file, "dll"));
    files
}

fn dependencies(manifest: &Element) -> impl Iterator<Item = PackageReference> {
    let lists = manifest.children_named("metadata").flat_map(|metadata| metadata.children_named("dependencies"));
    lists.flat_map(|list| nearest_group(list).children_named("dependency")).map(|dependency| PackageReference {
        name: dependency.attribute("id").unwrap_or_default().to_owned(),
        versions: dependency.attribute("version").unwrap_or("0").to_owned(),
        takes_build_files: false,
        place: dependency.place.clone(),
    })
}

/// The group for the nearest framework, or else the one for any. A list without groups stands for itself.
fn nearest_group(list: &Element) -> &Element {
    let specific = list.children_named("group").filter_map(|group| Some((group.attribute("targetFramework")?, group)));
    let for_any = || list.children_named("group").find(|group| group.attribute("targetFramework").is_none());
    Framework::nearest(specific).map(|(_, group)| group).or_else(for_any).unwrap_or(list)
}
