//! The files other than source that go with a project's program: embedded resources, and those copied beside it.

use std::fs;
use std::path::{Path, PathBuf};

use clr_lite_metadata::{Resource, ResourceStorage};

use super::Project;
use super::error::Result;
use super::msbuild::{Item, paths};

impl Project {
    pub(super) fn resource(&self, item: &Item) -> Result<Resource> {
        if item.path.extension().is_some_and(|extension| extension == "resx") {
            return Err(item.place.unsupported(format!("the .resx file '{}'", item.path.display())));
        }
        let name = match item.get("LogicalName") {
            Some(name) => name.to_owned(),
            None => {
                let place = self.place_in_output(item);
                let folders = place
                    .parent()
                    .into_iter()
                    .flatten()
                    .flat_map(|it| it.to_string_lossy().split('.').map(identifier).collect::<Vec<_>>());
                let file = place.file_name().unwrap_or_default().to_string_lossy().into_owned();
                self.properties
                    .get("RootNamespace")?
                    .into_iter()
                    .chain(folders)
                    .chain([file])
                    .collect::<Vec<_>>()
                    .join(".")
            }
        };
        if name.contains("%(") {
            return Err(item.place.unsupported(format!("the metadata in the name '{name}'")));
        }
        let contents = fs::read(&item.path)
            .map_err(|error| item.place.error(format!("'{}' cannot be read: {error}", item.path.display())))?;
        Ok(Resource { name, is_public: true, storage: ResourceStorage::Embedded, contents })
    }

    /// A file's path as the project sees it, which is only its name if it is outside the project's folder.
    fn place_in_output(&self, item: &Item) -> PathBuf {
        let inside = item.path.strip_prefix(self.properties.project.folder()).ok();
        let link = item.get("TargetPath").or(item.get("Link")).map(|link| paths::resolve(Path::new(""), link));
        link.unwrap_or_else(|| inside.or(item.path.file_name().map(Path::new)).unwrap_or(&item.path).to_owned())
    }

    /// The program's base directory is the project's folder, so a file that would be copied must already be in place.
    pub(super) fn check_copied_files(&self) -> Result<()> {
        let is_copied =
            |item: &&Item| item.get("CopyToOutputDirectory").is_some() && !item.is("CopyToOutputDirectory", "Never");
        let mut copied = self.items.of("None").iter().chain(self.items.of("Content")).filter(is_copied);
        match copied.find(|item| self.properties.project.folder().join(self.place_in_output(item)) != item.path) {
            Some(item) => {
                Err(item.place.unsupported(format!("copying '{}' to another place in the output", item.name)))
            }
            None => Ok(()),
        }
    }
}

/// A folder's name as it appears in the name of a resource.
fn identifier(folder: &str) -> String {
    let prefix = folder.starts_with(|it: char| it.is_numeric()).then_some('_');
    prefix.into_iter().chain(folder.chars().map(|it| if it.is_alphanumeric() { it } else { '_' })).collect()
}
