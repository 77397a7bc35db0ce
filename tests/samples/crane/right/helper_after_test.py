import sys
from typing import List

sys.setrecursionlimit(10 ** 6)


def solution(board: List[List[int]], moves: List[int]) -> int:
    picks = [doll for doll in (grab(board, m - 1) for m in moves) if doll != EMPTY]
    return len(picks) - len(shrink(picks, 0, Basket()))


assert solution([[0, 0], [1, 1]], [1, 2]) == 2

EMPTY = int("0")


class Basket(list):
    pass


def grab(board, c, r=0):
    if r == len(board):
        return EMPTY
    doll, board[r][c] = board[r][c], EMPTY
    return doll or grab(board, c, r + 1)


def shrink(picks, i, basket):
    if i == len(picks):
        return basket
    basket.pop() if basket[-1:] == [picks[i]] else basket.append(picks[i])
    return shrink(picks, i + 1, basket)
