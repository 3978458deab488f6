//! Picks the best of a few choices by playing each out in the same imagined deals.

/// Shares `budget` playouts among the choices, dropping the worst after each round.
///
/// `head_starts` is what each choice is believed to be worth beyond its mean result. `trial` imagines
/// one deal, and adds to `sums` the result of each choice whose place is listed.
pub(crate) fn race(
    head_starts: &[f32],
    budget: usize,
    mut trial: impl FnMut(&[usize], &mut [f32]),
) -> usize {
    let mut running: Vec<usize> = (0..head_starts.len()).collect();
    let rounds = running.len().next_power_of_two().ilog2().max(1) as usize;
    let mut sums = vec![0.0; running.len()];
    let mut deals = 0;
    while running.len() > 1 {
        for _ in 0..budget / rounds / running.len() {
            trial(&running, &mut sums);
            deals += 1;
        }
        let standing = |place: usize| head_starts[place] + sums[place] / deals.max(1) as f32;
        running.sort_by(|&a, &b| standing(b).total_cmp(&standing(a)));
        running.truncate(running.len().div_ceil(2));
    }
    running.first().copied().unwrap_or(0)
}
