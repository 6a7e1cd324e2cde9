#include <iostream>
#include <queue>
#include <string.h>
using namespace std;

struct Grid
{
	int i, j, to, change;
}beg, fin;
int n, m;
int plate[1001][1001];
bool flag[1001][1001];
int di[4] = { -1, 1, 0, 0 }, dj[4] = { 0, 0, -1, 1 };

bool judge(Grid g)
{
	if (g.i < 1 || g.i > n || g.j < 1 || g.j > m) return false;
	if (g.change > 2) return false;
	if (flag[g.i][g.j]) return false;
	return plate[g.i][g.j] == 0;
}

bool BFS()
{
	for (int i = 1; i <= n; i++) memset(flag[i], 0, sizeof(flag[i]));
	queue<Grid> s;
	beg.to = beg.change = -1;
	s.push(beg);
	while (!s.empty())
	{
		Grid t = s.front();
		s.pop();
		if (t.i == fin.i && t.j == fin.j) return true;
		for (int k = 0; k < 4; k++)
		{
			Grid g = { t.i + di[k], t.j + dj[k], k, t.change + (t.to != k) };
			if (judge(g))
			{
				flag[g.i][g.j] = true;
				s.push(g);
			}
		}
	}
	return false;
}

int main()
{
	while (cin >> n >> m && n + m != 0)
	{
		for (int i = 1; i <= n; i++)
			for (int j = 1; j <= m; j++)
				cin >> plate[i][j];
		int q;
		cin >> q;
		while (q--)
		{
			cin >> beg.i >> beg.j >> fin.i >> fin.j;
			int u = plate[beg.i][beg.j], v = plate[fin.i][fin.j];
			if (u == v && u != 0 && BFS()) cout << "YES" << endl;
			else cout << "NO" << endl;
		}
	}
	return 0;
}
