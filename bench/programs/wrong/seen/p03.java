import java.util.Scanner;

public class Main {
	static int n, m, x2, y2;
	static int[][] map;
	static boolean found;
	static int[][] dir = { { -1, 0 }, { 0, 1 }, { 1, 0 }, { 0, -1 } };

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		while (sc.hasNext()) {
			n = sc.nextInt();
			m = sc.nextInt();
			if (n == 0 && m == 0)
				break;
			map = new int[n][m];
			for (int i = 0; i < n; i++)
				for (int j = 0; j < m; j++)
					map[i][j] = sc.nextInt();
			int q = sc.nextInt();
			found = false;
			while (q-- > 0) {
				int x1 = sc.nextInt() - 1;
				int y1 = sc.nextInt() - 1;
				x2 = sc.nextInt() - 1;
				y2 = sc.nextInt() - 1;
				if (map[x1][y1] != 0 && map[x1][y1] == map[x2][y2]) {
					for (int d = 0; d < 4; d++)
						dfs(x1 + dir[d][0], y1 + dir[d][1], d, 0);
				}
				System.out.println(found ? "YES" : "NO");
			}
		}
	}

	static void dfs(int x, int y, int d, int turns) {
		if (found || turns > 2)
			return;
		if (x < 0 || y < 0 || x >= n || y >= m)
			return;
		if (x == x2 && y == y2) {
			found = true;
			return;
		}
		if (map[x][y] != 0)
			return;
		if (turns == 2 && x != x2 && y != y2)
			return;
		for (int i = 0; i < 4; i++) {
			if (i == (d + 2) % 4)
				continue;
			dfs(x + dir[i][0], y + dir[i][1], i, i == d ? turns : turns + 1);
		}
	}
}
