//! Threads for requests. There are as many as there is work, so a quick request never waits behind
//! a slow one.

use std::{
    sync::{
        Arc,
        atomic::{AtomicIsize, Ordering},
    },
    thread,
};

use crossbeam_channel::{Receiver, Sender};

/// Only a flood of requests reaches this, and then the rest wait their turn.
const MOST_THREADS: usize = 32;
const STACK_SIZE: usize = 16 << 20;

type Job = Box<dyn FnOnce() + Send>;

pub(crate) struct Pool {
    sender: Sender<Job>,
    receiver: Receiver<Job>,
    threads: usize,
    /// The threads less the jobs that have not ended.
    spare: Arc<AtomicIsize>,
}

impl Pool {
    pub(crate) fn new() -> Self {
        let (sender, receiver) = crossbeam_channel::unbounded();
        Self { sender, receiver, threads: 0, spare: Arc::default() }
    }

    /// `job` must not panic.
    pub(crate) fn run(&mut self, job: impl FnOnce() + Send + 'static) {
        if self.spare.fetch_sub(1, Ordering::SeqCst) <= 0 && self.threads < MOST_THREADS {
            self.grow();
        }
        _ = self.sender.send(Box::new(job));
    }

    fn grow(&mut self) {
        let (jobs, spare) = (self.receiver.clone(), Arc::clone(&self.spare));
        let work = move || {
            for job in jobs {
                job();
                spare.fetch_add(1, Ordering::SeqCst);
            }
        };
        if thread::Builder::new().stack_size(STACK_SIZE).spawn(work).is_ok() {
            self.threads += 1;
            self.spare.fetch_add(1, Ordering::SeqCst);
        }
    }
}
