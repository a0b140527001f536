//! Signatures that no assembler could be given, because their text has no reasonable length.

use clr_lite_ildasm::{Options, disassemble};
use clr_lite_metadata::*;

/// A field whose type is a TypeSpec that has ten modifiers, each of them the TypeSpec before it, and so on.
fn nested_modifiers(levels: usize) -> Image {
    let mut module = ModuleBuilder::new("nested.dll");
    let mut ty = TypeSig::Primitive(Primitive::Int32);
    for _ in 0..levels {
        let signature = module.signature(&ty);
        let modifier = module.add(TypeSpecRow { signature }).token();
        let modify = |inner, _| TypeSig::Modified { modifier, is_required: false, unmodified: Box::new(inner) };
        ty = (0..10).fold(TypeSig::Primitive(Primitive::Int32), modify);
    }
    let (name, field_list, method_list) = (module.string("<Module>"), module.next_id(), module.next_id());
    module.add(TypeDefRow { name, field_list, method_list, ..TypeDefRow::default() });
    let (name, signature) = (module.string("field"), module.signature(&FieldSig(ty)));
    module.add(FieldRow { flags: FieldFlags::STATIC, name, signature });
    Image::from_bytes(module.finish(&PeOptions::default()).unwrap()).unwrap()
}

#[test]
fn a_spelling_that_grows_exponentially_is_refused() {
    let spell = |levels| disassemble(&nested_modifiers(levels), Options::default(), &mut std::io::sink());
    spell(3).unwrap();
    assert!(spell(14).unwrap_err().to_string().contains("more than 16 MB"));
}
