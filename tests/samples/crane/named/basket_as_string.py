basket = ''
answer = 0


def drop(doll):
    global answer, basket
    if basket.endswith(str(doll)):
        basket = basket[:-len(str(doll))]
        answer += 2
    else:
        basket += str(doll)


def solution(board, moves):
    for m in moves:
        for row in board:
            if row[m - 1]:
                drop(row[m - 1])
                row[m - 1] = 0
                break
    return answer
