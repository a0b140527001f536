//! The checks that let the rest of the reader go without a `Result`: every cell is in range, every run of rows is in
//! order, every field and method has an owner, and every chain of enclosing types ends.

use super::Image;
use crate::error::{Malformed, Result};
use crate::{
    BlobId, ColumnKind, ExportedTypeId, FieldId, MethodDefId, NestedClassRow, RowId, Table, TypeDefId, TypeRefId,
};

/// How deep types may nest in one another.
const MAX_NESTING: usize = 1000;

impl Image {
    pub(super) fn validated(mut self) -> Result<Self> {
        if self.row_count(Table::Module) != 1 {
            return Err(Malformed::new("its Module table does not have exactly one row"));
        }
        let indirections = [Table::FieldPtr, Table::MethodPtr, Table::ParamPtr, Table::EventPtr, Table::PropertyPtr];
        if indirections.iter().any(|&table| self.row_count(table) != 0) {
            return Err(Malformed::new("it has edit-and-continue metadata, which is not supported"));
        }
        let strings = str::from_utf8(self.slice(&self.streams.strings));
        let strings = strings.map_err(|_| Malformed::new("its #Strings heap is not UTF-8"))?;
        for table in Table::ALL {
            for column in 0..table.columns().len() {
                self.validate_column(table, column, strings)?;
            }
        }
        // What the file says of this may be false.
        self.streams.sorted = Table::ALL.into_iter().map(|table| u64::from(self.is_sorted(table)) << table as u8).sum();
        self.validate_owners()?;
        self.validate_nesting(|id: TypeDefId| self.enclosing_type(id))?;
        self.validate_nesting(|id: TypeRefId| self.row(id).scope.as_id())?;
        self.validate_nesting(|id: ExportedTypeId| self.row(id).implementation.as_id())?;
        Ok(self)
    }

    fn validate_column(&self, table: Table, index: usize, strings: &str) -> Result<()> {
        let column = table.columns()[index];
        let mut previous = 0;
        for row in 1..=self.row_count(table) {
            let cell = self.cell(table, row, index);
            let valid = match column.kind {
                ColumnKind::U16 | ColumnKind::U32 | ColumnKind::Rva => break,
                ColumnKind::String => strings.is_char_boundary(cell as usize),
                ColumnKind::Guid => cell as usize <= self.streams.guids.len() / 16,
                ColumnKind::Blob => cell == 0 || self.checked_blob(BlobId(cell)).is_some(),
                ColumnKind::Row(target) => (1..=self.row_count(target)).contains(&cell),
                ColumnKind::List(target) => (previous..=self.row_count(target) + 1).contains(&cell),
                ColumnKind::Coded(coded) => coded.decode(cell).is_some_and(|to| to.is_nil() || self.contains(to)),
            };
            if !valid {
                let name = column.name;
                return Err(Malformed::new(format!("the {name} of row {row} of its {table:?} table is out of range")));
            }
            previous = cell;
        }
        Ok(())
    }

    fn is_sorted(&self, table: Table) -> bool {
        let keys = |column| (1..=self.row_count(table)).map(move |row| self.cell(table, row, column));
        table.key_column().is_none_or(|column| keys(column).is_sorted())
    }

    fn validate_owners(&self) -> Result<()> {
        let has_stray_field = self.row_count(Table::Field) > 0 && self.owner_of_field(FieldId(1)).0 == 0;
        let has_stray_method = self.row_count(Table::MethodDef) > 0 && self.owner_of_method(MethodDefId(1)).0 == 0;
        if has_stray_field || has_stray_method {
            return Err(Malformed::new("it has a field or a method that belongs to no type"));
        }
        let has_one_outer = |(_, row): (_, NestedClassRow)| self.owned::<NestedClassRow>(row.nested).len() == 1;
        if !self.rows().all(has_one_outer) {
            return Err(Malformed::new("a type is nested in two others"));
        }
        Ok(())
    }

    fn validate_nesting<I: RowId>(&self, enclosing: impl Fn(I) -> Option<I>) -> Result<()> {
        let endless = |&id: &I| std::iter::successors(Some(id), |&id| enclosing(id)).nth(MAX_NESTING).is_some();
        match self.ids().find(endless) {
            Some(id) => Err(Malformed::new(format!("type {} is nested in itself, or too deeply", id.into()))),
            None => Ok(()),
        }
    }
}
