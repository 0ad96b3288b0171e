//! Recognises a file that is no text.

/// What to tell the user of a file that starts with these bytes, if it is no text.
pub fn describe_binary(start: &[u8]) -> Option<&'static str> {
    const KINDS: [(&[u8], &str); 5] = [
        (b"\x1f\x8b", "a gzip file; unpack it first, or pipe it through `gzip -dc`"),
        (b"PK\x03\x04", "a zip file or a workbook; unpack it, or save the sheet as CSV"),
        (b"%PDF-", "a PDF, not text"),
        (b"\x89PNG", "a picture, not text"),
        (b"\xff\xd8\xff", "a picture, not text"),
    ];
    let known = KINDS.iter().find(|(magic, _)| start.starts_with(magic)).map(|(_, kind)| *kind);
    let first_line = start.split(|byte| b"\r\n".contains(byte)).next().unwrap_or_default();
    let sample = &start[..start.len().min(1024)];
    let controls = sample.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count();
    known.or((first_line.contains(&0) || controls > 16).then_some("binary, not text"))
}
