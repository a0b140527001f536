//! What the writer writes, the reader reads; and no damage to it makes the reader panic.

use clr_lite_metadata::strong_name::{self, Verdict};
use clr_lite_metadata::*;

const CODE: [u8; 3] = [0x00, 0xdc, 0x2a];

fn clauses(length: u32) -> Vec<ExceptionClause> {
    vec![ExceptionClause { kind: HandlerKind::Finally, protected: 0..1, handler: 1..length }]
}

fn signature(class: Token) -> MethodSig {
    let list = TypeSig::Named { token: class, is_value_type: false, arguments: vec![TypeSig::MethodParameter(0)] };
    let matrix = TypeSig::Array(TypeSig::Primitive(Primitive::Int32).into(), ArrayShape::of_rank(2).into());
    MethodSig { generic_arity: 1, ..MethodSig::new(true, TypeSig::ByRef(list.into()), vec![matrix]) }
}

/// A library with `count` types, each with a generic parameter, an attribute on it, and a method.
fn library(count: u32, platform: Platform) -> Vec<u8> {
    let mut builder = ModuleBuilder::new("Sample.dll");
    builder.define_assembly(Manifest { name: "Sample", version: Version::new(1, 2, 3, 4), ..Default::default() });
    let scope = builder.reference_assembly(&framework::home_of("System", "Object").unwrap());
    let object = builder.reference_type(scope, "System", "Object").token();
    let constructor = builder.reference_member(object, ".ctor", &MethodSig::new(true, TypeSig::VOID, Vec::new()));
    for number in 1..=count {
        let (name, method_list) = (builder.string(&format!("T{number}")), builder.next_id());
        builder.add(TypeDefRow { name, extends: object, field_list: FieldId(1), method_list, ..Default::default() });
        let body =
            MethodBody { max_stack: 1, init_locals: true, locals: None, code: &CODE, clauses: clauses(number + 1) };
        let (rva, signature) = (builder.body(&body), builder.signature(&signature(object)));
        builder.add(MethodDefRow { rva, name, signature, param_list: ParamId(1), ..Default::default() });
    }
    // In reverse, so that the writer has to sort them and renumber their attributes.
    for number in (1..=count).rev() {
        let parameter = builder.add(GenericParamRow { owner: TypeDefId(number).token(), ..Default::default() });
        let value = builder.blob(&number.to_le_bytes());
        builder.add(CustomAttributeRow { parent: parameter.token(), constructor: constructor.token(), value });
    }
    let contents = b"data".to_vec();
    builder.add_resource(&Resource { name: "r".into(), is_public: true, storage: ResourceStorage::Embedded, contents });
    builder.finish(&PeOptions { kind: FileKind::Library, platform, ..Default::default() }).unwrap()
}

#[test]
fn narrow_and_wide_indexes_round_trip() {
    for (count, platform) in [(3, Platform::AnyCpu), (70_000, Platform::X64)] {
        let image = Image::from_bytes(library(count, platform)).unwrap();
        assert_eq!(
            image.assembly_name().unwrap().to_string(),
            "Sample, Version=1.2.3.4, Culture=neutral, PublicKeyToken=null"
        );
        assert_eq!((image.platform(), image.headers().is_pe32_plus), (Some(platform), platform.is_64_bit()));
        assert_eq!(image.resource_at(0), Ok(&b"data"[..]));
        assert_eq!(strong_name::check(&image), Verdict::NoStrongName);
        for number in [2, count] {
            let class = image.find_type("", &format!("T{number}")).unwrap();
            let method = image.methods_of(class).next().unwrap();
            assert_eq!(image.owner_of_method(method), class);
            assert_eq!(image.signature(image.row(method).signature), Ok(signature(TypeRefId(1).token())));
            let body = image.method_body(method).unwrap().unwrap();
            assert_eq!((body.code, body.clauses), (&CODE[..], clauses(number + 1)));
            let (parameter, _) = image.owned::<GenericParamRow>(class).next().unwrap();
            assert_eq!(image[image.first_owned::<CustomAttributeRow>(parameter).unwrap().value], number.to_le_bytes());
        }
    }
}

#[test]
fn every_cut_is_refused() {
    let bytes = library(3, Platform::AnyCpu);
    for length in 0..bytes.len() {
        assert!(Image::from_bytes(bytes[..length].to_vec()).is_err(), "cut at {length}");
    }
}

#[test]
fn a_changed_byte_is_refused_or_read_safely() {
    let (bytes, mut refused) = (library(3, Platform::AnyCpu), 0);
    for (position, value) in (0..bytes.len()).flat_map(|position| [0, 0x7f, 0xff].map(|value| (position, value))) {
        let mut damaged = bytes.clone();
        damaged[position] = value;
        refused += usize::from(Image::from_bytes(damaged).and_then(|image| read_everything(&image)).is_err());
    }
    assert!(refused > 300, "only {refused} were refused");
}

fn read_everything(image: &Image) -> Result<(), Malformed> {
    for (id, row) in image.rows::<MethodDefRow>() {
        image.full_type_name(image.owner_of_method(id).token());
        image.signature::<MethodSig>(row.signature)?;
        image.method_body(id)?.iter().flat_map(MethodBody::instructions).try_for_each(|it| it.map(drop))?;
    }
    image.rows::<ManifestResourceRow>().try_for_each(|(_, row)| image.resource_at(row.offset).map(drop))
}
