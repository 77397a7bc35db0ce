from collections import deque


def solution(board, moves):
    lanes = {i + 1: deque(x for x in col if x > 0) for i, col in enumerate(zip(*board))}
    stack = [100]
    picked = 0
    for m in moves:
        if not lanes[m]:
            continue
        doll = lanes[m].popleft()
        picked += 1
        if stack and stack[-1] == doll:
            stack.pop()
        else:
            stack.append(doll)
    return picked - (len(stack) - 1)


if __name__ == "__main__":
    print(solution([[0, 0, 0], [0, 1, 0], [1, 2, 2]], [1, 2, 2, 3]))
