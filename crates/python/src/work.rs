//! Runs the library's work off the calling thread, which stays free to take Ctrl-C.
//!
//! Each call has a thread pool to itself. Rayon's global pool is never used, because its threads
//! do not exist in a forked process.

use std::cell::{Cell, OnceCell};
use std::io;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use graphent::{AnyError, Observer};
use pyo3::exceptions::{PyMemoryError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;

const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// Locked only with the GIL held, as is a fork, so a child never inherits it locked.
static IDLE: Mutex<Vec<Pool>> = Mutex::new(Vec::new());

thread_local! {
    /// On a Python thread: the threads that its calls use, or 0 for all.
    static THREADS: Cell<usize> = const { Cell::new(0) };
    /// On a pool's thread: whether the caller has left.
    static ABANDONED: OnceCell<Arc<AtomicBool>> = const { OnceCell::new() };
}

struct Pool {
    threads: rayon::ThreadPool,
    /// The process, and the number of threads asked for.
    key: (u32, usize),
    abandoned: Arc<AtomicBool>,
}

impl Pool {
    fn take() -> PyResult<Self> {
        let key = (std::process::id(), THREADS.get());
        let mut idle = IDLE.lock().unwrap_or_else(PoisonError::into_inner);
        // Dropping a parent's pool would wait on locks of threads that are not here.
        idle.extract_if(.., |pool| pool.key.0 != key.0).for_each(std::mem::forget);
        if let Some(found) = idle.iter().position(|pool| pool.key == key) {
            return Ok(idle.swap_remove(found));
        }
        let abandoned = Arc::new(AtomicBool::new(false));
        let shared = abandoned.clone();
        let threads = rayon::ThreadPoolBuilder::new()
            .num_threads(key.1)
            .start_handler(move |_| ABANDONED.with(|own| _ = own.set(shared.clone())))
            .build()
            .map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
        Ok(Self { threads, key, abandoned })
    }

    fn give_back(self) {
        IDLE.lock().unwrap_or_else(PoisonError::into_inner).push(self);
    }
}

/// Sets the threads that calls from this thread use, or 0 for all, and gives the earlier setting.
#[pyfunction]
pub fn set_threads(count: usize) -> usize {
    THREADS.replace(count)
}

/// Stops whichever interrupted call it is running in, so one fitted model can serve many calls.
pub fn observer() -> Observer {
    Observer::new(|_| {
        let is_set = |flag: &Arc<AtomicBool>| flag.load(Ordering::Relaxed);
        match ABANDONED.with(|own| own.get().is_some_and(is_set)) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    })
}

/// An exception, made without the GIL.
pub struct Failure(PyErr);

impl Failure {
    pub fn invalid(message: impl ToString) -> Self {
        Self(PyValueError::new_err(message.to_string()))
    }
}

impl<E: Into<AnyError>> From<E> for Failure {
    fn from(error: E) -> Self {
        let error = error.into();
        let cause = error.innermost();
        if let Some(cause) = cause.downcast_ref::<io::Error>() {
            Self(io::Error::new(cause.kind(), error.to_string()).into())
        } else if let Some(graphent::Error::OutOfMemory { .. }) = cause.downcast_ref() {
            Self(PyMemoryError::new_err(error.to_string()))
        } else if let Some(graphent::data::Error::Ambiguous { setter, .. }) = cause.downcast_ref() {
            Self::invalid(format!("{error} (see the option {setter})"))
        } else {
            Self::invalid(error)
        }
    }
}

/// Waits for `work` without the GIL. A signal ends the wait at once, and the work at its next step.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
) -> PyResult<T> {
    let pool = Pool::take()?;
    let (sender, mut receiver) = mpsc::channel();
    pool.threads.spawn(move || _ = sender.send(catch_unwind(AssertUnwindSafe(work))));
    let outcome = loop {
        let receiver = &mut receiver;
        match py.detach(move || receiver.recv_timeout(SIGNAL_INTERVAL)) {
            Err(RecvTimeoutError::Timeout) => {
                py.check_signals().inspect_err(|_| pool.abandoned.store(true, Ordering::Relaxed))?
            }
            outcome => break outcome,
        }
    };
    pool.give_back();
    match outcome {
        Ok(Ok(result)) => result.map_err(|failure| failure.0),
        _ => Err(PyRuntimeError::new_err("graphent has a bug, which standard error describes")),
    }
}
