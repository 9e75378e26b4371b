//! Ctrl-C leaves no half-written file behind.

use std::io;

/// The process still dies of the signal, so that a shell loop around it stops too.
#[cfg(unix)]
pub fn remove_drafts_on_signal() -> io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    let wait = move || {
        for signal in &mut signals {
            graphent_files::abandon_drafts(|| {
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            });
        }
    };
    std::thread::Builder::new().spawn(wait).map(drop)
}

#[cfg(not(unix))]
pub fn remove_drafts_on_signal() -> io::Result<()> {
    Ok(())
}
