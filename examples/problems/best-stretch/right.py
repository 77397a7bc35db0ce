input()
profits = list(map(int, input().split()))
best = ending_here = profits[0]
for profit in profits[1:]:
    ending_here = max(profit, ending_here + profit)
    best = max(best, ending_here)
print(best)
