import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main
{
	static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
	static StringTokenizer tk = new StringTokenizer("");
	static int n, m, ex, ey;
	static int maze[][];
	static int xx[] = {1, 0, -1, 0}, yy[] = {0, 1, 0, -1};

	static int read() throws IOException
	{
		while (!tk.hasMoreTokens()) tk = new StringTokenizer(br.readLine());
		return Integer.parseInt(tk.nextToken());
	}

	static boolean dfs(int x, int y, int d, int t)
	{
		for (int i = 0; i < 4; i++)
		{
			int a = x + xx[i], b = y + yy[i];
			int k = (d == -1 || d == i) ? t : t + 1;
			if (k > 2) continue;
			if (a == ex && b == ey) return true;
			if (maze[a][b] == 0 && a >= 1 && a <= n && b >= 1 && b <= m)
			{
				maze[a][b] = -1;
				boolean r = dfs(a, b, i, k);
				maze[a][b] = 0;
				if (r) return true;
			}
		}
		return false;
	}

	public static void main(String[] args) throws IOException
	{
		while (true)
		{
			n = read();
			m = read();
			if (n == 0 && m == 0) break;
			maze = new int[n + 1][m + 1];
			for (int i = 1; i <= n; i++)
				for (int j = 1; j <= m; j++)
					maze[i][j] = read();
			int q = read();
			while (q-- > 0)
			{
				int x = read(), y = read();
				ex = read();
				ey = read();
				if (maze[x][y] == maze[ex][ey] && maze[x][y] != 0 && dfs(x, y, -1, 0))
					System.out.println("YES");
				else
					System.out.println("NO");
			}
		}
	}
}
