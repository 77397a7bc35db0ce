import atexit
import io
import os
from collections import defaultdict, deque

input = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
out = []
atexit.register(lambda: os.write(1, "\n".join(out).encode()))


def solution(n, apples, turns):
    snake = deque([(1, 1)])
    d = 0
    for t in range(1, 10 ** 9):
        r, c = snake[-1]
        head = [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)][d % 4]
        if head in snake or not all(1 <= v <= n for v in head):
            return t
        snake.append(head)
        if not apples.pop(head, False):
            snake.popleft()
        d += turns[t]


n = int(input())
apples = {tuple(map(int, input().split())): True for _ in range(int(input()))}
turns = defaultdict(int)
for _ in range(int(input())):
    x, c = input().split()
    turns[int(x)] = 1 if c == b"D" else -1
out.append(str(solution(n, apples, turns)))
