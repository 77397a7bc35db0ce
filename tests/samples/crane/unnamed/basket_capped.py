from collections import deque


def solution(board, moves):
    lanes = {i + 1: deque(x for x in col if x > 0) for i, col in enumerate(zip(*board))}
    stack = deque([0], maxlen=100)
    answer = 0
    for m in moves:
        if not lanes[m]:
            continue
        doll = lanes[m].popleft()
        if stack and stack[-1] == doll:
            stack.pop()
            answer += 2
        else:
            stack.append(doll)
    return answer


if __name__ == "__main__":
    print(solution([[0, 0, 0], [0, 1, 0], [1, 2, 2]], [1, 2, 2, 3]))
