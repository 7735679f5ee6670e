//! Numbers, durations and lists as they are written in sentences.

use std::fmt::Display;

/// A whole number with commas between its thousands.
pub(crate) fn grouped(number: impl Display) -> String {
    let text = number.to_string();
    let digits = text.trim_start_matches('-');
    let sign = &text[..text.len() - digits.len()];
    let mut out = sign.to_owned();
    for (i, digit) in digits.chars().enumerate() {
        let digits_left = digits.len() - i;
        if i > 0 && digits_left.is_multiple_of(3) {
            out.push(',');
        }
        out.push(digit);
    }
    out
}

/// Such as "2.56 × 10¹⁸".
pub(crate) fn times_ten_to(digits: &str, power: impl Display) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let raise = |letter: char| match letter.to_digit(10) {
        Some(digit) => RAISED[digit as usize],
        None => '⁻',
    };
    let power: String = power.to_string().chars().map(raise).collect();
    format!("{digits} × 10{power}")
}

/// "1 queen", "2 queens".
pub(crate) fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    let ending = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{ending}")
}

/// A user's text in quotes, short and on one line whatever it holds.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    let start: String = text.chars().take(LONGEST).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    format!("\"{}{more}\"", start.escape_debug())
}

/// A user's text with nothing in it that would steer a terminal, or start a new line.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// "1, 2 and 5", or "1, 2, 3, 4, 5, 6 and 9 more".
pub(crate) fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    const LONGEST: usize = 6;
    let total = items.len();
    let mut shown: Vec<String> = items.take(LONGEST).collect();
    if total > LONGEST {
        shown.push(format!("{} more", grouped(total - LONGEST)));
    }
    match shown.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => shown.concat(),
    }
}

/// The text with a capital first letter.
pub(crate) fn capitalised(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// An error's text, with a capital letter and a full stop.
pub(crate) fn as_sentence(error: impl Display) -> String {
    capitalised(error) + "."
}

/// A length of time in the one unit that suits it.
pub(crate) fn rough_duration(seconds: f64) -> String {
    const UNITS: [(f64, &str); 4] = [
        (365.25 * 86_400.0, "year"),
        (86_400.0, "day"),
        (3_600.0, "hour"),
        (60.0, "minute"),
    ];
    for (unit_seconds, name) in UNITS {
        if seconds >= 2.0 * unit_seconds {
            let units = (seconds / unit_seconds).round();
            return counted(units as u64, name);
        }
    }
    let whole_seconds = seconds.round().max(1.0);
    counted(whole_seconds as u64, "second")
}

/// A measured time, to two or three figures.
pub(crate) fn short_duration(seconds: f64) -> String {
    const NEARLY_ONE: f64 = 0.995;
    let (value, unit) = if seconds >= NEARLY_ONE {
        (seconds, "s")
    } else if seconds * 1e3 >= NEARLY_ONE {
        (seconds * 1e3, "ms")
    } else {
        (seconds * 1e6, "µs")
    };
    let rounded = if value < 10.0 {
        (value * 10.0).round() / 10.0
    } else {
        value.round()
    };
    format!("{rounded} {unit}")
}

/// An amount of memory in the one unit that suits it.
pub(crate) fn rough_bytes(bytes: u64) -> String {
    match bytes {
        ..1_000_000_000 => format!("{} MB", bytes.div_ceil(1_000_000)),
        _ => format!("{:.1} GB", bytes as f64 / 1e9),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_lists_read_well() {
        assert_eq!(grouped(-123_456), "-123,456");
        assert_eq!(counted(1, "rook"), "1 rook");
        assert_eq!(counted(1000, "rook"), "1,000 rooks");
        let numbers = |n| listed((1..n + 1).map(|i: i32| i.to_string()));
        assert_eq!(numbers(1), "1");
        assert_eq!(numbers(3), "1, 2 and 3");
        assert_eq!(numbers(9), "1, 2, 3, 4, 5, 6 and 3 more");
        assert_eq!(rough_duration(90.0), "90 seconds");
        assert_eq!(rough_duration(300_000.0), "3 days");
    }

    #[test]
    fn quoted_text_stays_on_one_line() {
        assert_eq!(quoted("a\nb"), r#""a\nb""#);
        assert_eq!(quoted(&"é".repeat(99)), format!("\"{}…\"", "é".repeat(24)));
    }
}
