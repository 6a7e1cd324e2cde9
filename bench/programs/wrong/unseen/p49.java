import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int n = scanner.nextInt();
        int m = scanner.nextInt();
        while (n != 0 || m != 0) {
            int[][] data = new int[n][m];
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < m; j++) {
                    data[i][j] = scanner.nextInt();
                }
            }
            int count = scanner.nextInt();
            for (int i = 0; i < count; i++) {
                Point a = new Point(scanner.nextInt() - 1, scanner.nextInt() - 1);
                Point b = new Point(scanner.nextInt(), scanner.nextInt());
                System.out.println(judge(data, a, b) ? "YES" : "NO");
            }
            n = scanner.nextInt();
            m = scanner.nextInt();
        }
    }

    private static boolean judge(int[][] data, Point a, Point b) {
        if (data[a.x][a.y] != data[b.x][b.y]) {
            return false;
        }
        int[] move = {0, 1, 0, -1, 0};
        boolean[][] added = new boolean[data.length][data[0].length];
        List<Point> layer = new ArrayList<Point>();
        layer.add(a);
        for (int turn = 0; turn <= 2; turn++) {
            List<Point> next = new ArrayList<Point>();
            for (Point p : layer) {
                for (int k = 0; k < 4; k++) {
                    int x = p.x + move[k], y = p.y + move[k + 1];
                    while (x >= 0 && y >= 0 && x < data.length && y < data[0].length) {
                        if (x == b.x && y == b.y) return true;
                        if (data[x][y] != 0) break;
                        if (!added[x][y]) next.add(new Point(x, y));
                        added[x][y] = true;
                        x += move[k];
                        y += move[k + 1];
                    }
                }
            }
            layer = next;
        }
        return false;
    }
}
