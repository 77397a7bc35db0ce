#include <stdio.h>
#include <stdlib.h>
#include <math.h>

int solution(int **board, size_t rows, size_t cols, int *moves, size_t len)
{
    static int pairs;
    int *basket = calloc(len + 1, sizeof(int)), *top = basket;
    while (len--) {
        size_t r = 0, c = *moves++ - 1;
        while (r < rows && !board[r][c]) r++;
        if (r == rows) continue;
        if (*top == board[r][c]) top--, pairs++;
        else *++top = board[r][c];
        board[r][c] = 0;
    }
    free(basket);
    return (int)round(sqrt(4.0 * pairs * pairs));
}

void main()
{
    int a[] = {0, 0}, b[] = {1, 1}, *board[] = {a, b}, moves[] = {1, 2};
    printf("%d\n", solution(board, 2, 2, moves, 2));
}
