//! Finds packages, and those that they depend on, among what NuGet has already put in the user's folder.

use std::collections::{BTreeMap, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use clr_lite_metadata::{framework, is_plain_file_name};

use super::error::{Place, Result};
use super::frameworks::Framework;
use super::msbuild::document;
use super::versions::{Version, VersionRange};

#[derive(Clone)]
pub struct PackageReference {
    pub name: String,
    pub versions: String,
    /// Whether its `.props` and `.targets` would be imported.
    pub takes_build_files: bool,
    pub place: Place,
}

struct Chosen {
    version: Version,
    folder: PathBuf,
    depth: usize,
}

/// The assemblies of the packages. As in NuGet, a project's own reference wins, and otherwise the highest version needed.
pub fn resolve(store: &Path, references: &[PackageReference]) -> Result<Vec<PathBuf>> {
    let mut chosen: BTreeMap<String, Chosen> = BTreeMap::new();
    let mut pending: VecDeque<_> = references.iter().map(|reference| (reference.clone(), 0)).collect();
    while let Some((reference, depth)) = pending.pop_front() {
        let PackageReference { name, versions, place, .. } = &reference;
        let range = VersionRange::parse(versions)
            .ok_or_else(|| place.error(format!("'{versions}' is not a version of '{name}'")))?;
        let (id, known) = (name.to_lowercase(), chosen.get(&name.to_lowercase()));
        if is_built_in(name)
            || known.is_some_and(|known| range.contains(&known.version) || (known.depth == 0 && depth > 0))
        {
            continue;
        }
        let installed =
            entries(&store.join(&id)).filter_map(|(version, folder)| Some((Version::parse(&version)?, folder)));
        let (version, folder) = range.choose(installed).filter(|_| is_plain_file_name(&id)).ok_or_else(|| {
            place.error(format!(
                "the package '{name}' {versions} is not in '{}'; clr downloads nothing, so restore it once with NuGet",
                store.display()
            ))
        })?;
        if known.is_some_and(|known| known.version > version) {
            continue;
        }
        if reference.takes_build_files {
            check_build_files(&reference, &folder)?;
        }
        pending.extend(dependencies(&folder.join(format!("{id}.nuspec")))?.into_iter().map(|it| (it, depth + 1)));
        chosen.insert(id, Chosen { version, folder, depth });
    }
    Ok(chosen.values().flat_map(|package| assemblies(&package.folder)).collect())
}

/// Packages that only stand for parts of the framework.
fn is_built_in(name: &str) -> bool {
    let lower = name.to_lowercase();
    framework::is_framework_assembly(name)
        || ["netstandard.library", "microsoft.netcore.", "runtime.native."].iter().any(|it| lower.starts_with(it))
}

/// The names and paths in a folder, sorted; none if it is missing.
fn entries(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> + use<> {
    let found = fs::read_dir(folder).into_iter().flatten().flatten();
    found
        .map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()))
        .collect::<BTreeMap<_, _>>()
        .into_iter()
}

/// The files in the subfolder for the nearest framework, or else in the folder itself.
fn files_for_framework(folder: &Path) -> Vec<(String, PathBuf)> {
    let subfolders: Vec<_> = entries(folder).collect();
    let nearest = Framework::nearest(subfolders.iter().map(|(name, path)| (name.as_str(), path.as_path())));
    entries(nearest.map_or(folder, |(_, path)| path)).filter(|(_, path)| path.is_file()).collect()
}

fn assemblies(package: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let folders = ["runtimes/linux-x64/lib", "runtimes/linux/lib", "runtimes/unix/lib", "lib"];
    let files =
        folders.into_iter().map(|folder| files_for_framework(&package.join(folder))).find(|files| !files.is_empty());
    files.into_iter().flatten().filter(|(name, _)| name.to_lowercase().ends_with(".dll")).map(|(_, path)| path)
}

fn check_build_files(reference: &PackageReference, package: &Path) -> Result<()> {
    let files = ["build", "buildTransitive"].into_iter().flat_map(|folder| files_for_framework(&package.join(folder)));
    match files.map(|(name, _)| name).find(|name| name.ends_with(".props") || name.ends_with(".targets")) {
        Some(file) => Err(reference.place.unsupported(format!(
            "'{file}' in the package '{}' (which ExcludeAssets=\"build\" leaves out)",
            reference.name
        ))),
        None => Ok(()),
    }
}

fn dependencies(manifest: &Path) -> Result<Vec<PackageReference>> {
    let root = document::read(manifest)?;
    let Some(all) = root.children_named("metadata").flat_map(|it| it.children_named("dependencies")).next() else {
        return Ok(Vec::new());
    };
    let nearest = Framework::nearest(
        all.children_named("group").filter_map(|group| Some((group.attribute("targetFramework")?, group))),
    );
    let for_any = || all.children_named("group").find(|group| group.attribute("targetFramework").is_none());
    let reference = |dependency: &document::Element| PackageReference {
        name: dependency.attribute("id").unwrap_or_default().to_owned(),
        versions: dependency.attribute("version").unwrap_or("0").to_owned(),
        takes_build_files: false,
        place: dependency.place.clone(),
    };
    Ok(nearest
        .map(|(_, group)| group)
        .or_else(for_any)
        .unwrap_or(all)
        .children_named("dependency")
        .map(reference)
        .collect())
}
