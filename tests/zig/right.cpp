// `__gcd` and `__lg` are GCC's own, and judges have them.
#include <algorithm>
#include <iostream>
using namespace std;

int main() {
    int a, b;
    cin >> a >> b;
    cout << __gcd(a, b) * std::__lg(2) << "\n";
}
