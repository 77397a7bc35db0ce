#include <algorithm>
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    long long n, best, value;
    std::cin >> n >> best;
    long long ending_here = best;
    for (int index = 1; index < n; index++) {
        std::cin >> value;
        ending_here = std::max(ending_here, 0LL) + value;
        best = std::max(best, ending_here);
    }
    std::cout << best << '\n';
}
