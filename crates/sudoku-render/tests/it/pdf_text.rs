//! Reads the text of a PDF back.

use std::collections::HashMap;

/// The text of each page, one piece to a line, with a run of lone digits on one line and the bold
/// ones among them in brackets. Glyphs are decoded through the file's own character maps.
pub fn pages(pdf: &[u8]) -> Vec<String> {
    let starts = memchr::memmem::find_iter(pdf, b">>\nstream\n");
    let inflated =
        starts.map(|at| miniz_oxide::inflate::decompress_to_vec_zlib(&pdf[at + 10..]).unwrap());
    let streams: Vec<_> =
        inflated.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).collect();
    let maps: Vec<_> = streams
        .iter()
        .filter(|it| it.contains("beginbfchar"))
        .map(|it| character_map(it))
        .collect();
    let contents = streams.iter().filter(|stream| {
        stream.contains("\nBT\n") || stream.starts_with("BT\n") || stream.is_empty()
    });
    contents.map(|content| page_text(content, &maps)).collect()
}

fn character_map(stream: &str) -> HashMap<u16, String> {
    let pairs = stream
        .lines()
        .filter_map(|line| line.strip_prefix('<')?.strip_suffix('>')?.split_once("> <"));
    let units = |hex: &str| -> Vec<u16> {
        (0..hex.len())
            .step_by(4)
            .map(|at| u16::from_str_radix(&hex[at..at + 4], 16).unwrap())
            .collect()
    };
    pairs.map(|(code, text)| (units(code)[0], String::from_utf16(&units(text)).unwrap())).collect()
}

fn page_text(content: &str, maps: &[HashMap<u16, String>]) -> String {
    let (mut page, mut piece, mut font) = (String::new(), String::new(), 0);
    for line in content.lines() {
        if let Some(number) = line.strip_prefix("/F") {
            font = number[..1].parse().unwrap();
        } else if let Some(string) = line.strip_suffix(" Tj") {
            piece += &maps[font][&glyph_code(string)];
        } else if line == "ET" {
            page += &match (piece.len(), font) {
                (1, 0) => piece.clone(),
                (1, _) => format!("[{piece}]"),
                _ => format!("\n{piece}\n"),
            };
            piece.clear();
        }
    }
    page.trim().replace("\n\n", "\n")
}

/// Reads a PDF string of two bytes, of which the first is 0 in subsets as small as these.
fn glyph_code(string: &str) -> u16 {
    let inside = &string[1..string.len() - 1];
    match inside.strip_prefix("\\000").map(str::as_bytes) {
        None => u16::from_str_radix(inside, 16).unwrap(),
        Some([b'\\', escape @ (b'b' | b't' | b'n' | b'f' | b'r')]) => {
            8 + b"btn.fr".iter().position(|it| it == escape).unwrap() as u16
        }
        Some([byte] | [b'\\', byte]) => (*byte).into(),
        Some(_) => u16::from_str_radix(&inside[5..], 8).unwrap(),
    }
}
