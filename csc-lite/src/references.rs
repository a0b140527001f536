//! Gathers the metadata that a compilation may use: std-lib, each referenced assembly with its modules, and the other
//! modules of the assembly being compiled.

use clr_lite_diagnostics::Diagnostic;
use clr_lite_metadata::{FileFlags, FileRow, Image, is_plain_file_name};
use clr_lite_symbols::{self as symbols, ReferenceKind};

use crate::{Options, Reference, errors};

pub(crate) fn take(options: &mut Options) -> Result<Vec<symbols::Reference>, Box<Diagnostic>> {
    let mut references = Vec::new();
    if let Some(bytes) = options.std_lib {
        let image = Image::embedded(bytes).map_err(|cause| errors::unusable_reference(None, cause))?;
        references.push(symbols::Reference {
            modules: vec![image],
            kind: ReferenceKind::StdLib,
            path: "std-lib".to_owned(),
        });
    }
    let assemblies = options.references.drain(..).map(|file| (file, ReferenceKind::Assembly));
    for (file, kind) in assemblies.chain(options.modules.drain(..).map(|file| (file, ReferenceKind::AddedModule))) {
        let mut modules = other_modules(&file)?;
        modules.insert(0, file.image);
        references.push(symbols::Reference { modules, kind, path: file.path.display().to_string() });
    }
    Ok(references)
}

/// The modules that a manifest lists, from beside it.
fn other_modules(Reference { path, image }: &Reference) -> Result<Vec<Image>, Box<Diagnostic>> {
    let files = image.rows::<FileRow>().filter(|(_, file)| !file.flags.contains(FileFlags::CONTAINS_NO_METADATA));
    let open = |name: &str| match is_plain_file_name(name) {
        true => Image::open(&path.with_file_name(name)).map_err(|error| errors::unusable_reference(None, error).into()),
        false => Err(errors::module_outside_folder(None, path.display(), name).into()),
    };
    files.map(|(_, file)| open(&image[file.name])).collect()
}
