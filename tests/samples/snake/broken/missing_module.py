from collections import deque
import no_such_module_here

n = int(input())
k = int(input())
board = [[0] * n for _ in range(n)]
for _ in range(k):
    r, c = map(int, input().split())
    board[r - 1][c - 1] = 1  # 사과
turns = {}
for _ in range(int(input())):
    x, c = input().split()
    turns[int(x)] = c

# 동 남 서 북
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
x, y, d, time = 0, 0, 0, 0
snake = deque([(0, 0)])
board[0][0] = 2
while True:
    time += 1
    x += dx[d]
    y += dy[d]
    if x < 0 or x >= n or y < 0 or y >= n or board[x][y] == 2:
        break
    if board[x][y] == 0:
        tx, ty = snake.popleft()
        board[tx][ty] = 0
    board[x][y] = 2
    snake.append((x, y))
    if time in turns:
        if turns[time] == 'D':
            d = (d + 1) % 4
        else:
            d = (d - 1) % 4
print(time)
