//! Work spread over threads, with the results taken in order and in bounded memory.
//!
//! Each thread draws a chunk of items sized to take a few milliseconds. A thread with nothing to
//! draw steals from another's chunk, so that one slow item holds up no others.
//!
//! pariter 0.6 and batches on rayon 1 were measured in its place, on two threads. Both answer an
//! open pipe only once later lines have come. pariter takes 2 to 4 times the processor time on items
//! of a microsecond. In groups of 256 neither does, but a run with one slow item then takes 1.4
//! times as long, and a stop waits for hundreds of items.

use std::collections::{BTreeMap, VecDeque};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

const CHUNK_TIME: Duration = Duration::from_millis(8);
const MAX_CHUNK: usize = 2048;
/// No more is drawn while this many bytes of results wait for a slow item before them.
const MAX_WAITING_BYTES: usize = 16 << 20;

/// A computation over a stream of items.
pub trait Job: Sync {
    /// One piece of work.
    type Item: Send;
    /// What a run of consecutive items yields.
    type Results: Default + Send;

    /// How many of the leading items to hand to one call of [`Job::work`].
    fn group_size(&self, _upcoming: &VecDeque<Self::Item>) -> usize {
        1
    }

    /// Does the items, in order, and empties `group`.
    fn work(&self, group: &mut Vec<Self::Item>, results: &mut Self::Results);

    /// Roughly the memory that these results hold.
    fn bytes(results: &Self::Results) -> usize;
}

/// Applies `work` to every item on up to `threads` threads, and hands the results to `consume` in
/// the order of the items, until that breaks. The items may be endless.
pub fn map_in_order<T: Send, R: Send, B: Send>(
    threads: usize,
    mut items: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> R + Sync,
    mut consume: impl FnMut(R) -> ControlFlow<B> + Send,
) -> ControlFlow<B> {
    struct Map<'a, T, R>(&'a (dyn Fn(T) -> R + Sync));

    impl<T: Send, R: Send> Job for Map<'_, T, R> {
        type Item = T;
        type Results = Vec<R>;

        fn work(&self, group: &mut Vec<T>, results: &mut Vec<R>) {
            results.extend(group.drain(..).map(self.0));
        }

        fn bytes(results: &Vec<R>) -> usize {
            // A guess at what a result holds on the heap.
            results.len() * (size_of::<R>() + 512)
        }
    }

    let supply = move |wanted| items.by_ref().take(wanted).collect();
    run(|| threads, &Map(&work), supply, |results| results.into_iter().try_for_each(&mut consume))
}

/// Runs a job on the items that `supply` gives, up to the number asked for and none at the end,
/// and hands the results to `consume` in order, until that breaks.
///
/// The calling thread works too, and alone until there is a second item.
pub fn run<J: Job, B: Send>(
    threads: impl FnOnce() -> usize,
    job: &J,
    mut supply: impl FnMut(usize) -> Vec<J::Item> + Send,
    mut consume: impl FnMut(J::Results) -> ControlFlow<B> + Send,
) -> ControlFlow<B> {
    let mut first = supply(2);
    if first.len() == 1 {
        let mut results = J::Results::default();
        job.work(&mut first, &mut results);
        consume(results)?;
        first = supply(2);
    }
    if first.is_empty() {
        return ControlFlow::Continue(());
    }
    keep_freed_memory();
    let pool = Pool {
        job,
        source: Mutex::new(Source { supply, drawn: first.len() as u64, ended: false }),
        chunks: (0..threads().max(1)).map(|_| Mutex::default()).collect(),
        sink: Mutex::new(Sink { consume, due: 0, waiting: BTreeMap::new(), bytes: 0, stop: None }),
        drained: Condvar::new(),
        stopped: AtomicBool::new(false),
    };
    lock(&pool.chunks[0]).items = first.into();
    thread::scope(|scope| pool.work_on_all_threads(scope));
    lock(&pool.sink).stop.take().map_or(ControlFlow::Continue(()), ControlFlow::Break)
}

/// glibc hands the memory of each finished chunk back to the system and faults it in again, which
/// stalls every thread. It stops once it has seen a larger block freed. This one is never touched.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(8 << 20)));
}

struct Pool<'a, J: Job, S, C, B> {
    job: &'a J,
    source: Mutex<Source<S>>,
    /// What each thread has drawn and not yet begun.
    chunks: Vec<Mutex<Chunk<J::Item>>>,
    sink: Mutex<Sink<J::Results, C, B>>,
    drained: Condvar,
    stopped: AtomicBool,
}

struct Source<S> {
    supply: S,
    drawn: u64,
    ended: bool,
}

struct Chunk<T> {
    /// The number of the first item.
    start: u64,
    items: VecDeque<T>,
}

impl<T> Default for Chunk<T> {
    fn default() -> Self {
        Self { start: 0, items: VecDeque::new() }
    }
}

struct Sink<R, C, B> {
    consume: C,
    /// The number of the first item whose result is still to be consumed.
    due: u64,
    /// Results by the number of their first item, each with the number after its last.
    waiting: BTreeMap<u64, (u64, R)>,
    bytes: usize,
    stop: Option<B>,
}

