import sys
import threading
from collections import deque

sys.setrecursionlimit(10 ** 6)
threading.stack_size(64 * 1024 * 1024)


def dfs(head, way, sec):
    head += way
    if not (1 <= head.real <= n and 1 <= head.imag <= n) or head in cells:
        return sec
    body.append(head)
    cells.add(head)
    if head in apples:
        apples.discard(head)
    else:
        cells.discard(body.popleft())
    return dfs(head, way * turns.get(sec, 1), sec + 1)


n = int(input())
apples = {complex(*map(int, input().split())) for _ in range(int(input()))}
turns = {}
for _ in range(int(input())):
    x, c = input().split()
    turns[int(x)] = 1j if c == 'L' else -1j
body = deque([1 + 1j])
cells = set(body)
threading.Thread(target=lambda: print(dfs(1 + 1j, 1j, 1))).start()
