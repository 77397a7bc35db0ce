import heapq
import sys

n, m = map(int, sys.stdin.readline().split())
roads = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, sys.stdin.readline().split())
    roads[u].append((v, w))
    roads[v].append((u, w))

times = {}
queue = [(0, 1)]
while queue:
    time, village = heapq.heappop(queue)
    if village not in times:
        times[village] = time
        for other, w in roads[village]:
            heapq.heappush(queue, (time + w, other))
print(max(times.values()))
