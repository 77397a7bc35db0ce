# Passes all three official samples, and is wrong.
from collections import deque

n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))

body = deque([(1, 1)])
down, right, second = 0, 1, 0
while True:
    second += 1
    head = (body[-1][0] + down, body[-1][1] + right)
    if head in apples:
        apples.remove(head)
    else:
        body.popleft()
    if not (1 <= head[0] <= n and 1 <= head[1] <= n) or head in body:
        break
    body.append(head)
    if str(second) in turns:
        down, right = (right, -down) if turns[str(second)] == "D" else (-right, down)
print(second)
