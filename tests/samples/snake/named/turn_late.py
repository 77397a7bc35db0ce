from sys import stdin

n = int(stdin.readline())
apples = set(tuple(map(int, stdin.readline().split())) for _ in range(int(stdin.readline())))
info = [stdin.readline().split() for _ in range(int(stdin.readline()))][::-1]
left = {'R': 'U', 'U': 'L', 'L': 'D', 'D': 'R'}
right = {v: k for k, v in left.items()}
step = {'R': (0, 1), 'U': (-1, 0), 'L': (0, -1), 'D': (1, 0)}
q, d, cnt = [(1, 1)], 'R', 0
while True:
    nxt = (q[-1][0] + step[d][0], q[-1][1] + step[d][1])
    if not (1 <= nxt[0] <= n and 1 <= nxt[1] <= n) or nxt in q:
        break
    q.append(nxt)
    if nxt in apples:
        apples.remove(nxt)
    else:
        q.pop(0)
    if info and int(info[-1][0]) == cnt:
        d = left[d] if info.pop()[1] == 'L' else right[d]
    cnt += 1
print(cnt + 1)
