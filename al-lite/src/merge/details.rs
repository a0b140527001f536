//! Copies the tables that add detail to definitions. Their schema says what each column needs.

use clr_lite_metadata::*;

use crate::LinkError;
use crate::import::Importer;
use crate::inputs::InputId;

/// Their blobs hold no tokens. A table comes after those whose rows it names.
const TABLES: [Table; 12] = [
    Table::GenericParam,
    Table::GenericParamConstraint,
    Table::InterfaceImpl,
    Table::NestedClass,
    Table::ClassLayout,
    Table::FieldLayout,
    Table::FieldMarshal,
    Table::Constant,
    Table::MethodSemantics,
    Table::MethodImpl,
    Table::ImplMap,
    Table::DeclSecurity,
];

pub(super) fn copy(importer: &mut Importer<'_>, from: InputId) -> Result<(), LinkError> {
    let input = &importer.inputs[from];
    importer.record(from, AssemblyId(1).token(), AssemblyId(1).token());
    for table in TABLES {
        for number in 1..=input.image.row_count(table) {
            let row = translate(importer, from, table, input.image.raw_row(table, number))?;
            let copy = importer.builder.add_raw(table, row);
            importer.record(from, Token::new(table, number), Token::new(table, copy));
        }
    }
    for (_, row) in input.image.rows::<FieldRvaRow>() {
        let rva = importer.builder.field_data(input.image.field_data(&row).map_err(|cause| input.damaged(cause))?);
        let field = FieldId(importer.token(from, row.field.token())?.row());
        importer.builder.add(FieldRvaRow { rva, field });
    }
    for (_, attribute) in input.image.rows::<CustomAttributeRow>() {
        copy_attribute(importer, from, &attribute)?;
    }
    Ok(())
}

fn translate(importer: &mut Importer<'_>, from: InputId, table: Table, mut row: RawRow) -> Result<RawRow, LinkError> {
    let image = &importer.inputs[from].image;
    for (cell, column) in row.iter_mut().zip(table.columns()) {
        *cell = match column.kind {
            ColumnKind::String => importer.builder.string(&image[StringId(*cell)]).0,
            ColumnKind::Blob => importer.builder.blob(&image[BlobId(*cell)]).0,
            ColumnKind::Row(target) => importer.token(from, Token::new(target, *cell))?.row(),
            ColumnKind::Coded(_) => importer.token(from, Token(*cell))?.0,
            _ => *cell,
        };
    }
    Ok(row)
}

fn copy_attribute(importer: &mut Importer<'_>, from: InputId, attribute: &CustomAttributeRow) -> Result<(), LinkError> {
    match attribute.parent.handle() {
        // The inputs' modules become one, which has each distinct attribute once.
        Handle::Module(_) => {
            let row = importer.attribute(from, attribute, attribute.parent)?;
            importer.builder.intern(row);
        }
        Handle::TypeDef(_)
        | Handle::Field(_)
        | Handle::MethodDef(_)
        | Handle::Param(_)
        | Handle::Property(_)
        | Handle::Event(_)
        | Handle::InterfaceImpl(_)
        | Handle::GenericParam(_)
        | Handle::GenericParamConstraint(_) => {
            let parent = importer.token(from, attribute.parent)?;
            let row = importer.attribute(from, attribute, parent)?;
            importer.builder.add(row);
        }
        // Those of the assembly go with its identity, and reflection can reach no others.
        _ => {}
    }
    Ok(())
}
