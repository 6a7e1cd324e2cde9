#include <iostream>
#include <vector>
using namespace std;

const int LIMIT = 1000;
vector<vector<int> > g(LIMIT, vector<int>(LIMIT));
int n, m;

bool emptyRect(int x1, int y1, int x2, int y2)
{
    if (x1 > x2) swap(x1, x2);
    if (y1 > y2) swap(y1, y2);
    for (int i = x1; i <= x2; i++)
        for (int j = y1; j <= y2; j++)
            if (g[i][j]) return false;
    return true;
}

bool tryAll(int x1, int y1, int x2, int y2)
{
    for (int k = 1; k <= m; k++)
        if (emptyRect(x1, y1, x1, k) && emptyRect(x1, k, x2, k) && emptyRect(x2, k, x2, y2))
            return true;
    for (int k = 1; k <= n; k++)
        if (emptyRect(x1, y1, k, y1) && emptyRect(k, y1, k, y2) && emptyRect(k, y2, x2, y2))
            return true;
    return false;
}

int main()
{
    ios_base::sync_with_stdio(false);
    while (cin >> n >> m && (n || m))
    {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++)
                cin >> g[i][j];
        int q;
        cin >> q;
        while (q--)
        {
            int x1, y1, x2, y2;
            cin >> x1 >> y1 >> x2 >> y2;
            int p = g[x1][y1], r = g[x2][y2];
            g[x1][y1] = g[x2][y2] = 0;
            if (p != 0 && p == r && tryAll(x1, y1, x2, y2)) cout << "YES" << endl;
            else cout << "NO" << endl;
            g[x1][y1] = p;
            g[x2][y2] = r;
        }
    }
    return 0;
}
