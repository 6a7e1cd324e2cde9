#include <iostream>
#include <vector>
using namespace std;

struct Point
{
    int r, c;
};

vector<vector<int>> board;
int n, m;

bool matchLine(Point a, Point b)
{
    int dr = (b.r > a.r) - (b.r < a.r);
    int dc = (b.c > a.c) - (b.c < a.c);
    if (dr != 0 && dc != 0) return false;
    if (dr == 0 && dc == 0) return true;
    for (a.r += dr, a.c += dc; a.r != b.r || a.c != b.c; a.r += dr, a.c += dc)
        if (board[a.r][a.c] != 0) return false;
    return true;
}

bool matchCorner(Point a, Point b)
{
    Point p{a.r, b.c}, q{b.r, a.c};
    if (board[p.r][p.c] == 0 && matchLine(a, p) && matchLine(p, b)) return true;
    return board[q.r][q.c] == 0 && matchLine(a, q) && matchLine(q, b);
}

bool match(Point a, Point b)
{
    if (board[a.r][a.c] == 0 || board[a.r][a.c] != board[b.r][b.c]) return false;
    if (a.r == b.r || a.c == b.c)
        return matchLine(a, b);
    if (matchCorner(a, b)) return true;
    for (int r = a.r - 1; r >= 0 && !board[r][a.c]; r--)
        if (matchCorner({r, a.c}, b)) return true;
    for (int r = a.r + 1; r < n && !board[r][a.c]; r++)
        if (matchCorner({r, a.c}, b)) return true;
    for (int c = a.c - 1; c >= 0 && !board[a.r][c]; c--)
        if (matchCorner({a.r, c}, b)) return true;
    for (int c = a.c + 1; c < m && !board[a.r][c]; c++)
        if (matchCorner({a.r, c}, b)) return true;
    return false;
}

int main()
{
    while (cin >> n >> m && n + m > 0)
    {
        board.assign(n, vector<int>(m));
        for (auto &row : board)
            for (int &v : row) cin >> v;
        int q;
        cin >> q;
        while (q--)
        {
            int a, b, c, d;
            cin >> a >> b >> c >> d;
            cout << (match({a - 1, b - 1}, {c - 1, d - 1}) ? "YES" : "NO") << endl;
        }
    }
    return 0;
}
