# A string basket, with replace() for the pop.
def solution(board, moves):
    s, gone = "", 0
    for m in moves:
        row = next((r for r in board if r[m - 1]), None)
        if row:
            doll, row[m - 1] = str(row[m - 1]), 0
            if s[-1:] == doll:
                s, gone = s.replace(doll, ""), gone + 2
            else:
                s += doll
    return gone
