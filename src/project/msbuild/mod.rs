//! MSBuild's evaluation of a project: imports and properties in order, and then items. No target is ever run.

mod conditions;
pub mod document;
mod functions;
mod items;
pub mod paths;
mod properties;

use std::path::{Path, PathBuf};

use document::Element;
pub use items::{Item, Items};
pub use properties::Properties;

use super::error::{Place, Result};

const SDK: &str = "Microsoft.NET.Sdk";
/// Targets that `dotnet run` does not reach. Anything that hooks only these may be left out.
const OTHER_VERBS: [&str; 5] = ["publish", "pack", "clean", "test", "nuspec"];
/// Targets that run in every build, and that a project may define to replace the SDK's.
const BUILD_TARGETS: [&str; 9] = [
    "Build",
    "BeforeBuild",
    "AfterBuild",
    "Compile",
    "BeforeCompile",
    "CoreCompile",
    "AfterCompile",
    "BeforeResolveReferences",
    "AfterResolveReferences",
];

pub struct Evaluation {
    pub properties: Properties,
    item_groups: Vec<Element>,
    imported: Vec<PathBuf>,
}

impl Evaluation {
    /// With no file read yet. `project` is absolute.
    pub fn new(project: &Path) -> Self {
        Self { properties: Properties::new(project), item_groups: Vec::new(), imported: vec![project.to_owned()] }
    }

    /// Reads a project between the files that the SDK imports around it. `defaults` sets what the SDK's own would.
    pub fn of_project(project: &Path, defaults: impl FnOnce(&mut Properties) -> Result<()>) -> Result<Self> {
        let root = document::read(project)?;
        let sdk = root.attribute("Sdk").or_else(|| root.children.iter().find(|it| it.name == "Sdk")?.attribute("Name"));
        check_sdk(
            sdk.ok_or_else(|| root.place.error("it names no Sdk; only SDK-style projects are supported"))?,
            &root.place,
        )?;
        let mut evaluation = Self::new(project);
        let import_above = |evaluation: &mut Self, name| {
            paths::find_above(root.place.folder(), name).map_or(Ok(()), |file| evaluation.import(&file))
        };
        import_above(&mut evaluation, "Directory.Build.props")?;
        import_above(&mut evaluation, "Directory.Packages.props")?;
        defaults(&mut evaluation.properties)?;
        evaluation.read_root(&root)?;
        import_above(&mut evaluation, "Directory.Build.targets")?;
        Ok(evaluation)
    }

    /// Adds to `items`, which holds the SDK's defaults, those of the kinds that it was made for.
    pub fn evaluate_items(&self, items: &mut Items) -> Result<()> {
        self.item_groups.iter().try_for_each(|group| items.read_group(group, &self.properties))
    }

    /// A file is read once, however often it is named.
    fn import(&mut self, file: &Path) -> Result<()> {
        if self.imported.iter().any(|known| known == file) {
            return Ok(());
        }
        self.imported.push(file.to_owned());
        self.read_root(&document::read(file)?)
    }

    fn read_root(&mut self, root: &Element) -> Result<()> {
        if root.name != "Project" {
            return Err(root.place.error(format!("its root element is <{}>, not <Project>", root.name)));
        }
        if root.attribute("InitialTargets").is_some() {
            return Err(root.place.unsupported("InitialTargets"));
        }
        self.read_children(root)
    }

    fn read_children(&mut self, parent: &Element) -> Result<()> {
        for element in &parent.children {
            match element.name.as_str() {
                "ItemGroup" => self.item_groups.push(element.clone()),
                "PropertyGroup" => self.properties.read_group(element),
                "ProjectExtensions" | "UsingTask" => {}
                "Target" => self.check_target(element)?,
                "Sdk" => check_sdk(element.attribute("Name").unwrap_or_default(), &element.place)?,
                _ if !self.properties.admits(element)? => {}
                "ImportGroup" => self.read_children(element)?,
                "Import" => self.read_import(element)?,
                "Choose" => self.read_choice(element)?,
                name => return Err(element.place.unsupported(format!("<{name}>"))),
            }
        }
        Ok(())
    }

    fn read_import(&mut self, import: &Element) -> Result<()> {
        if let Some(sdk) = import.attribute("Sdk") {
            return Err(import.place.unsupported(format!("importing from the SDK '{sdk}'")));
        }
        let pattern = self.properties.expand(import.attribute("Project").unwrap_or_default(), &import.place)?;
        for file in paths::expand(import.place.folder(), &pattern, &[], &import.place)? {
            if !file.is_file() {
                return Err(import.place.error(format!("the imported file '{}' does not exist", file.display())));
            }
            self.import(&file)?;
        }
        Ok(())
    }

    fn read_choice(&mut self, choice: &Element) -> Result<()> {
        for branch in &choice.children {
            if self.properties.admits(branch)? {
                return self.read_children(branch);
            }
        }
        Ok(())
    }

    fn check_target(&self, target: &Element) -> Result<()> {
        let name = target.attribute("Name").unwrap_or_default();
        let hooks = ["BeforeTargets", "AfterTargets"].into_iter().filter_map(|hook| target.attribute(hook));
        let is_in_build = |hook: &str| !OTHER_VERBS.iter().any(|verb| hook.to_lowercase().contains(verb));
        let runs = BUILD_TARGETS.contains(&name) || hooks.flat_map(list).any(is_in_build);
        if runs && self.properties.admits(target)? {
            return Err(target.place.unsupported(format!("the target '{name}'")));
        }
        Ok(())
    }
}

pub fn check_sdk(name: &str, place: &Place) -> Result<()> {
    let is_plain = name.split(['/', '@']).next().is_some_and(|name| name.trim().eq_ignore_ascii_case(SDK));
    if is_plain { Ok(()) } else { Err(place.unsupported(format!("the SDK '{name}'"))) }
}

/// The parts of a list such as `A; B;`.
pub fn list(text: &str) -> impl Iterator<Item = &str> {
    text.split(';').map(str::trim).filter(|part| !part.is_empty())
}

/// MSBuild writes a character that would be special to it as `%` and two hexadecimal digits.
pub fn unescape(text: &str) -> String {
    let mut parts = text.split('%');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_at_checked(2).and_then(|(digits, rest)| Some((u8::from_str_radix(digits, 16).ok()?, rest))) {
            Some((code, rest)) => plain.extend([char::from(code)].into_iter().chain(rest.chars())),
            None => plain.extend(['%'].into_iter().chain(part.chars())),
        }
    }
    plain
}

pub fn escape(text: &str) -> String {
    text.chars().map(|it| if "%$@;?*'".contains(it) { format!("%{:02X}", it as u32) } else { it.into() }).collect()
}
