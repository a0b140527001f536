//! The projects, assemblies and packages that a project names.

use std::path::PathBuf;

use clr_lite_metadata::framework;

use super::Project;
use super::error::Result;
use super::msbuild::{Item, list, paths};
use super::packages::PackageReference;
use super::settings::project_file;

impl Project {
    pub(super) fn project_references(&self) -> Result<Vec<PathBuf>> {
        let reference = |item: &Item| match item.path.extension().and_then(|it| it.to_str()) {
            _ if item.is("OutputItemType", "Analyzer") => {
                Err(item.place.unsupported(format!("the analyzer or source generator '{}'", item.name)))
            }
            Some("fsproj" | "vbproj") => {
                Err(item.place.unsupported(format!("the project '{}', which is not in C#,", item.name)))
            }
            _ if !item.path.exists() => {
                Err(item.place.error(format!("the project '{}' does not exist", item.path.display())))
            }
            _ => project_file(&item.path),
        };
        let is_used =
            |item: &&Item| !item.is("ReferenceOutputAssembly", "false") || item.get("OutputItemType").is_some();
        self.items.of("ProjectReference").iter().filter(is_used).map(reference).collect()
    }

    pub(super) fn assembly_references(&self) -> Result<Vec<PathBuf>> {
        let is_built_in =
            |item: &&Item| framework::is_framework_assembly(item.name.split(',').next().unwrap_or_default());
        let file = |item: &Item| {
            let path = item
                .get("HintPath")
                .map_or_else(|| item.path.clone(), |hint| paths::resolve(self.properties.project.folder(), hint));
            let missing = || item.place.error(format!("the assembly '{}' is not at '{}'", item.name, path.display()));
            if path.is_file() { Ok(path.clone()) } else { Err(missing()) }
        };
        self.items.of("Reference").iter().filter(|item| !is_built_in(item)).map(file).collect()
    }

    pub(super) fn package_references(&self) -> Result<Vec<PackageReference>> {
        let reference = |item: &Item| {
            let central = || {
                self.items
                    .of("PackageVersion")
                    .iter()
                    .rfind(|it| it.name.eq_ignore_ascii_case(&item.name))?
                    .get("Version")
            };
            let versions = item.get("VersionOverride").or(item.get("Version")).or_else(central);
            let versions =
                versions.ok_or_else(|| item.place.error(format!("the package '{}' has no version", item.name)))?;
            let takes_build_files = !excludes(item, "build");
            Ok(PackageReference {
                name: item.name.clone(),
                versions: versions.to_owned(),
                takes_build_files,
                place: item.place.clone(),
            })
        };
        self.items.of("PackageReference").iter().filter(|item| !excludes(item, "all")).map(reference).collect()
    }

    /// Where NuGet keeps packages.
    pub(super) fn package_store(&self) -> Result<PathBuf> {
        Ok(match self.properties.get("RestorePackagesPath")?.or(self.properties.get("NUGET_PACKAGES")?) {
            Some(folder) => paths::resolve(self.properties.project.folder(), &folder),
            None => std::env::home_dir().unwrap_or_default().join(".nuget/packages"),
        })
    }
}

fn excludes(package: &Item, asset: &str) -> bool {
    list(package.get("ExcludeAssets").unwrap_or_default()).any(|it| it.eq_ignore_ascii_case(asset))
}
