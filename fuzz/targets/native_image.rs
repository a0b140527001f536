//! A program's native image. Damage may lose its code, but must never change it.
//!
//! An image suits only the executable that made it. So the target makes one, and the input says how to damage that.

#![no_main]

use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use clr_lite_compiler::{SourceMap, Target, compile};
use clr_lite_fuzz::{Program, compiler_options};
use clr_lite_images::{ImageStore, NativeImage, Request, Saved};
use clr_lite_jit::{Callable, Jit, Processor, Tier};
use libfuzzer_sys::fuzz_target;
use tempfile::TempDir;

static INSTALLED: LazyLock<Installed> = LazyLock::new(Installed::new);

fuzz_target!(|damage: (Vec<(u16, u8)>, Option<u16>)| {
    let ((changes, length), installed) = (damage, &*INSTALLED);
    let mut bytes = installed.intact.clone();
    for (at, byte) in changes {
        bytes[usize::from(at) % installed.intact.len()] = byte;
    }
    bytes.truncate(length.map_or(usize::MAX, usize::from));
    fs::write(&installed.file, bytes).expect("the image is rewritten");

    let store = ImageStore::new(installed.home.path());
    store.list().expect("the store is listed");
    let Some(image) = store.open(&installed.program.types, &installed.jit, installed.program.module) else { return };
    for (found, intact) in code_in(&image, &installed.program).iter().zip(&installed.code) {
        assert!(found.is_none() || found == intact);
    }
});

struct Installed {
    program: Program,
    jit: Jit,
    home: TempDir,
    file: PathBuf,
    intact: Vec<u8>,
    code: Vec<Option<Vec<u8>>>,
}

impl Installed {
    fn new() -> Self {
        let mut sources = SourceMap::default();
        sources.add_text("app.cs", include_str!("../samples/precompiled.cs"));
        let assembly = compile(&sources, compiler_options(Target::Library)).module.expect("the sample compiles");
        let program = Program::load(&assembly.bytes).expect("the sample loads");

        let (jit, home) = (Jit::new(Processor::Baseline), TempDir::new().expect("there is a temporary folder"));
        let (store, types) = (ImageStore::new(home.path()), &program.types);
        let std_lib = NativeImage::of_std_lib(clr_lite_std_lib::NATIVE_IMAGE, types);
        store.install(types, &jit, program.module, std_lib.as_ref()).expect("the image is installed");
        let file = store.list().expect("the store is listed").remove(0).file;

        let code = code_in(&store.open(types, &jit, program.module).expect("the image is current"), &program);
        assert!(code.iter().any(Option::is_some));
        Self { intact: fs::read(&file).expect("the image is read"), program, jit, home, file, code }
    }
}

/// Decodes the whole entry of each method in each tier, and returns its machine code.
fn code_in(image: &Arc<NativeImage>, program: &Program) -> Vec<Option<Vec<u8>>> {
    let code_of = |callable, tier| {
        let Saved::Code(blob) = image.find(&program.types, Request { callable, tier })? else { return None };
        for index in 0..blob.symbol_count() {
            blob.symbol(&program.types, index, callable, &[]).expect("an intact symbol is decoded");
        }
        Some([blob.code(), &blob.decode(&program.types).code].concat())
    };
    let callables = program.closed_methods().map(Callable::Method);
    callables.flat_map(|callable| [Tier::Profiling, Tier::Optimized].map(|tier| code_of(callable, tier))).collect()
}
