import sys
input = sys.stdin.readline

N = int(input())
WALL, EMPTY, APPLE, BODY = -1, 0, 1, 2
MAP = [[WALL] * (N + 2)] + [[WALL] + [EMPTY] * N + [WALL] for _ in range(N)] + [[WALL] * (N + 2)]
for _ in range(int(input())):
    a, b = map(int, input().split())
    MAP[a][b] = APPLE
orders = [input().split() for _ in range(int(input()))]

path = [(1, 1)]
tail = 0
MAP[1][1] = BODY
way = 1
moves = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def go():
    global tail
    r = path[-1][0] + moves[way][0]
    c = path[-1][1] + moves[way][1]
    if MAP[r][c] in (WALL, BODY):
        print(len(path))
        exit(0)
    if MAP[r][c] != APPLE:
        MAP[path[tail][0]][path[tail][1]] = EMPTY
        tail += 1
    MAP[r][c] = BODY
    path.append((r, c))


for sec, side in orders:
    for _ in range(int(sec)):
        go()
    way = (way + (3 if side == 'L' else 1)) % 4
while True:
    go()
