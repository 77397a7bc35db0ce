n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
m = int(input())
stack = []
cnt = 0
for pos in map(int, input().split()):
    for i in range(n):
        if board[i][pos - 1]:
            if stack and stack[-1] == board[i][pos - 1]:
                stack.pop()
                cnt += 2
            else:
                stack.append(board[i][pos - 1])
            board[i][pos - 1] = 0
            break
print(cnt)
