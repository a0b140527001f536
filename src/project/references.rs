//! The projects, assemblies and packages that a project names.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use clr_lite_metadata::framework;

use super::Project;
use super::error::Result;
use super::msbuild::{Item, list, paths};
use super::packages::PackageReference;
use crate::input::{Place, folders, has_extension};

impl Project {
    pub(super) fn project_references(&self) -> Result<Vec<PathBuf>> {
        // An analyser's project does not give a reference either, but is there to be refused.
        let is_used =
            |item: &&Item| !item.is("ReferenceOutputAssembly", "false") || item.get("OutputItemType").is_some();
        self.items.of("ProjectReference").filter(is_used).map(referenced_project).collect()
    }

    pub(super) fn assembly_references(&self) -> Result<BTreeSet<PathBuf>> {
        let mut files = BTreeSet::new();
        for item in self.items.of("Reference") {
            let simple_name = item.name.split(',').next().unwrap_or_default();
            if framework::is_framework_assembly(simple_name) {
                continue;
            }
            let hint = item.get("HintPath").map(|hint| paths::resolve(self.folder(), hint));
            let file = hint.as_ref().unwrap_or(&item.path);
            if !file.is_file() {
                let cause = match hint.is_some() || has_extension(file, "dll") {
                    true => format!("is not at '{}'", file.display()),
                    false => "is not part of .NET 10, and has no HintPath".to_owned(),
                };
                return Err(item.place.error(format!("the assembly '{}' {cause}", item.name)));
            }
            files.insert(file.clone());
        }
        Ok(files)
    }

    pub(super) fn package_references(&self) -> Result<Vec<PackageReference>> {
        let central: HashMap<_, _> =
            self.items.of("PackageVersion").map(|item| (item.name.to_lowercase(), item.get("Version"))).collect();
        let reference = |item: &Item| {
            let own = item.get("VersionOverride").or(item.get("Version"));
            let Some(versions) = own.or_else(|| *central.get(&item.name.to_lowercase())?) else {
                return Err(item.place.error(format!("the package '{}' has no version", item.name)));
            };
            Ok(PackageReference {
                name: item.name.clone(),
                versions: versions.to_owned(),
                takes_build_files: takes(item, "build"),
                place: item.place.clone(),
            })
        };
        let is_used = |item: &&Item| ["compile", "runtime", "build"].into_iter().any(|asset| takes(item, asset));
        self.items.of("PackageReference").filter(is_used).map(reference).collect()
    }

    /// Where NuGet keeps packages.
    pub(super) fn package_store(&self) -> Result<PathBuf> {
        Ok(match self.properties.get("RestorePackagesPath")?.or(self.properties.get("NUGET_PACKAGES")?) {
            Some(folder) => paths::resolve(self.folder(), &folder),
            None => std::env::home_dir().unwrap_or_default().join(".nuget/packages"),
        })
    }
}

fn referenced_project(item: &Item) -> Result<PathBuf> {
    let Item { name, path, place, .. } = item;
    if item.is("OutputItemType", "Analyzer") {
        Err(place.unsupported(format!("the analyser or source generator '{name}'")))
    } else if has_extension(path, "fsproj") || has_extension(path, "vbproj") {
        Err(place.unsupported(format!("the project '{name}', which is not in C#,")))
    } else if !path.exists() {
        Err(place.error(format!("the project '{}' does not exist", path.display())))
    } else {
        project_file(path)
    }
}

/// Whether a reference to a package takes one kind of its contents.
fn takes(package: &Item, asset: &str) -> bool {
    let is_among = |assets| list(assets).any(|it| it.eq_ignore_ascii_case(asset) || it.eq_ignore_ascii_case("all"));
    package.get("IncludeAssets").is_none_or(is_among) && !package.get("ExcludeAssets").is_some_and(is_among)
}

/// In order of name.
pub fn project_files_in(folder: &Path) -> Vec<PathBuf> {
    folders::files_under(folder, 1, |_| false).flatten().filter(|path| has_extension(path, "csproj")).collect()
}

/// The path itself, or the one project in a folder.
pub(super) fn project_file(path: &Path) -> Result<PathBuf> {
    if !path.is_dir() {
        return Ok(path.to_owned());
    }
    match &project_files_in(path)[..] {
        [only] => Ok(only.clone()),
        [] => Err(Place::of(path).error("the folder holds no .csproj file")),
        _ => Err(Place::of(path).error("the folder holds several .csproj files; name the one to use")),
    }
}
