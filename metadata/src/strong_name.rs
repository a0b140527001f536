//! Strong names: RSA keys in the formats of `.snk` files, and the signature over an assembly's file
//! (ECMA-335 II.6.2.1.3). Numbers in keys and signatures are little-endian.

use std::path::Path;
use std::{fs, io};

use rsa::traits::PublicKeyParts;
use rsa::{BigUint, Pkcs1v15Sign, RsaPrivateKey, RsaPublicKey};
use sha1::{Digest, Sha1};
use sha2::{Sha256, Sha384, Sha512};

use crate::error::{Malformed, Result};
use crate::identity::hash_algorithm;
use crate::{Cursor, Image, PeHeaders, RuntimeFlags, Sink};

const PUBLIC_KEY_BLOB: u8 = 6;
const PRIVATE_KEY_BLOB: u8 = 7;
const RSA_SIGN: u32 = 0x2400;
const MAX_KEY_BITS: usize = 16384;
/// The size of a key that stands for another, as ECMA's does.
const STAND_IN_SIGNATURE_SIZE: usize = 128;

/// A key pair, or only the public half, which gives an identity and leaves room for a later signature.
pub struct Key {
    public_key: Vec<u8>,
    private_key: Option<RsaPrivateKey>,
}

/// What checking an assembly's signature finds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// It has no public key.
    NoStrongName,
    /// It has a key, and the room for a signature is empty: it is delay-signed or public-signed.
    NotSigned,
    Valid,
    /// The file has changed since it was signed, or another key signed it.
    Invalid,
}

impl Key {
    pub fn open(path: &Path) -> io::Result<Self> {
        Self::parse(&fs::read(path)?).map_err(|cause| io::Error::new(io::ErrorKind::InvalidData, cause))
    }

    /// Reads what `sn -k` or `sn -p` writes.
    pub fn parse(file: &[u8]) -> Result<Self> {
        if file.first() != Some(&PRIVATE_KEY_BLOB) {
            parse_public_key(file).map_err(|_| not_a_key())?;
            return Ok(Self { public_key: file.to_vec(), private_key: None });
        }
        let private_key = parse_private_key(file).map_err(|_| not_a_key())?;
        Ok(Self { public_key: public_key_blob(&private_key), private_key: Some(private_key) })
    }

    /// The key as a manifest holds it.
    pub fn public_key(&self) -> &[u8] {
        &self.public_key
    }

    pub fn can_sign(&self) -> bool {
        self.private_key.is_some()
    }

    pub fn without_private_half(self) -> Self {
        Self { private_key: None, ..self }
    }

    pub(crate) fn signature_size(&self) -> usize {
        parse_public_key(&self.public_key).map_or(STAND_IN_SIGNATURE_SIZE, |(_, key)| key.size())
    }

    /// Fills the room that the writer left in `file`.
    pub(crate) fn sign(&self, file: &mut [u8]) {
        let Some(private_key) = &self.private_key else { return };
        let headers = PeHeaders::parse(file).expect("the writer's headers are valid");
        let room = headers.locate(headers.cli.strong_name_signature).expect("the writer leaves room");
        let hash = digest::<Sha1>(file, &headers, &room);
        let mut signature = private_key.sign(Pkcs1v15Sign::new::<Sha1>(), &hash).expect("the key holds a SHA-1 hash");
        signature.reverse();
        file[room].copy_from_slice(&signature);
    }
}

pub fn check(image: &Image) -> Verdict {
    let public_key = image.assembly().map(|row| &image[row.public_key]).unwrap_or_default();
    if public_key.is_empty() {
        return Verdict::NoStrongName;
    }
    let (file, headers) = (image.bytes(), image.headers());
    let room = headers.locate(headers.cli.strong_name_signature).unwrap_or_default();
    let signature: Vec<u8> = file[room.clone()].iter().rev().copied().collect();
    if !headers.cli.flags.contains(RuntimeFlags::STRONG_NAME_SIGNED) || signature.iter().all(|&byte| byte == 0) {
        return Verdict::NotSigned;
    }
    let Ok((algorithm, key)) = parse_public_key(public_key) else { return Verdict::Invalid };
    let (scheme, hash) = match algorithm {
        hash_algorithm::SHA256 => (Pkcs1v15Sign::new::<Sha256>(), digest::<Sha256>(file, headers, &room)),
        hash_algorithm::SHA384 => (Pkcs1v15Sign::new::<Sha384>(), digest::<Sha384>(file, headers, &room)),
        hash_algorithm::SHA512 => (Pkcs1v15Sign::new::<Sha512>(), digest::<Sha512>(file, headers, &room)),
        _ => (Pkcs1v15Sign::new::<Sha1>(), digest::<Sha1>(file, headers, &room)),
    };
    if key.verify(scheme, &hash, &signature).is_ok() { Verdict::Valid } else { Verdict::Invalid }
}

