use std::collections::{HashSet, VecDeque};
use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut it = text.split_ascii_whitespace();
    let mut number = || it.next().map(|s| s.parse().unwrap_or(if s == "D" { 1 } else { -1 })).unwrap();
    let n: i32 = number();
    let mut apples: HashSet<_> = (0..number()).map(|_| (number(), number())).collect();
    let turns: Vec<_> = (0..number()).map(|_| (number(), number())).collect();
    let mut snake = VecDeque::from([(1, 1)]);
    let (mut dr, mut dc) = (0, 1);
    let mut next = 0;
    for t in 1.. {
        let head = (snake[0].0 + dr, snake[0].1 + dc);
        if head.0 < 1 || head.1 < 1 || head.0 > n || head.1 > n || snake.contains(&head) {
            println!("{}", t);
            return;
        }
        snake.push_front(head);
        if !apples.remove(&head) {
            snake.pop_back();
        }
        let (when, s) = turns[next];
        if when == t {
            next += 1;
            (dr, dc) = (dc * s, -dr * s);
        }
    }
}
