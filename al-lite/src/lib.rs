//! The assembly linker. It either writes a manifest for modules that stay separate files, or merges modules and
//! whole assemblies into one file.

mod entry_point;
mod error;
mod identity;
mod import;
mod inputs;
mod merge;
mod type_names;

use clr_lite_metadata::strong_name::Key;
use clr_lite_metadata::*;
pub use error::LinkError;
use import::Importer;
pub use inputs::Input;
use inputs::Inputs;

#[derive(Default)]
pub struct Options {
    /// The name of the output file, without its folder. The assembly is named after its stem.
    pub file_name: String,
    pub kind: FileKind,
    /// `Namespace.Type.Method`
    pub main: Option<String>,
    /// This and the next two override the inputs' attributes.
    pub version: Option<Version>,
    pub culture: Option<String>,
    pub key: Option<Key>,
    /// By default, the platform that the inputs ask for.
    pub platform: Option<Platform>,
    pub resources: Vec<Resource>,
    pub merge: bool,
}

/// Returns the bytes of the file that has the manifest. `std_lib` gives the widths of the framework's enums, which
/// are needed to rewrite attributes.
pub fn link(inputs: Vec<Input>, mut options: Options, std_lib: &Image) -> Result<Vec<u8>, LinkError> {
    let inputs = Inputs::new(inputs, &options)?;
    let mut builder = ModuleBuilder::new(&options.file_name);
    let key = identity::define_assembly(&mut builder, &inputs, &mut options)?;
    let main = entry_point::find(&inputs, &options)?;
    let placement = options.merge.then(|| merge::Placement::new(&inputs));
    let mut importer = Importer::new(&inputs, placement.as_ref(), builder, std_lib);

    let entry_point = match &placement {
        Some(placement) => {
            merge::copy(&mut importer, placement)?;
            main.and_then(|main| placement.find(main.input, main.method.token()))
        }
        None => {
            for (_, input) in inputs.iter() {
                importer.builder.add_module(&input.file_name, &input.image);
            }
            merge::add_module_type(&mut importer.builder);
            main.map(|main| entry_point::add_stub(&mut importer, main)).transpose()?
        }
    };
    identity::copy_attributes(&mut importer)?;
    let mut builder = importer.builder;
    options.resources.iter().for_each(|resource| builder.add_resource(resource));

    let platform = options.platform.map_or_else(|| inputs.platform(), Ok)?;
    let entry_point = entry_point.unwrap_or(Token::NIL);
    Ok(builder.finish(&PeOptions { kind: options.kind, platform, entry_point, key: key.as_ref() })?)
}
