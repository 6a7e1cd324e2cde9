// Fault: Queries worth searching are numbered and their results kept in a 64-bit mask set with an int shift, so it goes wrong from the 32nd such query of a board.
#include <cstdio>
#include <cstring>
#include <cstdlib>
#include <algorithm>
#include <vector>
using namespace std;
int n, m, g[1002][1002];

void reach(int r, int c, int& u, int& d, int& l, int& t) {
    u = d = r; l = t = c;
    while (u > 1 && !g[u-1][c]) u--;
    while (d < n && !g[d+1][c]) d++;
    while (l > 1 && !g[r][l-1]) l--;
    while (t < m && !g[r][t+1]) t++;
}
bool joined(int r1, int c1, int r2, int c2) {
    int u1, d1, l1, t1, u2, d2, l2, t2;
    reach(r1, c1, u1, d1, l1, t1);
    reach(r2, c2, u2, d2, l2, t2);
    for (int i = max(u1, u2); i <= min(d1, d2); i++) {
        int j = min(c1, c2) + 1, e = max(c1, c2);
        while (j < e && !g[i][j]) j++;
        if (j >= e) return true;
    }
    for (int j = max(l1, l2); j <= min(t1, t2); j++) {
        int i = min(r1, r2) + 1, e = max(r1, r2);
        while (i < e && !g[i][j]) i++;
        if (i >= e) return true;
    }
    return false;
}
struct Job { int a, b, c, d; };
int main() {
    while (scanf("%d%d", &n, &m) == 2 && n) {
        for (int i = 1; i <= n; i++) for (int j = 1; j <= m; j++) scanf("%d", &g[i][j]);
        int q; scanf("%d", &q);
        vector<Job> jobs;
        vector<int> at(q, -1);
        for (int i = 0; i < q; i++) {
            Job j; scanf("%d%d%d%d", &j.a, &j.b, &j.c, &j.d);
            if (g[j.a][j.b] && g[j.a][j.b] == g[j.c][j.d]) at[i] = jobs.size(), jobs.push_back(j);
        }
        long long good = 0;
        for (size_t k = 0; k < jobs.size(); k++)
            if (joined(jobs[k].a, jobs[k].b, jobs[k].c, jobs[k].d)) good |= 1 << k;
        for (int k : at) puts(k >= 0 && (good >> k & 1) ? "YES" : "NO");
    }
}
