import java.util.ArrayDeque;
import java.util.Scanner;

class Step {
	int row, col, dir, bend;

	Step(int row, int col, int dir, int bend) {
		this.row = row;
		this.col = col;
		this.dir = dir;
		this.bend = bend;
	}
}

public class Main {
	static final int[][] MOVE = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };

	static String search(int[][] map, int r1, int c1, int r2, int c2) {
		if (map[r1][c1] == 0 || map[r1][c1] != map[r2][c2])
			return "NO";
		int n = map.length, m = map[0].length;
		boolean[][] visited = new boolean[n][m];
		ArrayDeque<Step> list = new ArrayDeque<Step>();
		list.add(new Step(r1, c1, -1, -1));
		while (!list.isEmpty()) {
			Step s = list.remove();
			for (int i = 0; i < 4; i++) {
				int r = s.row + MOVE[i][0];
				int c = s.col + MOVE[i][1];
				int b = s.dir == i ? s.bend : s.bend + 1;
				if (r < 0 || r >= n || c < 0 || c >= m || b > 2)
					continue;
				if (r == r2 && c == c2)
					return "YES";
				if (map[r][c] > 0 || visited[r][c])
					continue;
				visited[r][c] = true;
				list.add(new Step(r, c, i, b));
			}
		}
		return "NO";
	}

	public static void main(String[] args) {
		Scanner cin = new Scanner(System.in);
		while (cin.hasNextInt()) {
			int n = cin.nextInt(), m = cin.nextInt();
			if (n + m == 0)
				return;
			int[][] map = new int[n][m];
			for (int[] row : map)
				for (int j = 0; j < m; j++)
					row[j] = cin.nextInt();
			int q = cin.nextInt();
			while (q-- != 0)
				System.out.println(search(map, cin.nextInt() - 1, cin.nextInt() - 1, cin.nextInt() - 1, cin.nextInt() - 1));
		}
	}
}
