//! Gathers the metadata that a compilation may use: std-lib, each referenced assembly with its modules, and the other
//! modules of the assembly being compiled.

use clr_lite_diagnostics::Diagnostic;
use clr_lite_metadata::Image;
use clr_lite_symbols::{self as symbols, ReferenceKind};

use crate::{Options, errors};

pub(crate) fn take(options: &mut Options) -> Result<Vec<symbols::Reference>, Box<Diagnostic>> {
    let mut references = Vec::new();
    if let Some(bytes) = options.std_lib {
        let image = Image::embedded(bytes).map_err(|cause| errors::unusable_reference(None, cause))?;
        references.push(symbols::Reference {
            modules: vec![image],
            kind: ReferenceKind::StdLib,
            path: "std-lib".to_owned(),
            alias: None,
        });
    }
    let assemblies = options.references.drain(..).map(|file| (file, ReferenceKind::Assembly));
    for (file, kind) in assemblies.chain(options.modules.drain(..).map(|file| (file, ReferenceKind::AddedModule))) {
        let others = file.image.open_modules(&file.path).map_err(|cause| errors::unusable_reference(None, cause))?;
        let modules = [file.image].into_iter().chain(others.into_iter().map(|(_, image)| image)).collect();
        references.push(symbols::Reference { modules, kind, path: file.path.display().to_string(), alias: file.alias });
    }
    Ok(references)
}
