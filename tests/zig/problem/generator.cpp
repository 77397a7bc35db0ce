#include <cstdio>
#include <cstdlib>

int main(int, char** words) {
    srand(atoi(words[1]));
    printf("%d %d\n", rand() % 99 + 1, rand() % 99 + 1);
}
