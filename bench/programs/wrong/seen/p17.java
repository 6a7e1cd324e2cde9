import java.util.Scanner;

public class Main {
    private int n, m;
    private int[][] a;

    // 从(x,y)出发直走，left为还能画的线段数
    private boolean walk(int x, int y, int tx, int ty, int left, int axis) {
        if (left == 0) {
            return false;
        }
        int[][] ds = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        for (int k = 0; k < 4; k++) {
            if (k / 2 == axis) {
                continue;
            }
            int i = x + ds[k][0], j = y + ds[k][1];
            for (; i >= 1 && i <= n && j >= 1 && j <= m; i += ds[k][0], j += ds[k][1]) {
                if (i == tx && j == ty) {
                    return true;
                }
                if (a[i][j] != 0) {
                    break;
                }
                if (walk(i, j, tx, ty, left - 1, k / 2)) {
                    return true;
                }
            }
        }
        return false;
    }

    private void run() {
        Scanner in = new Scanner(System.in);
        while ((n = in.nextInt()) != 0) {
            m = in.nextInt();
            a = new int[n + 1][m + 1];
            for (int i = 1; i <= n; i++) {
                for (int j = 1; j <= m; j++) {
                    a[i][j] = in.nextInt();
                }
            }
            for (int q = in.nextInt(); q > 0; q--) {
                int x = in.nextInt(), y = in.nextInt();
                int u = in.nextInt(), v = in.nextInt();
                if (a[x][y] != 0 && a[x][y] == a[u][v] && walk(x, y, u, v, 3, -1)) {
                    System.out.println("YES");
                    a[x][y] = a[u][v] = 0;
                } else {
                    System.out.println("NO");
                }
            }
        }
    }

    public static void main(String[] args) {
        new Main().run();
    }
}
