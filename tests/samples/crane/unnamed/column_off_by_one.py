def solution(board, moves):
    basket, answer = [], 0
    for move in moves:
        for row in board:
            if row[move]:
                if basket and basket[-1] == row[move]:
                    basket.pop()
                    answer += 1
                else:
                    basket.append(row[move])
                row[move] = 0
                break
    return answer
