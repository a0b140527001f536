//! Reading one message of the base protocol. `lsp-server`'s own reader reserves whatever length a header claims, and so
//! a wrong one would end the process.

use std::io::{self, BufRead, Read};

use lsp_server::Message;

/// `None` at the end of the input. After an error of the kind `InvalidData`, the next message can still be read.
pub fn read(input: &mut dyn BufRead) -> io::Result<Option<Message>> {
    let invalid = |cause: String| io::Error::new(io::ErrorKind::InvalidData, cause);
    let mut length = None;
    loop {
        let mut header = String::new();
        if input.read_line(&mut header)? == 0 {
            return Ok(None);
        }
        match header.split_once(':') {
            Some((name, value)) if name.eq_ignore_ascii_case("Content-Length") => length = value.trim().parse().ok(),
            None if header.trim().is_empty() => break,
            _ => {}
        }
    }
    let mut content = Vec::new();
    input
        .take(length.ok_or_else(|| invalid("a message has no Content-Length".to_owned()))?)
        .read_to_end(&mut content)?;
    serde_json::from_slice(&content).map(Some).map_err(|cause| invalid(format!("a message is malformed: {cause}")))
}