/// Hashes the headers and the sections, leaving out the signature and what Authenticode may change afterwards.
fn digest<D: Digest>(file: &[u8], headers: &PeHeaders, signature: &std::ops::Range<usize>) -> Vec<u8> {
    const SECTION_HEADER_SIZE: usize = 40;
    let optional = &headers.optional_header;
    let mut start = file[..(optional.end + headers.sections.len() * SECTION_HEADER_SIZE).min(file.len())].to_vec();
    let (checksum, certificates) = (optional.start + 64, optional.start + if headers.is_pe32_plus { 144 } else { 128 });
    for field in [checksum..checksum + 4, certificates..certificates + 8] {
        start.get_mut(field).unwrap_or_default().fill(0);
    }
    let mut hasher = D::new_with_prefix(start);
    for section in headers.sections.iter().map(|section| &section.file_range) {
        let within = |position: usize| position.clamp(section.start, section.end);
        hasher.update(&file[section.start..within(signature.start)]);
        hasher.update(&file[within(signature.end)..section.end]);
    }
    hasher.finalize().to_vec()
}

fn not_a_key() -> Malformed {
    Malformed::new("it is not an RSA key in the format that `sn -k` or `sn -p` writes")
}

/// The start of a CryptoAPI key blob: the modulus and the public exponent.
fn parse_blob_start(cursor: &mut Cursor<'_>, kind: u8, magic: &[u8; 4]) -> Result<RsaPublicKey> {
    let (header, found_magic, bits, exponent) = (cursor.array::<8>()?, cursor.array()?, cursor.u32()?, cursor.u32()?);
    if header[0] != kind || found_magic != *magic || bits < 384 {
        return Err(not_a_key());
    }
    let modulus = BigUint::from_bytes_le(cursor.take(bits as usize / 8)?);
    let key = RsaPublicKey::new_with_max_size(modulus, exponent.into(), MAX_KEY_BITS).ok();
    key.filter(|key| key.size() == bits as usize / 8).ok_or_else(not_a_key)
}

/// Returns the hash algorithm with the key.
fn parse_public_key(blob: &[u8]) -> Result<(u32, RsaPublicKey)> {
    let mut cursor = Cursor::new(blob);
    let (_signature_algorithm, algorithm, _size) = (cursor.u32()?, cursor.u32()?, cursor.u32()?);
    Ok((algorithm, parse_blob_start(&mut cursor, PUBLIC_KEY_BLOB, b"RSA1")?))
}

fn parse_private_key(blob: &[u8]) -> Result<RsaPrivateKey> {
    let mut cursor = Cursor::new(blob);
    let public = parse_blob_start(&mut cursor, PRIVATE_KEY_BLOB, b"RSA2")?;
    let mut number = |size: usize| cursor.take(size).map(BigUint::from_bytes_le);
    let half = public.size().div_ceil(2);
    let (primes, _derived, exponent) = (vec![number(half)?, number(half)?], number(3 * half)?, number(public.size())?);
    RsaPrivateKey::from_components(public.n().clone(), public.e().clone(), exponent, primes).map_err(|_| not_a_key())
}

fn public_key_blob(key: &RsaPrivateKey) -> Vec<u8> {
    let mut exponent = key.e().to_bytes_le();
    exponent.resize(4, 0);
    let mut blob = Vec::new();
    blob.put_words(&[RSA_SIGN, hash_algorithm::SHA1, key.size() as u32 + 20]);
    blob.put(&[PUBLIC_KEY_BLOB, 2, 0, 0]);
    blob.put_u32(RSA_SIGN);
    blob.put(b"RSA1");
    blob.put_u32(key.size() as u32 * 8);
    blob.put(&exponent);
    blob.put(&key.n().to_bytes_le());
    blob
}
