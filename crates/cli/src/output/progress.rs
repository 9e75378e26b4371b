//! Everything that goes to standard error. Bars are drawn only on a terminal.

use std::collections::{HashMap, HashSet};
use std::io::{IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex, PoisonError};

use graphent::Observer;
use graphent::learn::Warning;
use indicatif::{MultiProgress, ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);
static STAGES: LazyLock<Mutex<HashMap<&'static str, ProgressBar>>> = LazyLock::new(Mutex::default);
static NOTES: LazyLock<Mutex<HashSet<String>>> = LazyLock::new(Mutex::default);
static QUIET: AtomicBool = AtomicBool::new(false);

pub fn silence() {
    QUIET.store(true, Ordering::Relaxed);
    BARS.set_draw_target(ProgressDrawTarget::hidden());
}

pub fn print(line: &str) {
    // Nothing can be done about a closed standard error.
    let _ = BARS.suspend(|| writeln!(std::io::stderr(), "{line}"));
}

/// Says something once, however many files give cause.
pub fn note(text: &str) {
    let is_new = NOTES.lock().unwrap_or_else(PoisonError::into_inner).insert(text.to_owned());
    if is_new && !QUIET.load(Ordering::Relaxed) {
        print(&format!("note: {text}"));
    }
}

pub fn warn(text: &str) {
    print(&format!("warning: {text}"));
}

/// Says each once, with the flag that helps.
pub fn warn_all(warnings: &[Warning]) {
    for warning in warnings {
        let text = match warning {
            Warning::UnevenClasses { .. } => format!("{warning} (see --balanced)"),
            Warning::NumericClasses { .. } => format!("{warning} (see --value-column)"),
            _ => warning.to_string(),
        };
        if NOTES.lock().unwrap_or_else(PoisonError::into_inner).insert(text.clone()) {
            warn(&text);
        }
    }
}

/// Draws one bar for each stage in progress.
pub fn observer() -> Observer {
    if !std::io::stderr().is_terminal() {
        return Observer::default();
    }
    Observer::new(|progress| {
        let mut stages = STAGES.lock().unwrap_or_else(PoisonError::into_inner);
        if progress.done() >= progress.total() {
            stages.remove(progress.stage());
        } else {
            let new_bar = || bar("{msg:24} {wide_bar} {pos}/{len} {elapsed}", progress.stage());
            let bar = stages.entry(progress.stage()).or_insert_with(new_bar);
            bar.set_length(progress.total() as u64);
            bar.set_position(progress.done() as u64);
        }
        ControlFlow::Continue(())
    })
}

/// A count whose total is not known, shown until it is dropped.
pub fn counter(unit: &'static str) -> ProgressBar {
    bar("{spinner} {human_pos} {msg} {elapsed}", unit)
}

fn bar(template: &str, message: &'static str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    BARS.add(
        ProgressBar::no_length()
            .with_style(style)
            .with_message(message)
            .with_finish(ProgressFinish::AndClear),
    )
}

/// Removes the bars of stages that ended early.
pub fn clear() {
    STAGES.lock().unwrap_or_else(PoisonError::into_inner).clear();
}
