import java.io.BufferedInputStream;
import java.util.Scanner;

public class Main {
    static int[][] g = new int[1001][1001];
    static int n, m;

    static boolean horizontal(int x, int ya, int yb) {
        for (int y = Math.min(ya, yb) + 1; y < Math.max(ya, yb); y++)
            if (g[x][y] != 0) return false;
        return true;
    }

    static boolean vertical(int y, int xa, int xb) {
        for (int x = xa + 1; x < xb; x++)
            if (g[x][y] != 0) return false;
        return true;
    }

    static boolean zeroCorner(int x1, int y1, int x2, int y2) {
        if (x1 == x2) return horizontal(x1, y1, y2);
        if (y1 == y2) return vertical(y1, x1, x2);
        return false;
    }

    static boolean oneCorner(int x1, int y1, int x2, int y2) {
        return g[x1][y2] == 0 && horizontal(x1, y1, y2) && vertical(y2, x1, x2)
                || g[x2][y1] == 0 && vertical(y1, x1, x2) && horizontal(x2, y1, y2);
    }

    static boolean twoCorner(int x1, int y1, int x2, int y2) {
        for (int x = 1; x <= n; x++)
            if (g[x][y1] == 0 && vertical(y1, x1, x) && oneCorner(x, y1, x2, y2)) return true;
        for (int y = 1; y <= m; y++)
            if (g[x1][y] == 0 && horizontal(x1, y1, y) && oneCorner(x1, y, x2, y2)) return true;
        return false;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(new BufferedInputStream(System.in));
        for (;;) {
            n = s.nextInt();
            m = s.nextInt();
            if (n == 0) break;
            for (int i = 1; i <= n; i++)
                for (int j = 1; j <= m; j++) g[i][j] = s.nextInt();
            int q = s.nextInt();
            while (q-- > 0) {
                int a = s.nextInt(), b = s.nextInt(), c = s.nextInt(), d = s.nextInt();
                if (g[a][b] != g[c][d] || g[a][b] == 0) System.out.println("NO");
                else if (zeroCorner(a, b, c, d) || oneCorner(a, b, c, d) || twoCorner(a, b, c, d)) System.out.println("YES");
                else System.out.println("NO");
            }
        }
    }
}
