//! Compares the public surface of std-lib with a folder of .NET's reference assemblies:
//!
//! ```sh
//! cargo run -p clr-lite-metadata --example api-surface -- std-lib.dll FOLDER > docs/api-coverage.md
//! ```
//!
//! It prints how much of each namespace exists, and fails if std-lib has anything that .NET lacks, since a program that
//! used it would not run there.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::Path;

use clr_lite_metadata::{
    FieldSig, Image, MemberAccess, MethodFlags, MethodSig, TypeDefId, TypeDefRow, TypeSig, TypeVisibility,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The members of each visible type, by its full name.
type Surface = BTreeMap<String, BTreeSet<String>>;

fn main() -> Result<()> {
    let [library, folder] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("name std-lib.dll and the folder of reference assemblies".into());
    };
    let ours = read_surface(Path::new(library))?;
    let mut theirs = Surface::new();
    for entry in std::fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "dll") {
            theirs.extend(read_surface(&path)?);
        }
    }
    print_coverage(&ours, &theirs);
    let extras: Vec<_> = ours.iter().flat_map(|(name, members)| extras(name, members, theirs.get(name))).collect();
    if extras.is_empty() { Ok(()) } else { Err(format!("not in .NET: {}", extras.join("; ")).into()) }
}

fn extras(name: &str, ours: &BTreeSet<String>, theirs: Option<&BTreeSet<String>>) -> Vec<String> {
    match theirs {
        Some(theirs) => ours.difference(theirs).map(|member| format!("{name}::{member}")).collect(),
        None => vec![name.to_owned()],
    }
}

#[derive(Default)]
struct Coverage {
    types: usize,
    all_types: usize,
    members: usize,
    all_members: usize,
}

fn print_coverage(ours: &Surface, theirs: &Surface) {
    let mut namespaces = BTreeMap::<&str, Coverage>::new();
    for (name, members) in theirs {
        let coverage = namespaces.entry(name.rsplit_once('.').map_or("", |(namespace, _)| namespace)).or_default();
        coverage.all_types += 1;
        if let Some(present) = ours.get(name) {
            coverage.types += 1;
            coverage.members += present.intersection(members).count();
            coverage.all_members += members.len();
        }
    }
    println!("# How much of .NET 10 the class library has\n");
    println!(
        "Written by `metadata/examples/api-surface.rs`. Members are counted only in the types that exist, without"
    );
    println!("overrides. A namespace that is not listed has no types.\n");
    println!("| Namespace | Types | Their members |\n|---|--:|--:|");
    for (namespace, Coverage { types, all_types, members, all_members }) in namespaces {
        if types > 0 {
            println!("| `{namespace}` | {types} of {all_types} | {members} of {all_members} |");
        }
    }
}

fn read_surface(path: &Path) -> Result<Surface> {
    let image = Image::open(path)?;
    let visible = image.rows::<TypeDefRow>().map(|(id, _)| id).filter(|&id| is_visible(&image, id));
    visible.map(|id| Ok((image.full_type_name(id.token()), members_of(&image, id)?))).collect()
}

fn is_visible(image: &Image, id: TypeDefId) -> bool {
    use TypeVisibility::*;
    matches!(image.row(id).flags.visibility(), Public | NestedPublic | NestedFamily | NestedFamilyOrAssembly)
        && image.enclosing_type(id).is_none_or(|outer| is_visible(image, outer))
}

fn members_of(image: &Image, id: TypeDefId) -> Result<BTreeSet<String>> {
    let is_open =
        |access| matches!(access, MemberAccess::Public | MemberAccess::Family | MemberAccess::FamilyOrAssembly);
    let mut members = BTreeSet::new();
    for field in image.fields_of(id).map(|field| image.row(field)).filter(|field| is_open(field.flags.access())) {
        let FieldSig(ty) = image.signature(field.signature)?;
        members.insert(format!("{}: {}", &image[field.name], spell(image, &ty)));
    }
    for method in image.methods_of(id).map(|method| image.row(method)) {
        // A call names the method that an override replaces, so where overrides sit makes no difference.
        let overrides = method.flags.contains(MethodFlags::VIRTUAL)
            && !method.flags.intersects(MethodFlags::NEW_SLOT | MethodFlags::STATIC);
        if is_open(method.flags.access()) && !overrides {
            members.insert(format!(
                "{}{}",
                &image[method.name],
                spell_method(image, &image.signature(method.signature)?)
            ));
        }
    }
    Ok(members)
}

fn spell_method(image: &Image, method: &MethodSig) -> String {
    let (parameters, result) = (spell_all(image, &method.parameters), spell(image, &method.return_type));
    format!("`{}({parameters}): {result}{}", method.generic_arity, if method.has_this { "" } else { " static" })
}

fn spell_all(image: &Image, types: &[TypeSig]) -> String {
    types.iter().map(|ty| spell(image, ty)).collect::<Vec<_>>().join(", ")
}

/// Spells a type by names, since tokens differ between assemblies.
fn spell(image: &Image, ty: &TypeSig) -> String {
    match ty {
        TypeSig::Named { token, arguments, .. } => {
            format!("{}<{}>", image.full_type_name(*token), spell_all(image, arguments))
        }
        TypeSig::Vector(element) => format!("{}[]", spell(image, element)),
        TypeSig::Array(element, shape) => format!("{}[{}]", spell(image, element), shape.rank),
        TypeSig::Pointer(target) => format!("{}*", spell(image, target)),
        TypeSig::ByRef(target) => format!("{}&", spell(image, target)),
        TypeSig::FunctionPointer(method) => spell_method(image, method),
        TypeSig::Modified { modifier, unmodified, .. } => {
            format!("{} {}", image.full_type_name(*modifier), spell(image, unmodified))
        }
        _ => format!("{ty:?}"),
    }
}
