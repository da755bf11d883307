import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.lang.reflect.Method;
import java.util.StringTokenizer;

/** Calls the solution's function on each board, and writes what it returns to a file. */
class MagridDriver {
    static final boolean HAS_LETTERS = {{has_letters}} == 1;
    static final BufferedReader INPUT = new BufferedReader(new InputStreamReader(System.in));

    public static void main(String[] arguments) throws Exception {
        Method function = MagridLoader.find("{{function}}", Object.class);
        Class<?> boardType = HAS_LETTERS ? String[].class : int[][].class;
        if (function.getParameterTypes()[0] != boardType) {
            System.err.println("{{function}} must take the board as " + boardType.getSimpleName() + ".");
            System.exit(1);
        }
        try (PrintWriter answers = new PrintWriter("answers.txt")) {
            for (int boards = readNumbers()[0]; boards > 0; boards--) {
                int rows = readNumbers()[0];
                Object[] board = HAS_LETTERS ? new String[rows] : new int[rows][];
                for (int row = 0; row < rows; row++) {
                    board[row] = HAS_LETTERS ? INPUT.readLine() : readNumbers();
                }
                answers.println(spell(MagridLoader.call(function, board)));
            }
        }
    }

    static int[] readNumbers() throws Exception {
        StringTokenizer words = new StringTokenizer(INPUT.readLine());
        int[] numbers = new int[words.countTokens()];
        for (int index = 0; index < numbers.length; index++) {
            numbers[index] = Integer.parseInt(words.nextToken());
        }
        return numbers;
    }

    static String spell(Object answer) {
        StringBuilder words = new StringBuilder();
        if (answer instanceof boolean[]) {
            for (boolean canForce : (boolean[]) answer) words.append(canForce ? "yes " : "no ");
        } else {
            words.append(answer);
        }
        return words.toString();
    }
}
