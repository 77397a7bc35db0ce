def solution(board, moves):
    answer = 0
    basket = []
    for m in moves:
        print("move", m, "board", board)
        for row in board:
            if row[m - 1]:
                basket.append(row[m - 1])
                row[m - 1] = 0
                break
        if len(basket) >= 2 and basket[-1] == basket[-2]:
            basket = basket[:-2]
            answer += 2
        print("바구니", basket)
    print(-1)
    return answer
