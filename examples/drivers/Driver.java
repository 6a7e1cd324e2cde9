import java.io.*;

/** Lets "linkdiff check" call a game's function. Change the call. */
public class Driver {
    private static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    private static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        // What the game prints goes to standard error, so that it is not taken for an answer.
        PrintStream answers = System.out;
        System.setOut(System.err);
        StringBuilder out = new StringBuilder();
        for (int rows = next(); rows != 0; rows = next()) {
            int[][] grid = new int[rows][next()];
            for (int[] row : grid) for (int col = 0; col < row.length; col++) row[col] = next();
            for (int queries = next(); queries > 0; queries--)
                out.append(Game.canLink(grid, next() - 1, next() - 1, next() - 1, next() - 1) ? "YES\n" : "NO\n");
        }
        answers.print(out);
    }
}
