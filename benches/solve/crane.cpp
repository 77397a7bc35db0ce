// The baseline for an official crane game: a plain grid simulation.
#include <cstdio>
#include <vector>

static int board[30][30];

int main(int argc, char** argv) {
    std::FILE* input = argc == 2 ? std::fopen(argv[1], "r") : nullptr;
    int size, moves, column, vanished = 0;
    if (!input || std::fscanf(input, "%d", &size) != 1) return 2;
    for (int cell = 0; cell < size * size; ++cell) {
        if (std::fscanf(input, "%d", &board[cell / size][cell % size]) != 1) return 2;
    }
    if (std::fscanf(input, "%d", &moves) != 1) return 2;

    std::vector<int> basket;
    while (moves-- && std::fscanf(input, "%d", &column) == 1) {
        int row = 0;
        while (row < size && board[row][column - 1] == 0) ++row;
        if (row == size) continue;
        int& doll = board[row][column - 1];
        if (!basket.empty() && basket.back() == doll) {
            basket.pop_back();
            vanished += 2;
        } else {
            basket.push_back(doll);
        }
        doll = 0;
    }
    std::printf("%d\n", vanished);
}
