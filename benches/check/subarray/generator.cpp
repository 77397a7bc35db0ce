#include <iostream>
#include <random>
#include <string>

int main(int, char **argv) {
    std::mt19937 random(std::stoi(argv[1]));
    int n = 1 + random() % 20;
    std::cout << n << '\n';
    while (n--) std::cout << int(random() % 201) - 100 << (n ? ' ' : '\n');
}
