bucket = []
removed = []


def solution(board, moves):
    for m in moves:
        for row in board:
            if row[m - 1]:
                if bucket[-1:] == [row[m - 1]]:
                    removed.extend([bucket.pop(), row[m - 1]])
                else:
                    bucket.append(row[m - 1])
                row[m - 1] = 0
                break
    return len(removed)


board = [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [1, 0, 3, 0, 0], [2, 1, 2, 4, 5]]
moves = [1, 2, 3, 4]
result = solution(board, moves)
print(result)
