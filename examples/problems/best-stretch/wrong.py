# Allows a stretch of no days.
input()
best = ending_here = 0
for profit in map(int, input().split()):
    ending_here = max(0, ending_here + profit)
    best = max(best, ending_here)
print(best)
