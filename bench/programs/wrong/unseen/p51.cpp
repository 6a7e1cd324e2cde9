#include <stdio.h>

#define SIZE 1001

int tiles[SIZE][SIZE];
int least[SIZE][SIZE];
int R, C, er, ec;
int rr[] = { 0, 1, 0, -1 };
int cc[] = { 1, 0, -1, 0 };

int visit(int r, int c, int d, int t)
{
	if (r < 1 || r > R || c < 1 || c > C || t > 2)
		return 0;
	if (r == er && c == ec)
		return 1;
	if (tiles[r][c] != 0)
		return 0;
	if (least[r][c] <= t)
		return 0;
	least[r][c] = t;
	for (int i = 0; i < 4; ++i)
		if (visit(r + rr[i], c + cc[i], i, t + (i != d)))
			return 1;
	return 0;
}

int answer(int r, int c)
{
	if (!tiles[r][c] || tiles[r][c] != tiles[er][ec])
		return 0;
	for (int i = 1; i <= R; ++i)
		for (int j = 1; j <= C; ++j)
			least[i][j] = 3;
	for (int i = 0; i < 4; ++i)
		if (visit(r + rr[i], c + cc[i], i, 0))
			return 1;
	return 0;
}

int main()
{
	while (scanf("%d %d", &R, &C) == 2 && R) {
		for (int i = 1; i <= R; ++i)
			for (int j = 1; j <= C; ++j)
				scanf("%d", &tiles[i][j]);
		int q, r, c;
		scanf("%d", &q);
		while (q--) {
			scanf("%d %d %d %d", &r, &c, &er, &ec);
			puts(answer(r, c) ? "YES" : "NO");
		}
	}
	return 0;
}
