import java.io.*;
import java.util.*;

public class Main {
  static final int[][] D = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

  public static void main(String[] args) throws Exception {
    StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
    PrintWriter out = new PrintWriter(System.out);
    while (in.nextToken() != StreamTokenizer.TT_EOF) {
      int n = (int) in.nval;
      in.nextToken();
      int m = (int) in.nval;
      if (n == 0) break;
      int[][] a = new int[n][m];
      for (int i = 0; i < n * m; i++) {
        in.nextToken();
        a[i / m][i % m] = (int) in.nval;
      }
      in.nextToken();
      for (int q = (int) in.nval; q > 0; q--) {
        int[] p = new int[4];
        for (int i = 0; i < 4; i++) {
          in.nextToken();
          p[i] = (int) in.nval - 1;
        }
        int v = a[p[0]][p[1]];
        out.println(v > 0 && v == a[p[2]][p[3]] && bfs(a, n, m, p) ? "YES" : "NO");
      }
    }
    out.flush();
  }

  static boolean bfs(int[][] a, int n, int m, int[] p) {
    BitSet closed = new BitSet();
    LinkedList<int[]> dq = new LinkedList<>();
    dq.add(new int[] {p[0], p[1], -1, -1});
    while (!dq.isEmpty()) {
      int[] u = dq.pollFirst();
      if (u[3] > 2) return false;
      if (u[0] == p[2] && u[1] == p[3]) return true;
      if (u[2] >= 0) {
        int id = (u[0] * m + u[1]) * 4 + u[2];
        if (a[u[0]][u[1]] != 0 || closed.get(id)) continue;
        closed.set(id);
      }
      for (int k = 0; k < 3; k++) {
        int x = u[0] + D[k][0], y = u[1] + D[k][1];
        if (x < 0 || x >= n || y < 0 || y >= m) continue;
        if (k == u[2]) dq.addFirst(new int[] {x, y, k, u[3]});
        else dq.addLast(new int[] {x, y, k, u[3] + 1});
      }
    }
    return false;
  }
}
