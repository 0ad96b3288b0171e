//! The one stack of `tracing` subscribers: diagnostics for `-v`, and the layer of `--trace`.

use sudoku_techniques::trace::TARGET;
use tracing::Subscriber;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::Identity;
use tracing_subscriber::prelude::*;
use tracing_subscriber::{Layer, Registry, fmt, registry};

/// Sends diagnostics to standard error for the rest of the process, if any are wanted.
pub fn install(verbosity: u8) {
    if verbosity > 0 {
        stack(verbosity, None::<Identity>).init();
    }
}

/// A subscriber that shows diagnostics, and hands the events of a trace to `narration`.
pub fn stack(
    verbosity: u8,
    narration: impl Layer<Registry> + Send + Sync,
) -> impl Subscriber + Send + Sync {
    let shown = match verbosity {
        0 => LevelFilter::OFF,
        1 => LevelFilter::DEBUG,
        _ => LevelFilter::TRACE,
    };
    let diagnostics = fmt::layer().with_timer(fmt::time::uptime()).with_writer(std::io::stderr);
    registry()
        .with(narration.with_filter(Targets::new().with_target(TARGET, LevelFilter::TRACE)))
        .with(diagnostics.log_internal_errors(false).with_filter(shown))
}
