use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use crate::Error;

/// How far one stage of a long computation has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Progress {
    stage: &'static str,
    done: usize,
    total: usize,
}

impl Progress {
    /// What is being done, for people to read. The wording may change between versions.
    pub fn stage(&self) -> &'static str {
        self.stage
    }

    /// The steps finished so far.
    pub fn done(&self) -> usize {
        self.done
    }

    /// The steps expected. A stage that converges early ends before this.
    pub fn total(&self) -> usize {
        self.total
    }
}

type Callback = dyn Fn(Progress) -> ControlFlow<()> + Send + Sync;

/// Watches long work and can stop it. The default watches nothing.
///
/// The callback may run on any thread. When it returns [`ControlFlow::Break`], the work ends with
/// an error that holds [`Error::Stopped`].
///
/// ```
/// use std::ops::ControlFlow;
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_secs(60);
/// let observer = graphent_core::Observer::new(move |progress| {
///     eprintln!("{}: {} of {}", progress.stage(), progress.done(), progress.total());
///     if Instant::now() < deadline { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
/// });
/// ```
#[derive(Clone, Default)]
pub struct Observer {
    callback: Option<Arc<Callback>>,
}

impl Observer {
    /// An observer that calls `callback` after each step.
    pub fn new(callback: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        Self { callback: Some(Arc::new(callback)) }
    }

    /// Starts counting the steps of a stage. `name` reads after "while", as in "embedding graphs".
    pub fn stage(&self, name: &'static str, total: usize) -> Stage<'_> {
        Stage {
            observer: self,
            name,
            total,
            done: AtomicUsize::new(0),
            stopped: AtomicBool::new(false),
        }
    }
}

// A panic leaves nothing here half changed, so a builder that holds an observer stays unwind safe.
impl std::panic::UnwindSafe for Observer {}
impl std::panic::RefUnwindSafe for Observer {}

impl fmt::Debug for Observer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Observer").field("watching", &self.callback.is_some()).finish()
    }
}

/// A step counter that threads share, from [`Observer::stage`].
#[derive(Debug)]
pub struct Stage<'a> {
    observer: &'a Observer,
    name: &'static str,
    total: usize,
    done: AtomicUsize,
    stopped: AtomicBool,
}

impl Stage<'_> {
    /// Reports `steps` more steps.
    ///
    /// # Errors
    /// The observer has asked to stop, now or earlier.
    pub fn advance(&self, steps: usize) -> Result<(), Error> {
        let Some(callback) = &self.observer.callback else { return Ok(()) };
        let done = self.done.fetch_add(steps, Ordering::Relaxed) + steps;
        let progress = Progress { stage: self.name, done, total: self.total.max(done) };
        if self.stopped.load(Ordering::Relaxed) || callback(progress).is_break() {
            self.stopped.store(true, Ordering::Relaxed);
            return Err(Error::Stopped { stage: self.name });
        }
        Ok(())
    }
}
