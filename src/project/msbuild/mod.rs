//! MSBuild's evaluation of a project: imports and properties in order, and then items. No target is ever run.

mod budget;
mod conditions;
mod functions;
mod items;
pub mod paths;
mod properties;
mod text;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub use items::{Item, Items};
pub use properties::Properties;
pub use text::{escape, list};

use self::paths::Patterns;
use super::error::Result;
use crate::input::Place;
use crate::input::xml::{self, Element};

const SDK: &str = "Microsoft.NET.Sdk";
/// The files of MSBuild's own that a project without an SDK imports, and whose work is done here.
const TOOLSET: [&str; 2] = ["Microsoft.Common.props", "Microsoft.CSharp.targets"];
const MAX_IMPORTS: usize = 1000;
/// The steps of parsing one byte of XML.
const XML_BYTE: usize = 10;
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
    imported: HashSet<PathBuf>,
    /// How many elements are being read, counting those of the files that import the current one.
    depth: usize,
}

impl Evaluation {
    /// With no file read yet. `project` is absolute.
    pub fn new(project: &Path) -> Self {
        let imported = HashSet::from([project.to_owned()]);
        Self { properties: Properties::new(Place::of(project)), item_groups: Vec::new(), imported, depth: 0 }
    }

    /// Imports the file of this name in the project's folder or the nearest above it, if there is one.
    pub fn import_nearest(&mut self, name: &str) -> Result<()> {
        paths::find_above(self.properties.project.folder(), name).map_or(Ok(()), |file| self.import(&file))
    }

    pub fn read_project(&mut self, root: &Element) -> Result<()> {
        if root.name != "Project" {
            return Err(root.place.error(format!("its root element is <{}>, not <Project>", root.name)));
        }
        if root.attribute("InitialTargets").is_some() {
            return Err(root.place.unsupported("InitialTargets"));
        }
        self.read_children(root)
    }

    /// Adds to `items`, which holds the SDK's defaults, those of the kinds that it was made for.
    pub fn evaluate_items(&self, items: &mut Items) -> Result<()> {
        self.item_groups.iter().try_for_each(|group| items.read_group(group, &self.properties))
    }

    /// A file is read once, however often it is named.
    fn import(&mut self, file: &Path) -> Result<()> {
        if !self.imported.insert(file.to_owned()) {
            return Ok(());
        }
        if self.imported.len() > MAX_IMPORTS + 1 {
            return Err(self.properties.project.error(format!("it imports more than {MAX_IMPORTS} files")));
        }
        let root = read_xml(file)?;
        self.properties.budget.spend(XML_BYTE * file.metadata().map_or(0, |file| file.len() as usize))?;
        self.read_project(&root)
    }

    fn read_children(&mut self, parent: &Element) -> Result<()> {
        if self.depth == xml::MAX_DEPTH {
            return Err(parent.place.error(format!("imports and choices nest more than {} deep", xml::MAX_DEPTH)));
        }
        self.depth += 1;
        parent.children.iter().try_for_each(|element| self.read_element(element))?;
        self.depth -= 1;
        Ok(())
    }

    fn read_element(&mut self, element: &Element) -> Result<()> {
        match element.name.as_str() {
            "ItemGroup" => self.item_groups.push(element.clone()),
            "PropertyGroup" => self.properties.read_group(element),
            "ProjectExtensions" | "UsingTask" => {}
            "Target" => self.check_target(element)?,
            "Sdk" => check_sdk(element.attribute("Name").unwrap_or_default(), &element.place)?,
            _ if !self.properties.admits(element)? => {}
            "Import" if imports_toolset(element) => {}
            "ImportGroup" => self.read_children(element)?,
            "Import" => self.read_import(element)?,
            "Choose" => self.read_choice(element)?,
            name => return Err(element.place.unsupported(format!("<{name}>"))),
        }
        Ok(())
    }

    fn read_import(&mut self, import: &Element) -> Result<()> {
        let place = &import.place;
        if let Some(sdk) = import.attribute("Sdk") {
            return Err(place.unsupported(format!("importing from the SDK '{sdk}'")));
        }
        for pattern in list(&self.properties.expand(import.attribute("Project").unwrap_or_default(), place)?) {
            for file in paths::expand(place.folder(), pattern, &Patterns::default(), place, &self.properties.budget)? {
                if !file.is_file() {
                    return Err(place.error(format!("the imported file '{}' does not exist", file.display())));
                }
                self.import(&file)?;
            }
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

pub fn read_xml(path: &Path) -> Result<Element> {
    xml::read(path).map_err(|cause| Place::of(path).error(cause))
}

pub fn imports_toolset(import: &Element) -> bool {
    let file = import.attribute("Project").and_then(|path| path.rsplit(['/', '\\']).next()).unwrap_or_default();
    TOOLSET.iter().any(|name| name.eq_ignore_ascii_case(file))
}

pub fn check_sdk(name: &str, place: &Place) -> Result<()> {
    let is_plain = name.split(['/', '@']).next().is_some_and(|name| name.trim().eq_ignore_ascii_case(SDK));
    if is_plain { Ok(()) } else { Err(place.unsupported(format!("the SDK '{name}'"))) }
}
