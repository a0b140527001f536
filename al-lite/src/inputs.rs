//! The files being linked, checked against one another, and the types that they refer to among themselves.

use std::path::{Path, PathBuf};

use clr_lite_metadata::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{LinkError, Options};

/// A module or, for a merge, one file of an assembly.
pub struct Input {
    pub(crate) path: PathBuf,
    pub(crate) file_name: String,
    pub(crate) image: Image,
}

impl Input {
    pub fn new(path: &Path, image: Image) -> Self {
        let file_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self { path: path.to_owned(), file_name, image }
    }

    /// Opens a file and, if it is the manifest of a multi-file assembly, the modules beside it.
    pub fn open_with_modules(path: &Path) -> Result<Vec<Self>, LinkError> {
        let first = Self::new(path, Image::open(path)?);
        let modules = if first.image.assembly().is_some() { first.image.open_modules(path)? } else { Vec::new() };
        Ok([first].into_iter().chain(modules.into_iter().map(|(path, image)| Self::new(&path, image))).collect())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn damaged(&self, cause: Malformed) -> LinkError {
        LinkError::malformed(&self.path, cause)
    }

    /// The types that are neither nested nor `<Module>`, with their namespaces and names.
    fn outermost_types(&self) -> impl Iterator<Item = (TypeDefId, (&str, &str))> {
        let types = self.image.rows::<TypeDefRow>().skip(1).filter(|(_, row)| !row.flags.is_nested());
        types.map(|(id, row)| (id, (&self.image[row.namespace], &self.image[row.name])))
    }

    /// Compilers put types of the same name, which nothing outside uses, into every file that needs them.
    fn is_generated(&self, id: TypeDefId) -> bool {
        let row = self.image.row(id);
        row.flags.visibility() == TypeVisibility::NotPublic
            && (self.image[row.name].starts_with('<')
                || self.image.has_attribute(id, "System.Runtime.CompilerServices", "CompilerGeneratedAttribute"))
    }
}

/// The position of an [`Input`] on the command line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct InputId(pub usize);

pub(crate) struct Inputs {
    inputs: Vec<Input>,
    /// Generated types whose names an earlier input has taken.
    clashes: FxHashSet<(InputId, TypeDefId)>,
    /// Whether a reference to an input assembly becomes a reference to the output.
    merges: bool,
}

impl Inputs {
    pub fn new(inputs: Vec<Input>, options: &Options) -> Result<Self, LinkError> {
        if inputs.is_empty() && options.resources.is_empty() {
            return Err(LinkError::NoInput);
        }
        if let Some(assembly) = inputs.iter().find(|input| !options.merge && input.image.assembly().is_some()) {
            return Err(LinkError::NotAModule(assembly.path.clone()));
        }
        let mut inputs = Self { inputs, clashes: FxHashSet::default(), merges: options.merge };
        inputs.check_names(options)?;
        inputs.clashes = inputs.find_clashes()?;
        for (id, input) in inputs.iter() {
            input.image.ids().try_for_each(|reference| inputs.resolve(id, reference).map(drop))?;
        }
        Ok(inputs)
    }

    pub fn iter(&self) -> impl Iterator<Item = (InputId, &Input)> + Clone {
        self.inputs.iter().enumerate().map(|(index, input)| (InputId(index), input))
    }

    /// The assembly whose identity, attributes and entry point a merge keeps: the first input, if it is one.
    pub fn primary(&self) -> Option<&Input> {
        self.inputs.first().filter(|input| input.image.assembly().is_some())
    }

    pub fn has_clashing_name(&self, input: InputId, id: TypeDefId) -> bool {
        self.clashes.contains(&(input, id))
    }

    /// Whether an assembly of this simple name disappears into the output.
    pub fn absorbs(&self, assembly: &str) -> bool {
        self.merges && self.assembly_names().any(|name| name.eq_ignore_ascii_case(assembly))
    }

    pub fn assembly_names(&self) -> impl Iterator<Item = &str> {
        self.inputs.iter().filter_map(|input| Some(&input.image[input.image.assembly()?.name]))
    }

    pub fn platform(&self) -> Result<Platform, LinkError> {
        let mut earlier = Platform::AnyCpu;
        for input in &self.inputs {
            match input.image.platform().unwrap_or_default() {
                Platform::AnyCpu => {}
                platform if [platform, Platform::AnyCpu].contains(&earlier) => earlier = platform,
                platform => return Err(LinkError::PlatformConflict { path: input.path.clone(), platform, earlier }),
            }
        }
        Ok(earlier)
    }

