//! The headers and the raw tables, as comments.

use clr_lite_metadata::*;

use crate::literals::{Bytes, Text};
use crate::{Error, Printer};

/// How much of a blob a table's row shows.
const BLOB_PREVIEW: usize = 16;

impl Printer<'_> {
    pub(crate) fn headers(&mut self) {
        let (image, headers) = (self.image, self.image.headers());
        let platform = image.platform().map_or("unknown".to_owned(), |platform| platform.to_string());
        let format = if headers.is_pe32_plus { "PE32+" } else { "PE32" };
        line!(self, "// {format} {}", if headers.is_dll { "library" } else { "executable" });
        line!(self, "//   machine         0x{:04x} ({platform})", headers.machine);
        line!(self, "//   image base      0x{:x}", headers.image_base);
        line!(self, "//   file alignment  0x{:x}", headers.file_alignment);
        line!(self, "//   subsystem       {}", headers.subsystem);
        line!(self, "//   stack reserve   0x{:x}", headers.stack_reserve);
        for Section { name, rva, virtual_size, file_range } in &headers.sections {
            let name = Text(name).to_string();
            line!(
                self,
                "//   section {name:<8} {virtual_size} bytes at 0x{:x}, from 0x{:x} in the file",
                rva.0,
                file_range.start
            );
        }
        let cli = &headers.cli;
        line!(self, "// CLI header {}.{}", cli.runtime_version.0, cli.runtime_version.1);
        let flags: Vec<_> = cli.flags.iter_names().map(|(name, _)| name).collect();
        line!(self, "//   flags           0x{:x} ({})", cli.flags.bits(), flags.join(", "));
        line!(self, "//   entry point     {}", cli.entry_point);
        let parts =
            [("metadata", cli.metadata), ("resources", cli.resources), ("strong name", cli.strong_name_signature)];
        for (name, directory) in parts {
            line!(self, "//   {name:<15} {} bytes at 0x{:x}", directory.size, directory.rva.0);
        }
        line!(self, "//   version         {}", Text(image.runtime_version()));
        self.blank_line();
    }

    pub(crate) fn tables(&mut self) -> Result<(), Error> {
        let image = self.image;
        for table in Table::ALL.into_iter().filter(|&table| image.row_count(table) != 0) {
            line!(self, "// {table:?} (0x{:02x}), {} rows", table as u8, image.row_count(table));
            for number in 1..=image.row_count(table) {
                let mut text = format!("  {}", Token::new(table, number));
                for (column, cell) in table.columns().iter().zip(image.raw_row(table, number)) {
                    put!(text, " {}={}", column.name, cell_text(image, column.kind, cell));
                }
                self.flush_if_large()?;
                self.comment(&text);
            }
            self.blank_line();
        }
        Ok(())
    }
}

fn cell_text(image: &Image, kind: ColumnKind, cell: u32) -> String {
    match kind {
        ColumnKind::U16 | ColumnKind::U32 | ColumnKind::Rva => format!("0x{cell:x}"),
        ColumnKind::String => Text(&image[StringId(cell)]).to_string(),
        ColumnKind::Guid => Bytes(image.guid(GuidId(cell)).as_slice().as_flattened()).to_string(),
        ColumnKind::Blob => match image[BlobId(cell)].split_at_checked(BLOB_PREVIEW) {
            Some((start, rest)) if !rest.is_empty() => format!("{}+{}", Bytes(start), rest.len()),
            _ => Bytes(&image[BlobId(cell)]).to_string(),
        },
        ColumnKind::Row(table) | ColumnKind::List(table) => Token::new(table, cell).to_string(),
        ColumnKind::Coded(_) => Token(cell).to_string(),
    }
}
