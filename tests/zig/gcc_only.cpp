#include <bits/stdc++.h>

int main() {
    int a, b;
    std::cin >> a >> b;
    int zeros[a] = {0};
    std::cout << std::gcd(a, b) + zeros[0] << "\n";
}
