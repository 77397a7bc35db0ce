use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let v: Vec<usize> = text.split_whitespace().map(|s| s.parse().unwrap()).collect();
    let n = v[0];
    let mut board = v[1..=n * n].to_vec();
    let (mut basket, mut answer) = (vec![], 0);
    for m in &v[n * n + 2..] {
        if let Some(cell) = board.iter_mut().skip(m - 1).step_by(n).find(|x| **x > 0) {
            let doll = std::mem::take(cell);
            if basket.last() == Some(&doll) {
                basket.pop();
                answer += 2;
            } else {
                basket.push(doll);
            }
        }
    }
    println!("{}", answer);
}
