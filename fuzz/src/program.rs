//! An assembly that is loaded as `clr` would load it, but never runs.

use std::path::Path;

use clr_lite_compiler::{Options, Target};
use clr_lite_images::types_of;
use clr_lite_loader::{Loader, LoaderOptions, ModuleId};
use clr_lite_metadata::Image;
use clr_lite_types::{MethodId, TypeId, TypeSystem};
use clr_lite_verifier::Gate;

pub fn std_lib() -> Image {
    Image::embedded(clr_lite_std_lib::IMAGE).expect("std-lib is valid")
}

pub fn compiler_options(target: Target) -> Options {
    Options { target, allow_unsafe: true, std_lib: Some(clr_lite_std_lib::IMAGE), ..Options::default() }
}

pub struct Program {
    pub types: TypeSystem,
    pub module: ModuleId,
}

impl Program {
    /// `None` if the loader refuses it.
    pub fn load(bytes: &[u8]) -> Option<Self> {
        let loader = Loader::new(std_lib(), LoaderOptions::default()).expect("std-lib has a manifest");
        let module = loader.load_image(Image::from_bytes(bytes.to_vec()).ok()?, Path::new("absent/app.exe")).ok()?;
        let types = TypeSystem::new(loader).expect("std-lib has the known types").with_checker(Gate::new(false));
        Some(Self { types, module })
    }

    pub fn declared_types(&self) -> impl Iterator<Item = TypeId> {
        types_of(&self.types, self.module)
    }

    /// The methods that need no type arguments.
    pub fn closed_methods(&self) -> impl Iterator<Item = MethodId> {
        let closed_types = self.declared_types().filter(|&ty| !self.types.is_open(ty));
        let methods = closed_types.flat_map(|ty| self.types.methods(ty));
        methods.filter(|&method| self.types.method_arguments(method).is_empty())
    }
}
