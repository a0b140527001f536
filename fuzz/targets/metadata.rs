//! An assembly, as the tools read it: the disassembler, the linker, and the compiler as a reference.

#![no_main]

use std::io;
use std::path::Path;

use clr_lite_compiler::{Options, Reference, SourceMap, Target, compile};
use clr_lite_fuzz::{compiler_options, mutate, std_lib};
use clr_lite_linker::{Input, link};
use clr_lite_metadata::pdb::Pdb;
use clr_lite_metadata::{Image, TypeDefId, strong_name};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

fuzz_mutator!(|buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate::assembly(buffer, size, max_size, seed)
});

fuzz_target!(|bytes: &[u8]| {
    let (path, open) = (Path::new("absent/library.dll"), || Image::from_bytes(bytes.to_vec()));
    let (Ok(image), Ok(to_merge)) = (open(), open()) else { return };
    strong_name::check(&image);
    Pdb::of_module(&image, path);

    let everything = clr_lite_ildasm::Options { headers: true, tables: true, ..Default::default() };
    _ = clr_lite_ildasm::disassemble(&image, everything, &mut io::sink());

    let merge = clr_lite_linker::Options { file_name: "merged.dll".into(), merge: true, ..Default::default() };
    _ = link(vec![Input::new(path, to_merge)], merge, &std_lib());

    let mut sources = SourceMap::default();
    sources.add_text("user.cs", image.ids().map(|id| use_of_type(&image, id)).collect::<String>());
    let references = vec![Reference { path: path.into(), image, alias: None }];
    compile(&sources, Options { references, ..compiler_options(Target::Library) });
});

/// C# that makes the compiler import a public type and each of its members, which it otherwise does only on demand.
fn use_of_type(image: &Image, id: TypeDefId) -> String {
    let is_identifier = |name: &&str| {
        name.starts_with(|first: char| first.is_ascii_alphabetic()) && name.chars().all(|it| it.is_ascii_alphanumeric())
    };
    let full_name = image.full_type_name(id.token());
    let (name, arity) = full_name.split_once('`').unwrap_or((&full_name, "0"));
    let Some(arity) = arity.parse::<u8>().ok().filter(|_| name.split(['.', '+']).all(|it| is_identifier(&it))) else {
        return String::new();
    };
    let arguments = if arity == 0 { String::new() } else { format!("<{}>", vec!["string"; arity.into()].join(",")) };
    let ty = format!("global::@{}{arguments}", name.replace('+', "."));

    let fields = image.fields_of(id).map(|field| image.row(field).name);
    let methods = image.methods_of(id).map(|method| image.row(method).name);
    let properties = image.properties_of(id).map(|property| image.row(property).name);
    let members = fields.chain(methods).chain(properties).map(|name| &image[name]).filter(is_identifier);
    let uses: String = members.map(|member| format!("_ = it.@{member}; it.@{member}(default); ")).collect();
    format!("class User{} {{ void Use() {{ {ty} it = new(); {uses} foreach (var item in it + it) {{ }} }} }}\n", id.0)
}
