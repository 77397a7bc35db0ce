# Starts with two cells and the head on (1,2).
import sys
w = iter(sys.stdin.read().split())
n = int(next(w))
food = {(int(next(w)), int(next(w))) for _ in range(int(next(w)))}
turns = {int(next(w)): next(w) for _ in range(int(next(w)))}
body, d, t = [(1, 1), (1, 2)], 0, 0
while True:
    t += 1
    h = (body[-1][0] + (0, 1, 0, -1)[d], body[-1][1] + (1, 0, -1, 0)[d])
    if h in body or min(h) < 1 or max(h) > n:
        break
    body.append(h)
    if h in food:
        food.remove(h)
    else:
        body.pop(0)
    if t in turns:
        d = (d + (1 if turns[t] == "D" else 3)) % 4
print(t)
