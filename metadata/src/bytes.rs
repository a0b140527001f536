//! Little-endian and compressed integers (ECMA-335 II.23.2), read with bounds checks and written to vectors.

use crate::error::{Malformed, Result};

/// Reads from the front of a slice.
#[derive(Debug, Clone)]
pub struct Cursor<'a> {
    rest: &'a [u8],
}

impl<'a> Cursor<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes }
    }

    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub fn peek(&self) -> Option<u8> {
        self.rest.first().copied()
    }

    /// Consumes the next byte if it is `byte`.
    pub fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        if found {
            self.rest = &self.rest[1..];
        }
        found
    }

    #[inline]
    pub fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        self.rest.split_off(..length).ok_or_else(|| Malformed::new("a structure is cut short"))
    }

    #[inline]
    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let mut array = [0; N];
        array.copy_from_slice(self.take(N)?);
        Ok(array)
    }

    #[inline]
    pub fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_le_bytes)
    }

    #[inline]
    pub fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_le_bytes)
    }

    #[inline]
    pub fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_le_bytes)
    }

    #[inline]
    pub fn u64(&mut self) -> Result<u64> {
        self.array().map(u64::from_le_bytes)
    }

    #[inline]
    pub fn compressed(&mut self) -> Result<u32> {
        if let [first @ 0..0x80, rest @ ..] = self.rest {
            self.rest = rest;
            return Ok((*first).into());
        }
        Ok(self.compressed_with_width()?.0)
    }

    /// The sign is rotated into the lowest bit, so its weight depends on the width of the encoding.
    pub fn compressed_signed(&mut self) -> Result<i32> {
        let (value, bits) = self.compressed_with_width()?;
        Ok((value >> 1) as i32 - (((value & 1) as i32) << (bits - 1)))
    }

    fn compressed_with_width(&mut self) -> Result<(u32, u32)> {
        match self.u8()? {
            first @ 0..0x80 => Ok((first.into(), 7)),
            first @ 0x80..0xc0 => Ok((u16::from_be_bytes([first & 0x3f, self.u8()?]).into(), 14)),
            first @ 0xc0..0xe0 => {
                let [second, third, fourth] = self.array()?;
                Ok((u32::from_be_bytes([first & 0x1f, second, third, fourth]), 29))
            }
            _ => Err(Malformed::new("a compressed integer has an invalid first byte")),
        }
    }

    /// Bytes that follow their compressed length.
    #[inline]
    pub fn counted(&mut self) -> Result<&'a [u8]> {
        let length = self.compressed()?;
        self.take(length as usize)
    }

    /// `count` items, each of at least one byte, so that a false count cannot reserve memory.
    pub(crate) fn items<T>(&mut self, count: u32, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::with_capacity(self.rest.len().min(count as usize));
        for _ in 0..count {
            items.push(item(self)?);
        }
        Ok(items)
    }
}

/// The writing counterpart of [`Cursor`].
pub trait Sink {
    fn put(&mut self, bytes: &[u8]);

    /// Pads with zeros to a multiple of `alignment`.
    fn align(&mut self, alignment: usize);

    fn put_u16(&mut self, value: u16) {
        self.put(&value.to_le_bytes());
    }

    fn put_u32(&mut self, value: u32) {
        self.put(&value.to_le_bytes());
    }

    fn put_words(&mut self, words: &[u32]) {
        words.iter().for_each(|&word| self.put_u32(word));
    }

    fn put_u64(&mut self, value: u64) {
        self.put(&value.to_le_bytes());
    }

    /// `value` is below 2^29.
    fn put_compressed(&mut self, value: u32) {
        match value {
            0..0x80 => self.put(&[value as u8]),
            0x80..0x4000 => self.put(&(value as u16 | 0x8000).to_be_bytes()),
            _ => self.put(&(value | 0xc000_0000).to_be_bytes()),
        }
    }

    fn put_compressed_signed(&mut self, value: i32) {
        let rotated = (value << 1) as u32 | u32::from(value < 0);
        match value {
            -0x40..0x40 => self.put(&[rotated as u8 & 0x7f]),
            _ if (-0x2000..0x2000).contains(&value) => self.put(&(rotated as u16 & 0x3fff | 0x8000).to_be_bytes()),
            _ => self.put(&(rotated & 0x1fff_ffff | 0xc000_0000).to_be_bytes()),
        }
    }

    fn put_counted(&mut self, bytes: &[u8]) {
        self.put_compressed(bytes.len() as u32);
        self.put(bytes);
    }
}

impl Sink for Vec<u8> {
    fn put(&mut self, bytes: &[u8]) {
        self.extend_from_slice(bytes);
    }

    fn align(&mut self, alignment: usize) {
        self.resize(self.len().next_multiple_of(alignment), 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn compressed_integers_match_the_examples_of_the_specification() {
        let unsigned: [(u32, &[u8]); 4] =
            [(0x7f, &[0x7f]), (0x80, &[0x80, 0x80]), (0x2e57, &[0xae, 0x57]), (0x4000, &[0xc0, 0, 0x40, 0])];
        for (value, expected) in unsigned {
            let mut bytes = Vec::new();
            bytes.put_compressed(value);
            assert_eq!(bytes, expected);
            assert_eq!(Cursor::new(expected).compressed(), Ok(value));
        }
        let signed: [(i32, &[u8]); 5] =
            [(3, &[6]), (-3, &[0x7b]), (64, &[0x80, 0x80]), (-8192, &[0x80, 1]), (-268_435_456, &[0xc0, 0, 0, 1])];
        for (value, expected) in signed {
            let mut bytes = Vec::new();
            bytes.put_compressed_signed(value);
            assert_eq!(bytes, expected);
            assert_eq!(Cursor::new(expected).compressed_signed(), Ok(value));
        }
    }
}
