input()
first, *rest = map(int, input().split())
best = ending_here = first
for value in rest:
    ending_here = max(ending_here, 0) + value
    best = max(best, ending_here)
print(best)
