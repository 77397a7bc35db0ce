//! Questions about a list of edges.

use itertools::Itertools;

pub struct Graph {
    /// Between vertices numbered from 0, in the order of their labels.
    edges: Vec<(u32, u32)>,
    /// The labels that some edge has, in order.
    pub labels: Vec<i64>,
}

/// Disjoint sets of the numbers below a count.
pub struct Sets(Vec<usize>);

impl Sets {
    pub fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    pub fn root(&mut self, mut item: usize) -> usize {
        while self.0[item] != item {
            self.0[item] = self.0[self.0[item]];
            item = self.0[item];
        }
        item
    }

    /// Whether they were apart.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a] = b;
        a != b
    }
}

impl Graph {
    pub fn new(from: &[i64], to: &[i64]) -> Self {
        let labels = from.iter().chain(to).copied().sorted_unstable().dedup().collect_vec();
        let has_gaps = labels
            .first()
            .zip(labels.last())
            .is_some_and(|(a, b)| a.abs_diff(*b) >= labels.len() as u64);
        let number = |label: &i64| {
            if has_gaps {
                labels.partition_point(|other| other < label) as u32
            } else {
                (label - labels[0]) as u32
            }
        };
        let edges = from.iter().map(number).zip(to.iter().map(number)).collect();
        Self { edges, labels }
    }

    pub fn self_loop(&self) -> Option<usize> {
        self.edges.iter().position(|(a, b)| a == b)
    }

    /// An edge that joins the same two vertices as an earlier one.
    pub fn parallel_edge(&self) -> Option<usize> {
        first_repeat(self.edges.iter().map(|&(a, b)| (a.min(b), a.max(b))))
    }

    /// How many edges join two parts, and the first edge that closes a cycle instead.
    pub fn spanning_forest(&self) -> (usize, Option<usize>) {
        let mut parts = Sets::new(self.labels.len());
        let (mut joins, mut cycle) = (0, None);
        for (place, &(a, b)) in self.edges.iter().enumerate() {
            if parts.join(a as usize, b as usize) {
                joins += 1;
            } else {
                cycle.get_or_insert(place);
            }
        }
        (joins, cycle)
    }

    /// An edge that no topological order reaches, if the directed graph has a cycle.
    pub fn directed_cycle(&self) -> Option<usize> {
        let mut sorted = self.edges.clone();
        sorted.sort_unstable();
        let mut waiting = vec![0u32; self.labels.len()];
        sorted.iter().for_each(|&(_, to)| waiting[to as usize] += 1);
        let mut ready =
            (0..waiting.len() as u32).filter(|&v| waiting[v as usize] == 0).collect_vec();
        while let Some(vertex) = ready.pop() {
            let first = sorted.partition_point(|&(from, _)| from < vertex);
            for &(_, to) in sorted[first..].iter().take_while(|&&(from, _)| from == vertex) {
                waiting[to as usize] -= 1;
                if waiting[to as usize] == 0 {
                    ready.push(to);
                }
            }
        }
        self.edges.iter().rposition(|&(from, _)| waiting[from as usize] > 0)
    }

    pub fn highest_degree(&self) -> u32 {
        let mut degrees = vec![0; self.labels.len()];
        self.edges.iter().flat_map(|&(a, b)| [a, b]).for_each(|end| degrees[end as usize] += 1);
        degrees.into_iter().max().unwrap_or(0)
    }
}

/// The place of the first item that equals an earlier one.
pub fn first_repeat<T: Ord>(items: impl Iterator<Item = T>) -> Option<usize> {
    let mut items: Vec<(T, u32)> = items.zip(0..).collect();
    items.sort_unstable();
    items.windows(2).filter(|pair| pair[0].0 == pair[1].0).map(|pair| pair[1].1 as usize).min()
}
