//! The kernel gives the same solutions with every kind of vector that this processor has.

use super::*;
use crate::budget::Budget;
use crate::problem::Query;
use crate::search::{Stop, recursive};
use crate::{Rational, Rules, Solver};

fn levels() -> Vec<Level> {
    let best = Level::new();
    let levels = [Level::baseline(), best].into_iter();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let levels = levels
        .chain(best.as_sse4_2().map(Level::Sse4_2))
        .chain(best.as_avx2().map(Level::Avx2));
    levels.collect()
}

#[test]
fn every_vector_level_agrees_with_the_plain_search() {
    let (mut rng, solver, mut total) = (fastrand::Rng::with_seed(4), Solver::new(), 0);
    let budget = Budget::new(&solver);
    for _ in 0..2000 {
        let [target, cards @ ..] =
            [(); 5].map(|()| Rational::new(rng.i32(-2..14), rng.i32(-4..3).max(1)).unwrap());
        let query = Query::new(&cards, &target, Rules::default().with_negatives(rng.bool()));
        let (problem, skips) = (
            query.in_word::<f64>(),
            rng.bool() && query.regroups_freely(),
        );
        let solutions = |level| {
            let (mut trees, meter) = (Vec::new(), &mut budget.meter(query.width()));
            let flow = each_at(level, &problem, skips, meter, &mut |tree| {
                trees.push(tree);
                Ok(())
            });
            assert!(flow.is_ok());
            trees
        };
        let expected = solutions(Level::baseline());
        let meter = &mut budget.meter(query.width());
        let plain = recursive::each(&problem, problem.hand, meter, &mut |tree| {
            Err(Stop::Found(tree))
        });
        assert_eq!(expected.is_empty(), plain.is_ok(), "{cards:?} to {target}");
        total += expected.len();
        for level in levels() {
            assert_eq!(solutions(level), expected, "{level:?} on {cards:?}");
        }
    }
    assert!(total > 2000);
}
