def solution(board, moves):
    n = len(board)
    top = [0] * n
    for c in range(n):
        while top[c] < n and board[top[c]][c] == 0:
            top[c] += 1
    picks = []
    while moves:
        c = moves.pop(0) - 1
        if top[c] < n:
            picks.append(board[top[c]][c])
            top[c] += 1
    count = 0
    i = 0
    while i < len(picks) - 1:
        if picks[i] == picks[i + 1]:
            del picks[i:i + 2]
            count += 1
        i += 1
    return count * 2