    /// A type that is not nested.
    pub fn find_type(&self, namespace: &str, name: &str) -> Option<(InputId, TypeDefId)> {
        self.iter().find_map(|(id, input)| Some((id, input.image.find_type(namespace, name)?)))
    }

    /// The definition that a reference names, if the inputs should have it.
    pub fn resolve(&self, from: InputId, reference: TypeRefId) -> Result<Option<(InputId, TypeDefId)>, LinkError> {
        let image = &self[from].image;
        let row = image.row(reference);
        let (namespace, name) = (&image[row.namespace], &image[row.name]);
        let (home, found) = match row.scope.handle() {
            Handle::TypeRef(outer) => {
                let Some((input, outer)) = self.resolve(from, outer)? else { return Ok(None) };
                (&*self[input].file_name, self[input].image.find_nested_type(outer, name).map(|id| (input, id)))
            }
            Handle::AssemblyRef(assembly) => {
                let home = &image[image.row(assembly).name];
                if !self.absorbs(home) {
                    return Ok(None);
                }
                let found = self.find_type(namespace, name);
                if found.is_none() && self.forwarder(namespace, name).is_some() {
                    return Ok(None);
                }
                (home, found)
            }
            Handle::ModuleRef(module) => (&image[image.row(module).name], self.find_type(namespace, name)),
            _ => {
                let own = image.find_type(namespace, name).map(|id| (from, id));
                (image.module_name(), own.or_else(|| self.find_type(namespace, name)))
            }
        };
        found.map(Some).ok_or_else(|| LinkError::MissingType {
            path: self[from].path.clone(),
            name: image.full_type_name(reference.token()),
            home: home.to_owned(),
        })
    }

    /// The assembly, outside the output, to which an input forwards a type.
    pub fn forwarder(&self, namespace: &str, name: &str) -> Option<AssemblyName> {
        self.inputs.iter().find_map(|Input { image, .. }| {
            let target = image.row(image.find_exported_type(namespace, name)?).implementation.as_id()?;
            Some(image.referenced_assembly(target)).filter(|assembly| !self.absorbs(&assembly.name))
        })
    }

    fn check_names(&self, options: &Options) -> Result<(), LinkError> {
        let linked = options.resources.iter().filter_map(|resource| match &resource.storage {
            ResourceStorage::Linked(file) => Some(file),
            ResourceStorage::Embedded => None,
        });
        let modules = self.inputs.iter().filter(|_| !options.merge).map(|input| &input.file_name);
        let linked: FxHashSet<_> = linked.collect();
        if let Some(file) = repeated(modules.chain(linked).chain([&options.file_name]).map(String::as_str)) {
            return Err(LinkError::DuplicateFile(file));
        }
        let carried = self.inputs.iter().flat_map(|Input { image, .. }| {
            let resources = image.rows::<ManifestResourceRow>().map(|(_, row)| row);
            resources.filter(|row| !is_in_module(image, row)).map(|row| &image[row.name])
        });
        let names = carried.chain(options.resources.iter().map(|resource| resource.name.as_str()));
        repeated(names).map_or(Ok(()), |name| Err(LinkError::DuplicateResource(name)))
    }

    fn find_clashes(&self) -> Result<FxHashSet<(InputId, TypeDefId)>, LinkError> {
        let (mut owners, mut clashes) = (FxHashMap::default(), FxHashSet::default());
        for (input, module) in self.iter() {
            for (id, name) in module.outermost_types() {
                let first = *owners.entry(name).or_insert(input);
                if first != input && module.is_generated(id) {
                    clashes.insert((input, id));
                } else if first != input {
                    let (first, second) = (self[first].path.clone(), module.path.clone());
                    return Err(LinkError::DuplicateType {
                        name: module.image.full_type_name(id.token()),
                        first,
                        second,
                    });
                }
            }
        }
        Ok(clashes)
    }
}

impl std::ops::Index<InputId> for Inputs {
    type Output = Input;

    fn index(&self, id: InputId) -> &Input {
        &self.inputs[id.0]
    }
}

/// Whether a manifest's entry only repeats a resource that one of its modules embeds.
pub(crate) fn is_in_module(image: &Image, resource: &ManifestResourceRow) -> bool {
    let file = resource.implementation.as_id::<FileId>();
    file.is_some_and(|file| !image.row(file).flags.contains(FileFlags::CONTAINS_NO_METADATA))
}

fn repeated<'a>(mut names: impl Iterator<Item = &'a str>) -> Option<String> {
    let mut seen = FxHashSet::default();
    names.find(|name| !seen.insert(*name)).map(str::to_owned)
}
