tokens = iter(open(0).read().split())
n = int(next(tokens))
apples = {(int(next(tokens)), int(next(tokens))) for _ in range(int(next(tokens)))}
turns = [(int(next(tokens)), next(tokens)) for _ in range(int(next(tokens)))]

# 각 칸에 머리가 들어간 시각만 기록한다
entered = {(1, 1): 0}
r = c = length = 1
dr, dc = 0, 1
t = 0
while 1:
    r, c, t = r + dr, c + dc, t + 1
    if not (0 < r <= n and 0 < c <= n):
        break
    if (r, c) in entered and t - entered[r, c] <= length:
        break
    entered[r, c] = t
    if (r, c) in apples:
        apples.remove((r, c))
        length += 1
    if turns and turns[0][0] == t:
        dr, dc = (-dc, dr) if turns.pop(0)[1] == "L" else (dc, -dr)
print(t)
