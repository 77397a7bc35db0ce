# The second highest of the different scores.
input()
print(sorted(set(map(int, input().split())))[-2])
