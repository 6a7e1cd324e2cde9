#include <stdio.h>

char board[1002][1002];
int n, m;

/* 判断第r行a到b列是否全空 */
int row_free(int r, int a, int b)
{
	int s = a < b ? 1 : -1;
	for (; a != b; a += s)
		if (board[r][a]) return 0;
	return board[r][b] == 0;
}

int col_free(int c, int a, int b)
{
	int s = a < b ? 1 : -1;
	for (; a != b; a += s)
		if (board[a][c]) return 0;
	return board[b][c] == 0;
}

int main(void)
{
	int i, j, v, q, ok;
	int r1, c1, r2, c2;
	while (scanf("%d%d", &n, &m) == 2) {
		if (n == 0 && m == 0) break;
		for (i = 1; i <= n; i++)
			for (j = 1; j <= m; j++) {
				scanf("%d", &v);
				board[i][j] = v;
			}
		scanf("%d", &q);
		while (q--) {
			scanf("%d%d%d%d", &r1, &c1, &r2, &c2);
			v = board[r1][c1];
			ok = 0;
			if (v != 0 && v == board[r2][c2]) {
				board[r1][c1] = board[r2][c2] = 0;
				for (i = 1; i <= n && !ok; i++)
					ok = col_free(c1, r1, i) && row_free(i, c1, c2) && col_free(c2, i, r2);
				for (j = 1; j <= m && !ok; j++)
					ok = row_free(r1, c1, j) && col_free(j, r1, r2) && row_free(r2, j, c2);
				board[r1][c1] = board[r2][c2] = v;
			}
			puts(ok ? "YES" : "NO");
		}
	}
	return 0;
}
