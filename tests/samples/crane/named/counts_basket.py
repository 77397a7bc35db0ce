def solution(board, moves):
    basket = []
    for move in moves:
        for i in range(len(board)):
            if board[i][move - 1] != 0:
                basket.append(board[i][move - 1])
                board[i][move - 1] = 0
                if len(basket) > 1 and basket[-1] == basket[-2]:
                    basket.pop()
                    basket.pop()
                break
    return len(basket)
