//! Finds, checks and loads assemblies and their modules.
#![allow(unused_variables)]

use std::path::{Path, PathBuf};

use clr_lite_metadata::Image;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct ModuleId(u32);

#[derive(Clone, Debug, Default)]
pub struct LoaderOptions {
    /// Where private assemblies are found: the program's folder.
    pub application_base: Option<PathBuf>,
    /// The folder that holds the shared cache; see [`default_home`].
    pub home: Option<PathBuf>,
    /// Reports each module loaded on standard error.
    pub trace: bool,
}

/// `CLR_LITE_HOME`, or else a folder in the XDG data folder.
pub fn default_home() -> Option<PathBuf> {
    todo!()
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum LoaderError {}

pub struct Loader;

impl Loader {
    pub fn new(std_lib: Image, options: LoaderOptions) -> Result<Self, LoaderError> {
        todo!()
    }
    /// Loads the assembly in a file, and returns its manifest module.
    pub fn load_file(&self, path: &Path) -> Result<ModuleId, LoaderError> {
        todo!()
    }
    /// Loads an assembly that is already in memory; `path` names it in messages.
    pub fn load_image(&self, image: Image, path: &Path) -> Result<ModuleId, LoaderError> {
        todo!()
    }
    pub fn image(&self, module: ModuleId) -> &Image {
        todo!()
    }
}
