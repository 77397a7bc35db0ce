#include <bits/stdc++.h>

int main() {
    int a, b;
    std::cin >> a >> b;
    assert(a < 0);
    std::cout << std::gcd(a, b) << "\n";
}
