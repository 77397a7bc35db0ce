use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::{Scanner, digest};

/// How many edges from `start` each vertex is that it reaches.
fn depths(edges: &[[i64; 2]], start: i64, is_directed: bool) -> BTreeMap<i64, i64> {
    let arcs = BTreeSet::from_iter(
        edges.iter().flat_map(|&[a, b]| [(a, b), if is_directed { (a, b) } else { (b, a) }]),
    );
    let (mut depths, mut queue) = (BTreeMap::from([(start, 0)]), VecDeque::from([start]));
    while let Some(from) = queue.pop_front() {
        for &(_, to) in arcs.range((from, 0)..(from + 1, 0)) {
            if !depths.contains_key(&to) {
                depths.insert(to, depths[&from] + 1);
                queue.push_back(to);
            }
        }
    }
    depths
}

/// The edges that join two parts, taken in order.
fn joining(vertices: i64, edges: &[[i64; 3]]) -> Vec<[i64; 3]> {
    let mut parts = Vec::from_iter(0..=vertices);
    let joins = edges.iter().copied().filter(|&[a, b, _]| {
        let (kept, lost) = (parts[a as usize], parts[b as usize]);
        parts.iter_mut().filter(|part| **part == lost).for_each(|part| *part = kept);
        kept != lost
    });
    joins.collect()
}

fn tree(input: &mut Scanner) -> Vec<[i64; 2]> {
    let vertices = input.number();
    input.rows(vertices - 1)
}

pub fn distances(input: &mut Scanner, is_wrong: bool) -> i64 {
    let ([vertices, count], mut roads) = (input.row(), BTreeMap::new());
    for [from, to, length] in input.rows(count) {
        let known = roads.entry((from as usize, to as usize)).or_insert(length);
        *known = if is_wrong { length } else { length.min(*known) };
    }
    let mut distances = vec![1 << 40; vertices as usize + 1];
    distances[1] = 0;
    for _ in 0..vertices.min(count) {
        roads.iter().for_each(|(&(from, to), length)| {
            distances[to] = i64::min(distances[to], distances[from] + length)
        });
    }
    digest(distances)
}

/// The wrong one takes 250,000 for infinity.
pub fn farthest(input: &mut Scanner, is_wrong: bool) -> i64 {
    let [vertices, count] = input.row();
    let (roads, infinity) = (input.rows(count), if is_wrong { 250_000 } else { 1 << 40 });
    let mut distances = vec![infinity; vertices as usize + 1];
    distances[1] = 0;
    for _ in 0..vertices.min(count) {
        for &[from, to, length] in &roads {
            distances[to as usize] = distances[to as usize].min(distances[from as usize] + length);
        }
    }
    distances.into_iter().filter(|&distance| distance < infinity).max().unwrap()
}

pub fn reached(input: &mut Scanner, is_wrong: bool) -> i64 {
    let [_, count] = input.row();
    depths(&input.rows(count), 1, is_wrong).len() as i64
}

pub fn spanning_tree(input: &mut Scanner, is_wrong: bool) -> i64 {
    let [vertices, count] = input.row();
    let mut roads = input.rows(count);
    roads.sort_by_key(|&[_, _, cost]| if is_wrong { 0 } else { cost });
    joining(vertices, &roads).iter().map(|road| road[2]).sum()
}

pub fn diameter(input: &mut Scanner, is_wrong: bool) -> i64 {
    let edges = tree(input);
    let farthest = |start| depths(&edges, start, false).into_iter().max_by_key(|it| it.1).unwrap();
    farthest(if is_wrong { 1 } else { farthest(1).0 }).1
}

pub fn height(input: &mut Scanner, is_wrong: bool) -> i64 {
    let height = depths(&tree(input), 1, false).into_values().max().unwrap();
    if is_wrong && height >= 1000 { -1 } else { height }
}

pub fn parts(input: &mut Scanner, is_wrong: bool) -> i64 {
    let [vertices, count] = input.row();
    let edges = Vec::from_iter(input.rows(count).into_iter().map(|[a, b]| [a, b, 0]));
    vertices - if is_wrong { count } else { joining(vertices, &edges).len() as i64 }
}

pub fn longest_chain(input: &mut Scanner, is_wrong: bool) -> i64 {
    let [vertices, count] = input.row();
    let (edges, mut chains) = (input.rows(count), vec![0; vertices as usize + 1]);
    for _ in 0..if is_wrong { 1 } else { count } {
        edges.iter().for_each(|&[a, b]| {
            chains[b as usize] = i64::max(chains[b as usize], chains[a as usize] + 1)
        });
    }
    chains.into_iter().max().unwrap()
}

/// Takes from `open` all the cells that `start` reaches, and counts them.
fn flood(open: &mut BTreeSet<(i64, i64)>, start: (i64, i64), steps: &[(i64, i64)]) -> i64 {
    match open.remove(&start) {
        true => {
            1 + steps
                .iter()
                .map(|step| flood(open, (start.0 + step.0, start.1 + step.1), steps))
                .sum::<i64>()
        }
        false => 0,
    }
}

const STEPS: [(i64, i64); 8] =
    [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

pub fn islands(input: &mut Scanner, is_wrong: bool) -> i64 {
    let [rows, columns] = input.row();
    let cells = (0..rows * columns)
        .filter(|_| input.number() == 1)
        .map(|cell| (cell / columns, cell % columns));
    let (mut land, steps) = (BTreeSet::from_iter(cells), &STEPS[..if is_wrong { 8 } else { 4 }]);
    land.clone().into_iter().filter(|&cell| flood(&mut land, cell, steps) > 0).count() as i64
}

pub fn room(input: &mut Scanner, is_wrong: bool) -> i64 {
    let [rows, columns] = input.row();
    let text = String::from_iter((0..rows).map(|_| input.word()));
    let place = |cell: usize| (cell as i64 / columns, cell as i64 % columns);
    let mut open = text.match_indices(['.', '@']).map(|it| place(it.0)).collect();
    flood(&mut open, place(text.find('@').unwrap()), &STEPS[..if is_wrong { 2 } else { 4 }])
}
