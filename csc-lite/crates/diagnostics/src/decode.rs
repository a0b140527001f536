//! Bytes to text. A byte order mark wins over `/codepage`, which wins over the default of UTF-8.

use encoding_rs::Encoding;

/// An encoding for source files that have no byte order mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CodePage(&'static Encoding);

impl Default for CodePage {
    fn default() -> CodePage {
        CodePage(encoding_rs::UTF_8)
    }
}

impl CodePage {
    /// The encoding with this Windows code page number, if it is one that we can decode.
    pub fn from_number(number: u32) -> Option<CodePage> {
        let label = match number {
            866 => "ibm866".into(),
            874 | 1250..=1258 => format!("windows-{number}"),
            932 => "shift_jis".into(),
            936 => "gbk".into(),
            949 | 51949 => "euc-kr".into(),
            950 => "big5".into(),
            1200 => "utf-16le".into(),
            1201 => "utf-16be".into(),
            10000 => "macintosh".into(),
            20127 => "us-ascii".into(),
            20866 => "koi8-r".into(),
            20932 | 51932 => "euc-jp".into(),
            21866 => "koi8-u".into(),
            28591..=28606 => format!("iso-8859-{}", number - 28590),
            54936 => "gb18030".into(),
            65001 => "utf-8".into(),
            _ => return None,
        };
        Encoding::for_label(label.as_bytes()).map(CodePage)
    }

    /// The text, and whether any bytes were undecodable and so became U+FFFD.
    pub(crate) fn decode(self, bytes: &[u8]) -> (String, bool) {
        let (text, _, malformed) = self.0.decode(bytes);
        (text.into_owned(), malformed)
    }
}