impl<J, S, C, B> Pool<'_, J, S, C, B>
where
    J: Job,
    S: FnMut(usize) -> Vec<J::Item> + Send,
    C: FnMut(J::Results) -> ControlFlow<B> + Send,
    B: Send,
{
    fn work_on_all_threads<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        for own in &self.chunks[1..] {
            // Where the system refuses a thread, the others do its share.
            if thread::Builder::new().spawn_scoped(scope, || self.work(own)).is_err() {
                break;
            }
        }
        self.work(&self.chunks[0]);
    }

    fn work(&self, own: &Mutex<Chunk<J::Item>>) {
        let _guard = OnPanic(|| self.stop(lock(&self.sink)));
        let mut wanted = 1;
        loop {
            let started = Instant::now();
            let done = self.work_through(own);
            let fitting = CHUNK_TIME.as_nanos() * done as u128 / (started.elapsed().as_nanos() + 1);
            wanted = fitting.clamp(1, MAX_CHUNK.min(4 * wanted) as u128) as usize;
            if !self.refill(own, wanted) {
                return;
            }
        }
    }

    /// Does what is not stolen of a thread's chunk, and returns the number of items done.
    fn work_through(&self, own: &Mutex<Chunk<J::Item>>) -> u64 {
        let (mut group, mut results) = (Vec::new(), J::Results::default());
        let start = lock(own).start;
        let mut end = start;
        while !self.stopped.load(Relaxed) {
            let mut chunk = lock(own);
            if chunk.items.is_empty() {
                break;
            }
            let size = self.job.group_size(&chunk.items).clamp(1, chunk.items.len());
            group.extend(chunk.items.drain(..size));
            chunk.start += size as u64;
            end = chunk.start;
            drop(chunk);
            self.job.work(&mut group, &mut results);
        }
        if end > start {
            self.deliver(start, end, results);
        }
        end - start
    }

    fn deliver(&self, start: u64, end: u64, results: J::Results) {
        let mut guard = lock(&self.sink);
        let sink = &mut *guard;
        sink.bytes += J::bytes(&results);
        sink.waiting.insert(start, (end, results));
        while !self.stopped.load(Relaxed)
            && let Some((end, results)) = sink.waiting.remove(&sink.due)
        {
            sink.due = end;
            sink.bytes -= J::bytes(&results);
            if let ControlFlow::Break(reason) = (sink.consume)(results) {
                sink.stop = Some(reason);
                return self.stop(guard);
            }
        }
        self.drained.notify_all();
    }

    /// Gives a thread its next chunk; false if no work is left for it.
    fn refill(&self, own: &Mutex<Chunk<J::Item>>, wanted: usize) -> bool {
        let mut sink = lock(&self.sink);
        while sink.bytes > MAX_WAITING_BYTES && !self.stopped.load(Relaxed) {
            if self.steal(own) {
                return true;
            }
            sink = self.drained.wait(sink).unwrap_or_else(PoisonError::into_inner);
        }
        drop(sink);
        let mut source = lock(&self.source);
        if self.stopped.load(Relaxed) {
            return false;
        }
        let items = if source.ended { Vec::new() } else { (source.supply)(wanted) };
        if items.is_empty() {
            source.ended = true;
            return self.steal(own);
        }
        let start = source.drawn;
        source.drawn += items.len() as u64;
        *lock(own) = Chunk { start, items: items.into() };
        true
    }

    /// Moves the later half of another thread's chunk to this one.
    fn steal(&self, own: &Mutex<Chunk<J::Item>>) -> bool {
        let stolen = self.chunks.iter().find_map(|chunk| {
            let mut chunk = lock(chunk);
            let kept = chunk.items.len() / 2;
            let items = chunk.items.split_off(kept);
            (!items.is_empty()).then(|| Chunk { start: chunk.start + kept as u64, items })
        });
        stolen.map(|stolen| *lock(own) = stolen).is_some()
    }

    /// Takes the sink's lock so that no waiting thread can miss the news.
    fn stop(&self, _held: MutexGuard<Sink<J::Results, C, B>>) {
        self.stopped.store(true, Relaxed);
        self.drained.notify_all();
    }
}

/// A panic stops the whole pool and is raised again at its end, so poison needs no handling.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct OnPanic<F: Fn()>(F);

impl<F: Fn()> Drop for OnPanic<F> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn results_keep_their_order_and_an_endless_stream_can_be_stopped() {
        for threads in [1, 2, 7] {
            let mut squares = Vec::new();
            let consume = |square| {
                squares.push(square);
                if squares.len() < 50_000 {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(square)
                }
            };
            let last = map_in_order(threads, 0u64.., |n| n * n, consume);
            assert_eq!(last, ControlFlow::Break(49_999 * 49_999));
            assert!(squares.into_iter().eq((0..50_000).map(|n| n * n)));
        }
    }

    #[test]
    fn a_slow_item_does_not_hold_up_the_rest_of_its_chunk() {
        let (sender, receiver) = mpsc::channel();
        let receiver = Mutex::new(receiver);
        // One item cannot end until another thread has done the one after it.
        let work = |n| match n {
            5_000 => lock(&receiver).recv_timeout(Duration::from_secs(60)).is_ok(),
            5_001 => sender.send(()).is_ok(),
            _ => true,
        };
        let consume = |ok| if ok { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
        assert!(map_in_order(2, 0..100_000, work, consume).is_continue());
    }

    #[test]
    fn one_item_is_done_on_the_calling_thread() {
        let caller = thread::current().id();
        let worker = map_in_order(8, 0..1, |_| thread::current().id(), ControlFlow::Break);
        assert_eq!(worker, ControlFlow::Break(caller));
    }
}
