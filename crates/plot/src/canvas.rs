//! The page, and users' text on it.

use plotters::coord::Shift;
use plotters::drawing::DrawingAreaErrorKind;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::Error;

pub(crate) type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
pub(crate) type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;
pub(crate) type Pixel = (i32, i32);

pub(crate) const INK: RGBColor = RGBColor(40, 40, 40);
pub(crate) const TEXT_SIZE: u32 = 16;
/// The colour of whatever is marked.
pub(crate) const ALERT: RGBColor = RGBColor(215, 30, 40);
const DASH: f64 = 6.0;
const TITLE_SIZE: u32 = 22;
const TITLE_HEIGHT: u32 = 40;

/// A white page with `title`, if there is one, above a body of this size.
pub(crate) fn page(
    title: &str,
    (width, height): (u32, u32),
    draw_body: impl FnOnce(&Area) -> Drawn,
) -> Result<String, Error> {
    let title_height = if title.is_empty() { 0 } else { TITLE_HEIGHT };
    let mut svg = String::new();
    let draw = |page: Area| {
        page.fill(&WHITE)?;
        let middle = (width as i32 / 2, TITLE_HEIGHT as i32 * 3 / 5);
        write(&page, &fitted(title, TITLE_SIZE, width - 20), TITLE_SIZE, HPos::Center, middle)?;
        draw_body(&page.margin(title_height, 0, 0, 0))?;
        page.present()
    };
    draw(SVGBackend::with_string(&mut svg, (width, height + title_height)).into_drawing_area())
        .map_err(Error::drawing)?;
    Ok(svg)
}

fn font(size: u32) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&INK)
}

/// Writes one line, which must be [`fitted`] if a user chose it. The back end escapes markup.
pub(crate) fn write(area: &Area, text: &str, size: u32, anchor: HPos, at: Pixel) -> Drawn {
    if text.is_empty() {
        return Ok(());
    }
    area.draw_text(text, &font(size).pos(Pos::new(anchor, VPos::Center)), at)
}

/// Like [`write`], but in a colour, and centred.
pub(crate) fn write_in(area: &Area, text: &str, size: u32, ink: RGBColor, at: Pixel) -> Drawn {
    area.draw_text(text, &font(size).color(&ink).pos(Pos::new(HPos::Center, VPos::Center)), at)
}

/// Like [`write`], but turned to read from the bottom up, and centred.
pub(crate) fn write_upwards(area: &Area, text: &str, size: u32, at: Pixel) -> Drawn {
    if text.is_empty() {
        return Ok(());
    }
    let style = font(size).transform(FontTransform::Rotate270);
    area.draw_text(text, &style.pos(Pos::new(HPos::Center, VPos::Center)), at)
}

pub(crate) fn draw_dashes(area: &Area, [from, to]: [Pixel; 2], style: ShapeStyle) -> Drawn {
    let (across, down) = (f64::from(to.0 - from.0), f64::from(to.1 - from.1));
    // An odd number of parts puts a dash at both ends.
    let parts = (across.hypot(down) / DASH) as usize | 1;
    let at = |part: usize| {
        let share = part as f64 / parts as f64;
        (from.0 + (share * across).round() as i32, from.1 + (share * down).round() as i32)
    };
    (0..parts).step_by(2).try_for_each(|k| area.draw(&PathElement::new([at(k), at(k + 1)], style)))
}

/// `text` with only the characters that XML allows, and its middle left out if it is wider than
/// `width`. The ends are kept because names often differ only in a suffix.
pub(crate) fn fitted(text: &str, size: u32, width: u32) -> String {
    let shown = text.chars().map(|character| match character {
        '\t' | '\n' | '\r' => ' ',
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    });
    if text_width(text, size) <= width {
        return shown.collect();
    }
    let room = f64::from(width.saturating_sub(size)) / f64::from(size) / 2.0;
    let fits = |used: &mut f64, character: char| {
        *used += character_width(character);
        (*used <= room).then_some(character)
    };
    let end: Vec<char> = shown.clone().rev().scan(0.0, fits).collect();
    shown.scan(0.0, fits).chain(['…']).chain(end.into_iter().rev()).collect()
}

/// A generous guess, since the viewer picks the font.
pub(crate) fn text_width(text: &str, size: u32) -> u32 {
    (text.chars().map(character_width).sum::<f64>() * f64::from(size)).ceil() as u32
}

fn character_width(character: char) -> f64 {
    match character {
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 0.8,
        'A'..='Z' => 0.62,
        ' '..='~' => 0.52,
        _ => 0.82,
    }
}
