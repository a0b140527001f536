//! The identity of an assembly: its name, version, culture and public key (ECMA-335 II.6.2.1).

use std::fmt;
use std::str::FromStr;

use sha1::{Digest, Sha1};

/// The numbers by which manifests and public keys name a hash.
pub(crate) mod hash_algorithm {
    pub const SHA1: u32 = 0x8004;
    pub const SHA256: u32 = 0x800c;
    pub const SHA384: u32 = 0x800d;
    pub const SHA512: u32 = 0x800e;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
pub struct Version {
    pub major: u16,
    pub minor: u16,
    pub build: u16,
    pub revision: u16,
}

impl Version {
    pub const fn new(major: u16, minor: u16, build: u16, revision: u16) -> Self {
        Self { major, minor, build, revision }
    }
}

impl fmt::Display for Version {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}.{}.{}", self.major, self.minor, self.build, self.revision)
    }
}

impl FromStr for Version {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let invalid = || format!("'{text}' is not a version: give one to four numbers below 65535, joined by dots");
        let mut parts = [0; 4];
        for (index, part) in text.split('.').enumerate() {
            let number = part.trim().parse().ok().filter(|&number| number != u16::MAX);
            *parts.get_mut(index).ok_or_else(invalid)? = number.ok_or_else(invalid)?;
        }
        Ok(Self::new(parts[0], parts[1], parts[2], parts[3]))
    }
}

/// The short form of a public key, which references carry.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PublicKeyToken(pub [u8; 8]);

impl PublicKeyToken {
    /// The last eight bytes of the key's SHA-1 hash, reversed; `None` for an empty key.
    pub fn of_key(public_key: &[u8]) -> Option<Self> {
        (!public_key.is_empty()).then(|| {
            let hash = Sha1::digest(public_key);
            Self(std::array::from_fn(|index| hash[hash.len() - 1 - index]))
        })
    }
}

impl fmt::Display for PublicKeyToken {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", u64::from_be_bytes(self.0))
    }
}

impl FromStr for PublicKeyToken {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let value = u64::from_str_radix(text, 16).ok().filter(|_| text.len() == 16);
        let value = value.ok_or_else(|| format!("'{text}' is not a public key token of 16 hexadecimal digits"))?;
        Ok(Self(value.to_be_bytes()))
    }
}

/// What an assembly is called, or what a reference asks for. It displays as .NET's full name.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Default)]
pub struct AssemblyName {
    pub name: String,
    pub version: Version,
    /// Empty for the neutral culture.
    pub culture: String,
    pub public_key_token: Option<PublicKeyToken>,
}

impl fmt::Display for AssemblyName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let culture = if self.culture.is_empty() { "neutral" } else { &self.culture };
        write!(formatter, "{}, Version={}, Culture={culture}, PublicKeyToken=", self.name, self.version)?;
        match self.public_key_token {
            Some(token) => token.fmt(formatter),
            None => formatter.write_str("null"),
        }
    }
}

/// What an `[InternalsVisibleTo]` says: `Name`, or `Name, PublicKey=0024...`.
#[derive(Debug, Clone)]
pub struct Friend(pub(crate) String);

impl Friend {
    pub fn is_named(&self, name: &str) -> bool {
        self.0.split(',').next().is_some_and(|own| own.trim().eq_ignore_ascii_case(name))
    }

    /// Whether an assembly of the right name, with this key, is the one that is meant.
    pub fn accepts_key(&self, token: Option<PublicKeyToken>) -> bool {
        let settings = self.0.split(',').filter_map(|part| part.split_once('='));
        settings.filter(|(setting, _)| setting.trim().eq_ignore_ascii_case("PublicKey")).all(|(_, digits)| {
            let byte = |pair| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok();
            let key: Option<Vec<_>> = digits.trim().as_bytes().chunks(2).map(byte).collect();
            key.is_some_and(|key| PublicKeyToken::of_key(&key) == token)
        })
    }
}

/// Whether a name from a manifest, joined to a folder, is sure to stay in that folder on any system.
pub fn is_plain_file_name(name: &str) -> bool {
    !matches!(name, "" | "." | "..") && !name.contains(['/', '\\', ':', '\0'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_standard_key_has_the_token_of_mscorlib() {
        let key = [0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0];
        assert_eq!(PublicKeyToken::of_key(&key), "b77a5c561934e089".parse().ok());
    }

    #[test]
    fn versions_have_one_to_four_parts() {
        assert_eq!("1.2".parse(), Ok(Version::new(1, 2, 0, 0)));
        for text in ["", "1.2.3.4.5", "1.x", "65535"] {
            assert!(text.parse::<Version>().is_err(), "{text}");
        }
    }
}
