import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int[] dx = {0, 0, 1, -1};
    static int[] dy = {1, -1, 0, 0};
    static int n, m;
    static int[][] board;

    static int nextInt() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    static boolean link(int sx, int sy, int tx, int ty) {
        boolean[][] seen = new boolean[n + 2][m + 2];
        Queue<int[]> queue = new LinkedList<>();
        queue.offer(new int[]{sx, sy, 0});
        while (!queue.isEmpty()) {
            int[] p = queue.poll();
            if (p[2] == 3) break;
            for (int d = 0; d < 4; d++) {
                int x = p[0] + dx[d], y = p[1] + dy[d];
                while (x >= 0 && x <= n + 1 && y >= 0 && y <= m + 1) {
                    if (x == tx && y == ty) return true;
                    if (board[x][y] != 0) break;
                    if (!seen[x][y]) {
                        seen[x][y] = true;
                        queue.offer(new int[]{x, y, p[2] + 1});
                    }
                    x += dx[d];
                    y += dy[d];
                }
            }
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        while (true) {
            n = nextInt();
            m = nextInt();
            if (n == 0 && m == 0) break;
            board = new int[n + 2][m + 2];
            for (int i = 1; i <= n; i++)
                for (int j = 1; j <= m; j++)
                    board[i][j] = nextInt();
            int q = nextInt();
            for (int i = 0; i < q; i++) {
                int a = nextInt(), b = nextInt(), c = nextInt(), d = nextInt();
                boolean ans = board[a][b] > 0 && board[a][b] == board[c][d] && link(a, b, c, d);
                System.out.println(ans ? "YES" : "NO");
            }
        }
    }
}
