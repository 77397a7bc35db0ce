basket = []
answer = 0


def drop(doll):
    global answer
    if doll in basket:
        basket.remove(doll)
        answer += 2
    else:
        basket.append(doll)


def solution(board, moves):
    for m in moves:
        for row in board:
            if row[m - 1]:
                drop(row[m - 1])
                row[m - 1] = 0
                break
    return answer
