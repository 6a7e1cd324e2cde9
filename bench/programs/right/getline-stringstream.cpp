// Right: reads by getline and stringstream.
#include <iostream>
#include <sstream>
#include <string>
using namespace std;
int n, m, g[1005][1005];
stringstream ss;
int rd() {
    int v;
    while (!(ss >> v)) {
        string line;
        if (!getline(cin, line)) return 0;
        ss.clear();
        ss.str(line);
    }
    return v;
}
bool walk(int &x, int &y, int p, int q, int ex, int ey) {
    const int sx = (p > x) - (p < x), sy = (q > y) - (q < y);
    for (int i = x, j = y, len = (p - x) * sx + (q - y) * sy; len--;) {
        i += sx, j += sy;
        if (g[i][j] && !(i == ex && j == ey)) return false;
    }
    x = p, y = q;
    return true;
}
bool via(int a, int b, int p, int q, int s, int t, int c, int d) {
    return walk(a, b, p, q, c, d) && walk(a, b, s, t, c, d) && walk(a, b, c, d, c, d);
}
bool joined(int a, int b, int c, int d) {
    for (int i = 1; i <= n; i++) if (via(a, b, i, b, i, d, c, d)) return true;
    for (int j = 1; j <= m; j++) if (via(a, b, a, j, c, j, c, d)) return true;
    return false;
}
int main() {
    while ((n = rd()) != 0) {
        m = rd();
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) g[i][j] = rd();
        for (int q = rd(); q > 0; q--) {
            int a = rd(), b = rd(), c = rd(), d = rd();
            if (!d) return 0;  // end of input
            puts(g[a][b] && g[a][b] == g[c][d] && joined(a, b, c, d) ? "YES" : "NO");
        }
    }
}
