//! From a row to the rows that belong to it, and back.

use std::ops::Range;

use super::Image;
use crate::tables::*;

/// The first number in `numbers` of which `before` is false.
fn partition_point(mut numbers: Range<u32>, before: impl Fn(u32) -> bool) -> u32 {
    while !numbers.is_empty() {
        let middle = numbers.start.midpoint(numbers.end);
        if before(middle) { numbers.start = middle + 1 } else { numbers.end = middle }
    }
    numbers.start
}

/// The column of `owners` that starts runs of `members`.
#[inline(always)]
fn list_column(owners: Table, members: Table) -> usize {
    let found = owners.columns().iter().position(|column| column.kind == ColumnKind::List(members));
    found.expect("the schema gives each kind of member a list column")
}

impl Image {
    pub fn fields_of(&self, owner: TypeDefId) -> IdRange<FieldId> {
        self.run(owner)
    }

    pub fn methods_of(&self, owner: TypeDefId) -> IdRange<MethodDefId> {
        self.run(owner)
    }

    /// Only parameters with a name, flags or attributes need have a row; `sequence` 0 is the return value.
    pub fn params_of(&self, owner: MethodDefId) -> IdRange<ParamId> {
        self.run(owner)
    }

    pub fn properties_of(&self, owner: TypeDefId) -> IdRange<PropertyId> {
        self.run(self.owned::<PropertyMapRow>(owner).next().unwrap_or_default().0)
    }

    pub fn events_of(&self, owner: TypeDefId) -> IdRange<EventId> {
        self.run(self.owned::<EventMapRow>(owner).next().unwrap_or_default().0)
    }

    pub fn owner_of_field(&self, field: FieldId) -> TypeDefId {
        self.run_owner(field)
    }

    pub fn owner_of_method(&self, method: MethodDefId) -> TypeDefId {
        self.run_owner(method)
    }

    pub fn enclosing_type(&self, nested: TypeDefId) -> Option<TypeDefId> {
        self.first_owned::<NestedClassRow>(nested).map(|row| row.enclosing)
    }

    /// The rows whose key (`by` in the schema) is `owner`, in order: `image.owned::<GenericParamRow>(method)`.
    pub fn owned<R: Row>(&self, owner: impl Into<Token>) -> impl ExactSizeIterator<Item = (R::Id, R)> {
        let (positions, order) = self.search(<R::Id>::TABLE, owner.into());
        positions.map(move |position| {
            let id = RowId::from_number(order.map_or(position, |order| order[position as usize - 1]));
            (id, self.row(id))
        })
    }

    /// For tables with at most one row for each owner: `image.first_owned::<ConstantRow>(field)`.
    pub fn first_owned<R: Row>(&self, owner: impl Into<Token>) -> Option<R> {
        self.owned(owner).next().map(|(_, row)| row)
    }

    /// The positions of the rows of `owner` in the key's order, and that order where it is not the table's own.
    fn search(&self, table: Table, owner: Token) -> (Range<u32>, Option<&[u32]>) {
        let column = table.key_column().expect("only tables with a key are searched");
        let key = match table.columns()[column].kind {
            ColumnKind::Coded(coded) => coded.encode(owner),
            kind => (owner.table().map(ColumnKind::Row) == Some(kind)).then_some(owner.row()),
        };
        let Some(key) = key else { return (0..0, None) };
        let all = 1..self.row_count(table) + 1;
        let order = (self.streams.sorted >> table as u8 & 1 == 0).then(|| {
            &**self.key_orders[table as usize].get_or_init(|| {
                let mut rows: Box<[u32]> = all.clone().collect();
                rows.sort_by_key(|&row| self.cell(table, row, column));
                rows
            })
        });
        let cells = self.column(table, column);
        let key_at = |at: u32| cells.get(order.map_or(at, |order| order[at as usize - 1]));
        let start = partition_point(all.clone(), |at| key_at(at) < key);
        let end = (start..all.end).find(|&at| key_at(at) != key).unwrap_or(all.end);
        (start..end, order)
    }

    fn run<Owner: RowId, Member: RowId>(&self, owner: Owner) -> IdRange<Member> {
        if !self.contains(owner.into()) {
            return IdRange::new(0..0);
        }
        let column = list_column(Owner::TABLE, Member::TABLE);
        let start_of = |row| match row <= self.row_count(Owner::TABLE) {
            true => self.cell(Owner::TABLE, row, column).max(1),
            false => self.row_count(Member::TABLE) + 1,
        };
        IdRange::new(start_of(owner.number())..start_of(owner.number() + 1))
    }

    fn run_owner<Owner: RowId, Member: RowId>(&self, member: Member) -> Owner {
        let column = list_column(Owner::TABLE, Member::TABLE);
        let owners = 1..self.row_count(Owner::TABLE) + 1;
        let starts = self.column(Owner::TABLE, column);
        Owner::from_number(partition_point(owners, |row| starts.get(row) <= member.number()) - 1)
    }
}
