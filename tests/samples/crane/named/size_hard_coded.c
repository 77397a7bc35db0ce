#include <stdio.h>
#include <stdbool.h>
#include <stdlib.h>

int stack[1000];
int top = -1;

int solution(int** board, size_t board_rows, size_t board_cols, int moves[], size_t moves_len) {
    int answer = 0;
    for (size_t i = 0; i < moves_len; i++) {
        for (size_t r = 0; r < 5; r++) {
            int* cell = &board[r][moves[i] - 1];
            if (*cell == 0) continue;
            if (top >= 0 && stack[top] == *cell) {
                top--;
                answer += 2;
            } else {
                stack[++top] = *cell;
            }
            *cell = 0;
            break;
        }
    }
    return answer;
}
