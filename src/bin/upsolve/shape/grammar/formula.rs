//! The formulas by which an earlier number gives a count or a bound, such as `n - 1` or `2n`.

use super::ids::FieldId;

/// What the formulas cost that are not worth trying without a reason.
pub const RARE: u32 = 10;

/// `times * name + plus`, where `name` stands for an earlier number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Formula<N = FieldId> {
    pub times: i64,
    pub name: N,
    pub plus: i64,
}

/// How many times some lines come.
#[derive(Clone, Debug, PartialEq)]
pub enum Count<N = FieldId> {
    Of(Formula<N>),
    ToEnd,
    /// Up to a line of these words, such as `0 0`.
    Until(Vec<String>),
}

impl<N: Copy> Formula<N> {
    pub fn plain(name: N) -> Formula<N> {
        Formula { times: 1, name, plus: 0 }
    }

    pub fn all(names: &[N]) -> impl Iterator<Item = Formula<N>> {
        let forms = (1..=3).flat_map(|times| (-1..=1).map(move |plus| (times, plus)));
        forms.flat_map(move |(times, plus)| {
            names.iter().map(move |&name| Formula { times, name, plus })
        })
    }

    pub fn value(self, of: impl Fn(N) -> Option<i64>) -> Option<i64> {
        of(self.name)?.checked_mul(self.times)?.checked_add(self.plus)
    }

    /// How unusual it is as a count. A plain `n` costs nothing.
    pub fn cost(self) -> u32 {
        match (self.times, self.plus) {
            (1, 0) => 0,
            (1, -1) => 2,
            (1, 1) | (2, 0) => 6,
            _ => RARE,
        }
    }

    /// The most usual formula over `names` that gives the `count` of everything `seen`.
    pub fn giving<T>(
        names: &[N],
        seen: &[T],
        count: impl Fn(&T) -> i64,
        number: impl Fn(&T, N) -> Option<i64>,
    ) -> Option<Formula<N>> {
        let first = count(seen.first()?);
        let varies = seen.iter().any(|one| count(one) != first);
        // Among constants, some rare formula often fits by luck.
        let likely = Formula::all(names).filter(|formula| varies || formula.cost() < RARE);
        let fits = |it: &Formula<N>| {
            seen.iter().all(|one| it.value(|name| number(one, name)) == Some(count(one)))
        };
        likely.filter(fits).min_by_key(|formula| formula.cost())
    }
}

impl<N: Copy> Count<N> {
    /// The most items that there can be, or `None` if the count makes no sense.
    pub fn most(&self, number: impl Fn(N) -> Option<i64>) -> Option<usize> {
        match self {
            Count::Of(formula) => formula.value(number)?.try_into().ok(),
            Count::ToEnd | Count::Until(_) => Some(usize::MAX),
        }
    }

    /// Whether the items end before that, where `next` is the line that comes.
    pub fn ends_at(&self, next: Option<&str>) -> bool {
        match (self, next) {
            (Count::Until(last), Some(line)) => line.split_ascii_whitespace().eq(last),
            _ => next.is_none() && matches!(self, Count::ToEnd),
        }
    }
}
