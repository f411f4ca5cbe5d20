//! Reading lines from a pipe or a file, however they were saved.

use std::io::{self, BufRead, Read};

/// Room for the longest password, at four bytes a character and not yet normalised.
pub(super) const MAX_LINE_BYTES: usize = 4096;

#[derive(Debug, PartialEq)]
pub(super) enum Line {
    Text(String),
    NotUtf8,
    TooLong,
    End,
}

/// Splits at LF, CRLF or CR, and never holds more than [`MAX_LINE_BYTES`].
pub(super) struct LineReader<R> {
    input: R,
    at_start: bool,
    after_cr: bool,
}

impl<R: BufRead> LineReader<R> {
    pub(super) fn new(input: R) -> Self {
        Self { input, at_start: true, after_cr: false }
    }

    pub(super) fn read(&mut self) -> io::Result<Line> {
        let mut line = Vec::new();
        let mut ended = false;
        for byte in self.input.by_ref().bytes() {
            let byte = byte?;
            // A CR ends its line at once: waiting to see whether an LF follows could block.
            let after_cr = std::mem::replace(&mut self.after_cr, byte == b'\r');
            match byte {
                b'\n' if after_cr => {}
                b'\n' | b'\r' => {
                    ended = true;
                    break;
                }
                _ if line.len() <= MAX_LINE_BYTES => line.push(byte),
                _ => {}
            }
        }
        if std::mem::take(&mut self.at_start) {
            match line[..] {
                [0xEF, 0xBB, 0xBF, ..] => drop(line.drain(..3)),
                [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] if line.contains(&0) => {
                    return Err(io::Error::other("it is UTF-16; save it as UTF-8"));
                }
                _ => {}
            }
        }
        Ok(match line.len() {
            0 if !ended => Line::End,
            length if length > MAX_LINE_BYTES => Line::TooLong,
            _ => String::from_utf8(line).map_or(Line::NotUtf8, Line::Text),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_all(bytes: &[u8]) -> Vec<Line> {
        let mut lines = LineReader::new(bytes);
        std::iter::from_fn(|| Some(lines.read().unwrap()).filter(|line| *line != Line::End))
            .collect()
    }

    #[test]
    fn every_line_ending_gives_the_same_lines() {
        let expected = ["1", "", " 2 "].map(|text| Line::Text(text.into()));
        for input in ["1\n\n 2 \n", "1\r\n\r\n 2 \r\n", "1\r\r 2 \r", "\u{FEFF}1\n\r\n 2 "] {
            assert_eq!(read_all(input.as_bytes()), expected, "{input:?}");
        }
    }

    #[test]
    fn a_bad_line_leaves_the_next_one_intact() {
        let input = [b"\xFF\xFE\n", &[b'7'; 100_000][..], b"\nok\n"].concat();
        assert_eq!(read_all(&input), [Line::NotUtf8, Line::TooLong, Line::Text("ok".into())]);
    }

    #[test]
    fn utf16_is_named() {
        let error = LineReader::new(&b"\xFF\xFE1\x002\x00\n\x00"[..]).read().unwrap_err();
        assert!(error.to_string().contains("UTF-16"));
    }
}
