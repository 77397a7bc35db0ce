n = int(input())
a = list(map(int, input().split()))
best = a[0]
for start in range(n):
    total = 0
    for value in a[start:]:
        total += value
        best = max(best, total)
print(best)
