//! The files other than source that go into a project's program or beside it: resources, its key, and copied content.

use std::path::{Path, PathBuf};

use clr_lite_metadata::strong_name::Key;
use clr_lite_metadata::{Resource, ResourceStorage};

use super::Project;
use super::error::Result;
use super::msbuild::{Item, paths};
use crate::input::{self, FileKind};

impl Project {
    pub(super) fn key(&self) -> Result<Option<Key>> {
        const PROPERTY: &str = "AssemblyOriginatorKeyFile";
        if !self.properties.is("SignAssembly", "true")? {
            return Ok(None);
        }
        let Some(file) = self.properties.get(PROPERTY)? else { return Ok(None) };
        let unusable =
            |cause| self.properties.place_of(PROPERTY).error(format!("cannot use the key '{file}': {cause}"));
        Key::open(&paths::resolve(self.folder(), &file)).map(Some).map_err(unusable)
    }

    pub(super) fn resources(&self) -> Result<Vec<Resource>> {
        self.items.of("EmbeddedResource").map(|item| self.resource(item)).collect()
    }

    fn resource(&self, item: &Item) -> Result<Resource> {
        let path = item.path.display();
        if input::has_extension(&item.path, "resx") {
            return Err(item.place.unsupported(format!("the .resx file '{path}'")));
        }
        let name = self.resource_name(item)?;
        if name.contains("%(") {
            return Err(item.place.unsupported(format!("the metadata in the name '{name}'")));
        }
        let unreadable = |cause| item.place.error(format!("cannot read '{path}': {cause}"));
        let contents = input::read(&item.path, FileKind::Content).map_err(unreadable)?;
        Ok(Resource { name, is_public: true, storage: ResourceStorage::Embedded, contents })
    }

    /// By default, the root namespace, the folders and the file's name, with dots between them.
    fn resource_name(&self, item: &Item) -> Result<String> {
        if let Some(name) = item.get("LogicalName") {
            return Ok(name.to_owned());
        }
        let place = self.place_in_output(item);
        let place = place.to_string_lossy();
        let (folders, file) = place.rsplit_once('/').unwrap_or(("", &place));
        let mut parts = Vec::from_iter(self.properties.get("RootNamespace")?);
        parts.extend(folders.split_terminator(['/', '.']).map(identifier));
        parts.push(file.to_owned());
        Ok(parts.join("."))
    }

    /// A file's path as the project sees it. Outside the project's folder, that is its name under any `LinkBase`.
    fn place_in_output(&self, item: &Item) -> PathBuf {
        let relative = |text| paths::resolve(Path::new(""), text);
        match (item.get("TargetPath").or(item.get("Link")), item.path.strip_prefix(self.folder())) {
            (Some(link), _) => relative(link),
            (None, Ok(inside)) => inside.to_owned(),
            (None, Err(_)) => {
                relative(item.get("LinkBase").unwrap_or_default()).join(item.path.file_name().unwrap_or_default())
            }
        }
    }

    /// The program's base directory is the project's folder, so a file that would be copied must already be in place.
    pub(super) fn check_copied_files(&self) -> Result<()> {
        for item in self.items.of("None").chain(self.items.of("Content")) {
            let is_copied = item.get("CopyToOutputDirectory").is_some() && !item.is("CopyToOutputDirectory", "Never");
            if is_copied && self.folder().join(self.place_in_output(item)) != item.path {
                return Err(item.place.unsupported(format!("copying '{}' to another place in the output", item.name)));
            }
        }
        Ok(())
    }
}

/// A folder's name as it appears in the name of a resource.
fn identifier(folder: &str) -> String {
    let prefix = if folder.starts_with(char::is_numeric) { "_" } else { "" };
    prefix.to_owned() + &folder.replace(|character: char| !character.is_alphanumeric(), "_")
}
