//! The language server, as an editor uses it. In each text, `|` is the cursor.

mod editor;
mod names;
mod protocol;
