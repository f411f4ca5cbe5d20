//! Searches for the three shipped strategies, works out par, and rewrites the files in `strategies/`.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use bullscows_engine::solver::{exact, par, strategy};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

const COMMAND: &str = "cargo run --release -p bullscows-engine --example strategies";
const STEPS: u64 = 1_000;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("strategies");
    let style = ProgressStyle::with_template("{msg:18} {wide_bar} {percent:>3}% {elapsed}")?;
    for (rules, file) in strategy::SHIPPED {
        let bar = ProgressBar::new(STEPS).with_style(style.clone()).with_message(file);
        bar.enable_steady_tick(Duration::from_millis(200));
        let start = Instant::now();
        let exact::Optimum { total, openings, strategy } =
            exact::optimum(rules, |share| bar.set_position((share * STEPS as f64) as u64))?;
        bar.finish_and_clear();

        let path = folder.join(file);
        let header =
            format!("# An optimal strategy: {total} guesses in total.\n# From `{COMMAND}`.");
        fs::write(&path, format!("{header}\n{strategy}"))
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        println!("{file}: {total} guesses, found in {:.1?}", start.elapsed());
        for (guess, total) in openings {
            println!("  opening with {guess}: {total}");
        }
    }
    let lines: Result<Vec<_>, _> = par::distinct_rules().into_par_iter().map(par::line).collect();
    let header = format!("# The solver's mean number of moves.\n# From `{COMMAND}`.");
    fs::write(folder.join("par.txt"), format!("{header}\n{}\n", lines?.join("\n")))?;
    Ok(())
}
