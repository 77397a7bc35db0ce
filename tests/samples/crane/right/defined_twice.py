# 첫 번째 시도: 틀림
def solution(board, moves):
    return len(moves) // 2


# 다른 사람의 풀이를 보고 고침
def solution(board, moves):
    cols = [[x for x in col if x][::-1] for col in zip(*board)]
    s, a = [], 0
    for m in moves:
        if cols[m - 1]:
            s.append(cols[m - 1].pop())
            if s[-2:-1] == s[-1:]:
                s, a = s[:-2], a + 2
    return a
