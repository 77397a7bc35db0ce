def solution(board, moves):
    stack, gone = [], 0
    for m in moves:
        row = next((r for r in board if r[m - 1]), None)
        if row is None:
            continue
        doll, row[m - 1] = row[m - 1], 0
        if stack and stack[-1] == doll:
            gone += 2
            del stack[-1]
        else:
            stack += [doll]
    return gone


board = eval(input())
print(solution(board, move))
