// C++17 took the name `size`, so another standard has to be found.
#include <bits/stdc++.h>
using namespace std;

int size, other;

int main() {
    cin >> size >> other;
    while (other) swap(size %= other, other);
    cout << size << "\n";
}
