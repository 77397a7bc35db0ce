#include <stdio.h>

int map[102][102];
int qx[10300], qy[10300], front, rear;
char turn[10300];
int dx[4] = {0, 1, 0, -1}, dy[4] = {1, 0, -1, 0};

int main(void) {
    int n, k, l, x = 1, y = 1, d = 0, t = 0;
    printf("보드의 크기: ");
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        int r, c;
        scanf("%d %d", &r, &c);
        map[r][c] = 1;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) {
        int s;
        char c;
        scanf("%d %c", &s, &c);
        turn[s] = c;
    }
    qx[rear] = 1, qy[rear++] = 1;
    map[1][1] = 2;
    while (1) {
        t++;
        x += dx[d];
        y += dy[d];
        if (x < 1 || y < 1 || x > n || y > n || map[x][y] == 2) break;
        if (map[x][y] != 1) {
            map[qx[front]][qy[front]] = 0;
            front++;
        }
        map[x][y] = 2;
        qx[rear] = x, qy[rear++] = y;
        if (turn[t] == 'D') d = (d + 1) % 4;
        if (turn[t] == 'L') d = (d + 3) % 4;
    }
    printf("%d\n", t);
    return 0;
}
