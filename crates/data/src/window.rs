use std::fmt;
use std::str::FromStr;

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::Offset;

use crate::Error;

/// Times are fixed-point numbers with this many decimals, so that 0.3 is three windows of 0.1.
const DECIMALS: usize = 18;
const ONE: i128 = 10_i128.pow(DECIMALS as u32);
const NANOSECOND: i128 = ONE / 1_000_000_000;
const DAY: i128 = 86_400 * ONE;
const WEEK: i128 = 7 * DAY;
/// 1970 began on a Thursday.
const FIRST_MONDAY: i128 = 4 * DAY;

/// The width of the windows into which [`Reader::time_column`](crate::Reader::time_column) gathers
/// edges: a number, or a span in `s`, `min`, `h`, `d`, `w`, `mo` or `y`.
///
/// Windows are half-open, and start at multiples of the width: days at midnight UTC, weeks on
/// Monday, and months and years as in the calendar.
///
/// ```
/// let calls = b"when,from,to\n2024-05-03,a,b\n2024-05-01T23:30-02:00,b,c\n";
/// let reader = graphent_data::Reader::new().time_column("when").window("1d".parse()?);
/// let days = reader.read_bytes("calls.csv", calls)?;
/// assert_eq!([days[0].name(), days[1].name()], ["2024-05-02", "2024-05-03"]);
/// # Ok::<(), graphent_data::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Window(Width);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Width {
    Number(i128),
    Seconds(i128),
    Months(i128),
}

/// A cell of a time column. A date counts seconds since 1970.
#[derive(Clone, Copy)]
pub(crate) struct Time {
    pub ticks: i128,
    pub is_date: bool,
}

impl FromStr for Window {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let amount = text.trim().trim_end_matches(char::is_alphabetic);
        let unit = &text.trim()[amount.len()..];
        let width = fixed_point(amount.trim()).filter(|&ticks| ticks > 0).and_then(|ticks| {
            let seconds = |each: i128| ticks.checked_mul(each).map(Width::Seconds);
            let months = |each| (ticks % ONE == 0).then_some(Width::Months(ticks / ONE * each));
            match unit {
                "" => Some(Width::Number(ticks)),
                "s" | "S" => seconds(1),
                "m" | "min" => seconds(60),
                "h" | "H" => seconds(3600),
                "d" | "D" => seconds(DAY / ONE),
                "w" | "W" => seconds(WEEK / ONE),
                "mo" => months(1),
                "y" | "Y" => months(12),
                _ => None,
            }
        });
        let expected = "a positive number, or a span such as 30s, 15min, 1h, 1d, 1w, 1mo or 1y";
        width.map(Self).ok_or_else(|| Error::parameter("the window", text, expected))
    }
}

impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Width::Number(ticks) => f.write_str(&decimal(ticks)),
            Width::Seconds(ticks) if ticks % WEEK == 0 => write!(f, "{}w", ticks / WEEK),
            Width::Seconds(ticks) if ticks % DAY == 0 => write!(f, "{}d", ticks / DAY),
            Width::Seconds(ticks) => write!(f, "{}s", decimal(ticks)),
            Width::Months(count) => write!(f, "{count}mo"),
        }
    }
}

impl Window {
    pub(crate) fn has_unit(self) -> bool {
        !matches!(self.0, Width::Number(_))
    }

    /// The number of the window that holds a time, unless that lies outside the calendar.
    pub(crate) fn number_of(self, ticks: i128) -> Option<i128> {
        match self.0 {
            Width::Number(width) => Some(ticks.div_euclid(width)),
            Width::Seconds(width) => date(ticks).map(|_| (ticks - origin(width)).div_euclid(width)),
            Width::Months(count) => date(ticks).map(|date| {
                (i128::from(date.year()) * 12 + i128::from(date.month()) - 1).div_euclid(count)
            }),
        }
    }

    pub(crate) fn name(self, number: i128) -> String {
        match self.0 {
            Width::Number(width) => decimal(number * width),
            Width::Seconds(width) => date_name(number * width + origin(width), width % DAY == 0),
            Width::Months(count) => {
                let month = number * count;
                format!("{:04}-{:02}-01", month.div_euclid(12), month.rem_euclid(12) + 1)
            }
        }
    }
}

impl Time {
    pub fn parse(text: &str) -> Option<Self> {
        if let Some(ticks) = fixed_point(text) {
            return Some(Self { ticks, is_date: false });
        }
        // Only a leading year makes a date unambiguous.
        let mut text = text.trim_end_matches("UTC").trim_end().to_owned();
        if text.get(4..5) == Some("/") {
            text = text.replacen('/', "-", 2);
        }
        let civil = text
            .parse()
            .ok()
            .or_else(|| format!("{text}-01").parse::<Date>().ok().map(DateTime::from));
        let instant = text.parse().ok().or_else(|| Offset::UTC.to_timestamp(civil?).ok())?;
        Some(Self { ticks: Timestamp::as_nanosecond(instant) * NANOSECOND, is_date: true })
    }

    /// A date of the last or this century, written as eight digits.
    pub fn compact_date(cell: &[u8]) -> Option<Self> {
        let ([b'1', b'9', _, _, _, _, _, _] | [b'2', b'0', _, _, _, _, _, _]) = cell else {
            return None;
        };
        Self::parse(&str::from_utf8(cell).ok()?.parse::<Date>().ok()?.to_string())
    }

    pub fn is_midnight(self) -> bool {
        self.ticks % DAY == 0
    }

    pub fn name(self, whole_days: bool) -> String {
        if self.is_date { date_name(self.ticks, whole_days) } else { decimal(self.ticks) }
    }
}

fn origin(width: i128) -> i128 {
    if width % WEEK == 0 { FIRST_MONDAY } else { 0 }
}

fn date(ticks: i128) -> Option<DateTime> {
    let nanoseconds = ticks.div_euclid(NANOSECOND);
    let known = Timestamp::MIN.as_nanosecond()..=Timestamp::MAX.as_nanosecond();
    let instant = known.contains(&nanoseconds).then(|| Timestamp::from_nanosecond(nanoseconds))?;
    Some(Offset::UTC.to_datetime(instant.ok()?))
}

fn date_name(ticks: i128, whole_days: bool) -> String {
    match date(ticks) {
        Some(start) if whole_days => start.date().to_string(),
        Some(start) => format!("{start}Z"),
        None => decimal(ticks),
    }
}

fn fixed_point(text: &str) -> Option<i128> {
    // Integers may be too long for a float, as nanoseconds since 1970 are.
    if let Ok(whole) = text.parse::<i64>() {
        return Some(i128::from(whole) * ONE);
    }
    let shortest = text.parse::<f64>().ok().filter(|value| value.abs() < 1e19)?.to_string();
    let (whole, fraction) = shortest.split_once('.').unwrap_or((&shortest, ""));
    format!("{whole}{fraction:0<DECIMALS$.DECIMALS$}").parse().ok()
}

fn decimal(ticks: i128) -> String {
    let (sign, whole, fraction) = (if ticks < 0 { "-" } else { "" }, ticks / ONE, ticks % ONE);
    let text = format!("{sign}{}.{:0DECIMALS$}", whole.abs(), fraction.abs());
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}
