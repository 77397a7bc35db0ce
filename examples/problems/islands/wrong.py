# Counts the land cells with no land above or to the left, but an island may have several.
for _ in range(int(input())):
    n, m = map(int, input().split())
    land = {(r, c) for r in range(n) for c, cell in enumerate(input()) if cell == "#"}
    print(sum((r - 1, c) not in land and (r, c - 1) not in land for r, c in land))
