#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<int> a(n);
    for (int &value : a) std::cin >> value;
    int best = a[0];
    for (int start = 0; start < n; start++) {
        int total = 0;
        for (int end = start; end < n; end++) best = std::max(best, total += a[end]);
    }
    std::cout << best << '\n';
}
