"""Snake, read from stdin as the judge gives it."""

from collections import deque


def play(n: int, apples: set[tuple[int, ...]], turns: dict[int, str]) -> int:
    body = deque([(1, 1)])
    down, right, second = 0, 1, 0
    while True:
        second += 1
        head = (body[-1][0] + down, body[-1][1] + right)
        # The tail has not moved yet, so it is still in the way.
        if not (1 <= head[0] <= n and 1 <= head[1] <= n) or head in body:
            return second
        body.append(head)
        if head in apples:
            apples.remove(head)
        else:
            body.popleft()
        if second in turns:
            down, right = (right, -down) if turns[second] == "D" else (-right, down)


size = int(input())
cells = {tuple(map(int, input().split())) for _ in range(int(input()))}
lines = [input().split() for _ in range(int(input()))]
print(play(size, cells, {int(second): side for second, side in lines}))
