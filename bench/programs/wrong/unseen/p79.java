import java.io.*;

public class Main {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int[][] a;
    static int n, m;

    static int nextInt() throws IOException {
        if (st.nextToken() == StreamTokenizer.TT_EOF) return 0;
        return (int) st.nval;
    }

    static boolean straight(int r1, int c1, int r2, int c2) {
        int dr = Integer.signum(r2 - r1), dc = Integer.signum(c2 - c1);
        if (dr == 0 && dc == 0) return true;
        for (int r = r1 + dr, c = c1 + dc; r != r2 || c != c2; r += dr, c += dc) {
            if (a[r][c] != 0) return false;
        }
        return true;
    }

    static boolean oneTurn(int r1, int c1, int r2, int c2) {
        if (a[r1][c2] == 0 && straight(r1, c1, r1, c2) && straight(r1, c2, r2, c2)) return true;
        return a[r2][c1] == 0 && straight(r1, c1, r2, c1) && straight(r2, c1, r2, c2);
    }

    static boolean twoTurns(int r1, int c1, int r2, int c2) {
        for (int r = 1; r <= n; r++) {
            if (a[r][c1] == 0 && straight(r1, c1, r, c1) && oneTurn(r, c1, r2, c2)) return true;
        }
        for (int c = 1; c <= m; c++) {
            if (a[r1][c] == 0 && straight(r1, c1, r1, c) && oneTurn(r1, c, r2, c2)) return true;
        }
        return false;
    }

    static boolean match(int r1, int c1, int r2, int c2) {
        if (a[r1][c1] == 0 || a[r2][c2] == 0) {
            return false;
        }
        if (r1 == r2 || c1 == c2) {
            return straight(r1, c1, r2, c2);
        }
        return oneTurn(r1, c1, r2, c2) || twoTurns(r1, c1, r2, c2);
    }

    public static void main(String[] args) throws IOException {
        PrintWriter out = new PrintWriter(System.out);
        while (true) {
            n = nextInt();
            m = nextInt();
            if (n == 0 && m == 0) break;
            a = new int[n + 1][m + 1];
            for (int i = 1; i <= n; i++) {
                for (int j = 1; j <= m; j++) {
                    a[i][j] = nextInt();
                }
            }
            int q = nextInt();
            for (int i = 0; i < q; i++) {
                int r1 = nextInt(), c1 = nextInt(), r2 = nextInt(), c2 = nextInt();
                out.println(match(r1, c1, r2, c2) ? "YES" : "NO");
            }
        }
        out.flush();
    }
}
