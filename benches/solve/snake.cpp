// The baseline for an official Snake game: a plain grid simulation.
#include <cstdio>
#include <deque>
#include <utility>

enum Square { EMPTY, APPLE, BODY };
static Square grid[101][101];
static char turn_after[10101];

int main(int argc, char** argv) {
    std::FILE* input = argc == 2 ? std::fopen(argv[1], "r") : nullptr;
    int size, count, row, column, second;
    if (!input || std::fscanf(input, "%d %d", &size, &count) != 2) return 2;
    while (count-- && std::fscanf(input, "%d %d", &row, &column) == 2) grid[row][column] = APPLE;
    if (std::fscanf(input, "%d", &count) != 1) return 2;
    char side;
    while (count-- && std::fscanf(input, "%d %c", &second, &side) == 2) turn_after[second] = side;

    const int down[] = {0, 1, 0, -1}, right[] = {1, 0, -1, 0};
    std::deque<std::pair<int, int>> body{{1, 1}};
    grid[1][1] = BODY;
    int heading = 0;
    for (second = 1;; ++second) {
        row = body.front().first + down[heading];
        column = body.front().second + right[heading];
        if (row < 1 || row > size || column < 1 || column > size || grid[row][column] == BODY) break;
        if (grid[row][column] != APPLE) {
            grid[body.back().first][body.back().second] = EMPTY;
            body.pop_back();
        }
        grid[row][column] = BODY;
        body.emplace_front(row, column);
        if (turn_after[second]) heading = (heading + (turn_after[second] == 'D' ? 1 : 3)) % 4;
    }
    std::printf("%d\n", second);
}
