# Keeps the first route that it finds to each village, which need not be the quickest.
import heapq
import sys

n, m = map(int, sys.stdin.readline().split())
roads = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, sys.stdin.readline().split())
    roads[u].append((v, w))
    roads[v].append((u, w))

times = {1: 0}
queue = [(0, 1)]
while queue:
    time, village = heapq.heappop(queue)
    for other, w in roads[village]:
        if other not in times:
            times[other] = time + w
            heapq.heappush(queue, (time + w, other))
print(max(times.values()))
