//! Puts tables in the order of their keys (ECMA-335 II.22), and renumbers the rows that name theirs.

use crate::{ColumnKind, RawRow, Table, Token};

/// The tables that must be sorted. One whose rows can be another's key comes before that other.
pub(super) const SORTED: [Table; 14] = [
    Table::GenericParam,
    Table::GenericParamConstraint,
    Table::InterfaceImpl,
    Table::DeclSecurity,
    Table::CustomAttribute,
    Table::Constant,
    Table::FieldMarshal,
    Table::ClassLayout,
    Table::FieldLayout,
    Table::MethodSemantics,
    Table::MethodImpl,
    Table::ImplMap,
    Table::FieldRva,
    Table::NestedClass,
];

pub(super) const SORTED_IN_PDB: [Table; 3] =
    [Table::LocalScope, Table::StateMachineMethod, Table::CustomDebugInformation];

/// Rows of one owner keep the order in which they were added.
pub(super) fn sort(tables: &mut [Vec<RawRow>; Table::COUNT], sorted: &[Table]) {
    for &table in sorted {
        let column = table.key_column().expect("a sorted table has a key");
        let key = |row: &RawRow| stored(table.columns()[column].kind, row[column]);
        let rows = &mut tables[table as usize];
        if rows.is_sorted_by_key(key) {
            continue;
        }
        let mut order: Vec<usize> = (0..rows.len()).collect();
        order.sort_by_cached_key(|&index| key(&rows[index]));
        *rows = order.iter().map(|&index| rows[index]).collect();
        let mut numbers = vec![0; order.len() + 1];
        for (new, old) in order.into_iter().enumerate() {
            numbers[old + 1] = new as u32 + 1;
        }
        renumber(tables, table, &numbers);
    }
}

/// A cell as the file holds it.
pub(super) fn stored(kind: ColumnKind, raw: u32) -> u32 {
    match kind {
        ColumnKind::Coded(coded) => {
            coded.encode(Token(raw)).unwrap_or_else(|| panic!("a {coded:?} column cannot hold {}", Token(raw)))
        }
        _ => raw,
    }
}

fn renumber(tables: &mut [Vec<RawRow>; Table::COUNT], moved: Table, numbers: &[u32]) {
    for table in Table::ALL {
        for (index, column) in table.columns().iter().enumerate() {
            let cells = tables[table as usize].iter_mut().map(|row| &mut row[index]);
            match column.kind {
                ColumnKind::Row(target) if target == moved => cells.for_each(|cell| *cell = numbers[*cell as usize]),
                ColumnKind::Coded(coded) if coded.tables().contains(&Some(moved)) => cells
                    .filter(|cell| Token(**cell).table() == Some(moved))
                    .for_each(|cell| *cell = Token::new(moved, numbers[Token(*cell).row() as usize]).0),
                _ => {}
            }
        }
    }
}
