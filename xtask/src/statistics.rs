//! Medians and rank correlations.

/// The middle value, or the upper of the two in the middle.
pub fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied()
}

/// Spearman's rank correlation. Ties share the mean of their ranks.
pub fn spearman(a: &[f64], b: &[f64]) -> f64 {
    let (a, b) = (centred_ranks(a), centred_ranks(b));
    let dot = |x: &[f64], y: &[f64]| x.iter().zip(y).map(|(x, y)| x * y).sum::<f64>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |&value: &f64| {
        let below = sorted.partition_point(|&other| other < value);
        let above = sorted.len() - sorted.partition_point(|&other| other <= value);
        below as f64 - above as f64
    };
    values.iter().map(rank).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_count_and_values_do_not() {
        assert_eq!(spearman(&[1.0, 2.0, 900.0], &[9.0, 8.0, 7.0]), -1.0);
        let tied = spearman(&[1.0, 1.0, 2.0, 2.0], &[1.0, 2.0, 3.0, 4.0]);
        assert!((tied - 0.8_f64.sqrt()).abs() < 1e-12);
    }
}
