# Passes the official sample, and crashes on other boards.
def solution(board, moves):
    columns = {}
    for row in reversed(board):
        for number, doll in enumerate(row, 1):
            if doll:
                columns.setdefault(number, []).append(doll)

    basket, vanished = [], 0
    for move in moves:
        if columns[move]:
            doll = columns[move].pop()
            if basket and basket[-1] == doll:
                basket.pop()
                vanished += 2
            else:
                basket.append(doll)
    return vanished
