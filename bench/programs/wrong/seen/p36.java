import java.util.*;

public class Main {
    static List<List<Integer>> board;
    static int rows, cols;
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static boolean reachable(int from, int to) {
        Map<Integer, Integer> depth = new HashMap<>();
        Deque<Integer> open = new ArrayDeque<>();
        depth.put(from, 0);
        open.add(from);
        while (!open.isEmpty()) {
            int id = open.poll();
            int level = depth.get(id);
            for (int k = 0; k < 4; k++) {
                int r = id / cols + DR[k];
                int c = id % cols + DC[k];
                while (r >= 0 && c >= 0 && r < rows && c < cols) {
                    int next = r * cols + c;
                    if (next == to) return true;
                    if (board.get(r).get(c) != 0) break;
                    if (level < 2 && !depth.containsKey(next)) {
                        depth.put(next, level + 1);
                        open.add(next);
                    }
                    r += DR[k];
                    c += DC[k];
                }
            }
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        StringBuilder sb = new StringBuilder();
        while (input.hasNext()) {
            rows = input.nextInt();
            cols = input.nextInt();
            if (rows == 0 && cols == 0) break;
            board = new ArrayList<>();
            for (int i = 0; i < rows; i++) {
                List<Integer> line = new ArrayList<>();
                for (int j = 0; j < cols; j++) line.add(input.nextInt());
                board.add(line);
            }
            int q = input.nextInt();
            for (int i = 0; i < q; i++) {
                int r1 = input.nextInt() - 1, c1 = input.nextInt() - 1;
                int r2 = input.nextInt() - 1, c2 = input.nextInt() - 1;
                if (board.get(r1).get(c1) == 0 || board.get(r1).get(c1) != board.get(r2).get(c2)) {
                    sb.append("NO\n");
                } else {
                    sb.append(reachable(r1 * cols + c1, r2 * cols + c2) ? "YES\n" : "NO\n");
                }
            }
        }
        System.out.print(sb);
    }
}
