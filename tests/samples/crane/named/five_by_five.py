# 5 is hard-coded for rows AND columns.
def solution(board, moves):
    piles = {c + 1: [board[r][c] for r in range(4, -1, -1) if board[r][c]] for c in range(5)}
    basket, gone = [], 0
    for m in moves:
        if piles[m]:
            doll = piles[m].pop()
            if basket[-1:] == [doll]:
                basket.pop()
                gone += 2
            else:
                basket.append(doll)
    return gone
