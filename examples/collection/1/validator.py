import sys

count, scores = sys.stdin.read().splitlines()
scores = [int(score) for score in scores.split(" ")]
assert 2 <= int(count) == len(scores) <= 1000
assert all(0 <= score <= 100 for score in scores)
assert len(set(scores)) > 1
