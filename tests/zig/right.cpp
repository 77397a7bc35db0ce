// Right only with what GCC's library does: `__gcd`, `__lg`, and the order of the two streams.
#include <algorithm>
#include <cstdio>
#include <iostream>
using namespace std;

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(nullptr);
    int a, b;
    cin >> a >> b;
    printf("%d\n", __gcd(a, b) % 10);
    if (__gcd(a, b) >= 10) cout << __gcd(a, b) / 10 * std::__lg(2);
}
