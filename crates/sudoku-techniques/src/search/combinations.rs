use std::ops::ControlFlow;

use sudoku_core::bits;

/// Visits each choice of `size` of the `eligible` masks whose union has at most `widest` bits, in
/// ascending order of the choice. The visitor gets the choice and the union.
pub(crate) fn combinations<B>(
    masks: &[u32],
    eligible: u32,
    size: usize,
    widest: usize,
    mut visit: impl FnMut(u32, u32) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let narrow = bits(eligible).filter(|&item| masks[item].count_ones() as usize <= widest);
    let pool: u32 = narrow.fold(0, |pool, item| pool | 1 << item);
    if size == 0 {
        return visit(0, 0);
    }
    if pool.count_ones() < size as u32 {
        return ControlFlow::Continue(());
    }
    extend(masks, pool, size, widest as u32, (0, 0), &mut visit)
}

fn extend<B>(
    masks: &[u32],
    pool: u32,
    missing: usize,
    widest: u32,
    (chosen, union): (u32, u32),
    visit: &mut impl FnMut(u32, u32) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for item in bits(pool).skip(missing - 1) {
        let grown = (chosen | 1 << item, union | masks[item]);
        if grown.1.count_ones() > widest {
            continue;
        }
        if missing == 1 {
            visit(grown.0, grown.1)?;
        } else {
            extend(masks, pool & ((1 << item) - 1), missing - 1, widest, grown, visit)?;
        }
    }
    ControlFlow::Continue(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn visits_just_the_narrow_choices_in_order() {
        let masks = [0b011, 0b110, 0b1000, 0b101, 0b111, 0b1_0000];
        let mut visited = Vec::new();
        let _ = combinations::<()>(&masks, 0b01_1111, 3, 3, |chosen, union| {
            visited.push((chosen, union));
            ControlFlow::Continue(())
        });
        assert_eq!(visited, [(0b1011, 7), (0b1_0011, 7), (0b1_1001, 7), (0b1_1010, 7)]);
    }
}
