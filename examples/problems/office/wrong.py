# Counts lines, not people.
def solution(log, k):
    inside, counts = 0, []
    for line in log:
        inside = inside + 1 if line.endswith("IN") else max(0, inside - 1)
        counts.append(inside)
    return counts[-k:]
