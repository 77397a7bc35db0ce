# Forgets that two people may share first place.
input()
print(sorted(map(int, input().split()))[-2])
