//! The four heaps (ECMA-335 II.24.2.3 to 5). `&image[id]` reads a string or a blob.

use std::ops::Index;

use super::Image;
use crate::error::{Malformed, Result};
use crate::{BlobId, Cursor, GuidId, StringId, Token};

impl Image {
    #[inline]
    pub fn string(&self, id: StringId) -> &str {
        str::from_utf8(self.string_bytes(id)).unwrap_or_default()
    }

    #[inline]
    pub(super) fn string_bytes(&self, id: StringId) -> &[u8] {
        let rest = self.slice(&self.streams.strings).get(id.0 as usize..).unwrap_or_default();
        // Names are too short for a search that works a word at a time to pay.
        rest.iter().position(|&byte| byte == 0).map_or(&[], |length| &rest[..length])
    }

    /// Compares without finding the string's end or checking its encoding.
    #[inline]
    pub fn string_is(&self, id: StringId, text: &str) -> bool {
        let rest = self.slice(&self.streams.strings).get(id.0 as usize..).unwrap_or_default();
        rest.get(text.len()) == Some(&0) && rest.starts_with(text.as_bytes())
    }

    #[inline]
    pub fn blob(&self, id: BlobId) -> &[u8] {
        self.checked_blob(id).unwrap_or_default()
    }

    #[inline]
    pub(super) fn checked_blob(&self, id: BlobId) -> Option<&[u8]> {
        Cursor::new(self.slice(&self.streams.blobs).get(id.0 as usize..)?).counted().ok()
    }

    pub fn guid(&self, id: GuidId) -> Option<[u8; 16]> {
        self.slice(&self.streams.guids).as_chunks().0.get(id.0.checked_sub(1)? as usize).copied()
    }

    /// The UTF-16 text that the operand of `ldstr` names.
    pub fn user_string(&self, token: Token) -> Result<Vec<u16>> {
        let rest = self.slice(&self.streams.user_strings).get(token.row() as usize..);
        let rest = rest.filter(|_| token.is_user_string());
        let bytes = Cursor::new(rest.ok_or_else(|| Malformed::new(format!("{token} names no string")))?).counted()?;
        Ok(bytes.as_chunks().0.iter().map(|&unit| u16::from_le_bytes(unit)).collect())
    }
}

impl Index<StringId> for Image {
    type Output = str;

    #[inline]
    fn index(&self, id: StringId) -> &str {
        self.string(id)
    }
}

impl Index<BlobId> for Image {
    type Output = [u8];

    #[inline]
    fn index(&self, id: BlobId) -> &[u8] {
        self.blob(id)
    }
}
