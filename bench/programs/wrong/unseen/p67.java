import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {
	static int n, m;
	static int[][] map;
	static int[][] dir = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };

	static class Point {
		int x, y, lines;

		Point(int x, int y, int lines) {
			this.x = x;
			this.y = y;
			this.lines = lines;
		}
	}

	static boolean check(int x, int y) {
		return x >= 0 && x < n && y >= 0 && y < n;
	}

	static boolean bfs(int x1, int y1, int x2, int y2) {
		boolean[][] visited = new boolean[n][m];
		Queue<Point> queue = new LinkedList<Point>();
		queue.offer(new Point(x1, y1, 0));
		while (!queue.isEmpty()) {
			Point p = queue.poll();
			for (int i = 0; i < 4; i++) {
				int x = p.x + dir[i][0];
				int y = p.y + dir[i][1];
				while (check(x, y)) {
					if (x == x2 && y == y2)
						return true;
					if (map[x][y] != 0)
						break;
					if (!visited[x][y] && p.lines < 2) {
						visited[x][y] = true;
						queue.offer(new Point(x, y, p.lines + 1));
					}
					x += dir[i][0];
					y += dir[i][1];
				}
			}
		}
		return false;
	}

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
			while (q-- > 0) {
				int x1 = sc.nextInt() - 1;
				int y1 = sc.nextInt() - 1;
				int x2 = sc.nextInt() - 1;
				int y2 = sc.nextInt() - 1;
				if (map[x1][y1] != 0 && map[x1][y1] == map[x2][y2] && bfs(x1, y1, x2, y2))
					System.out.println("YES");
				else
					System.out.println("NO");
			}
		}
	}
}
