#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

typedef vector<vector<int> > Matrix;

struct Cross
{
	int up, down, left, right;
};

Cross expand(const Matrix &a, int n, int m, int r, int c)
{
	Cross s;
	s.up = s.down = r;
	s.left = s.right = c;
	while (s.up > 1 && a[s.up - 1][c] == 0)
		s.up--;
	while (s.down + 1 < n && a[s.down + 1][c] == 0)
		s.down++;
	while (s.left > 1 && a[r][s.left - 1] == 0)
		s.left--;
	while (s.right < m && a[r][s.right + 1] == 0)
		s.right++;
	return s;
}

bool rowFree(const Matrix &a, int r, int from, int to)
{
	if (from > to)
		swap(from, to);
	for (int c = from + 1; c < to; c++)
	{
		if (a[r][c])
			return false;
	}
	return true;
}

bool colFree(const Matrix &a, int c, int from, int to)
{
	if (from > to)
		swap(from, to);
	for (int r = from + 1; r < to; r++)
	{
		if (a[r][c])
			return false;
	}
	return true;
}

bool canLink(const Matrix &a, int n, int m, int r1, int c1, int r2, int c2)
{
	if (a[r1][c1] == 0 || a[r1][c1] != a[r2][c2])
	{
		return false;
	}
	Cross A = expand(a, n, m, r1, c1);
	Cross B = expand(a, n, m, r2, c2);
	for (int r = max(A.up, B.up); r <= min(A.down, B.down); r++)
	{
		if (rowFree(a, r, c1, c2))
			return true;
	}
	for (int c = max(A.left, B.left); c < min(A.right, B.right); c++)
	{
		if (colFree(a, c, r1, r2))
			return true;
	}
	return false;
}

int main()
{
	ios::sync_with_stdio(false);
	int n, m;
	while (cin >> n >> m && n > 0)
	{
		Matrix a(n + 1, vector<int>(m + 1));
		for (int i = 1; i <= n; i++)
		{
			for (int j = 1; j <= m; j++)
			{
				cin >> a[i][j];
			}
		}
		int q;
		cin >> q;
		while (q--)
		{
			int r1, c1, r2, c2;
			cin >> r1 >> c1 >> r2 >> c2;
			cout << (canLink(a, n, m, r1, c1, r2, c2) ? "YES" : "NO") << endl;
		}
	}
	return 0;
}
