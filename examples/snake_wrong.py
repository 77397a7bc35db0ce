# Passes all three official samples, and is wrong.
from collections import deque

n = int(input())
board = [["."] * (n + 1) for _ in range(n + 1)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    board[r][c] = "apple"
turns = dict(input().split() for _ in range(int(input())))

body = deque([(1, 1)])
r, c, down, right, second = 1, 1, 0, 1, 0
while True:
    second += 1
    r, c = r + down, c + right
    if not (1 <= r <= n and 1 <= c <= n) or board[r][c] == "snake":
        break
    if board[r][c] != "apple":
        tail_r, tail_c = body.popleft()
        board[tail_r][tail_c] = "."
    board[r][c] = "snake"
    body.append((r, c))
    if str(second) in turns:
        down, right = (right, -down) if turns[str(second)] == "D" else (-right, down)
print(second)
