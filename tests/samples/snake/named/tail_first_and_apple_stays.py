import sys
from collections import deque
input = sys.stdin.readline
n = int(input())
k = int(input())
board = [[0]*n for _ in range(n)]
for _ in range(k):
    a, b = map(int, input().split())
    board[a-1][b-1] = 1
l = int(input())
turns = []
for _ in range(l):
    x, c = input().split()
    turns.append((int(x), c))
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
d = 0
t = 0
snake = deque([(0, 0)])
while True:
    t += 1
    x, y = snake[-1]
    nx, ny = x + dx[d], y + dy[d]
    if nx < 0 or ny < 0 or nx >= n or ny >= n:
        break
    if board[nx][ny] != 1:
        snake.popleft()
    if (nx, ny) in snake:
        break
    snake.append((nx, ny))
    if turns and turns[0][0] == t:
        d = (d + 1) % 4 if turns.pop(0)[1] == 'D' else (d - 1) % 4
print(t)
