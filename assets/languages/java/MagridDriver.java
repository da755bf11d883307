import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.lang.reflect.Method;
import java.util.StringTokenizer;

/** Calls the solution's function on each board, and writes what it returns to a file. */
class MagridDriver {
    static final boolean HAS_LETTERS = {{ "true" if takes_letters else "false" }};
    static final BufferedReader INPUT = new BufferedReader(new InputStreamReader(System.in));

    public static void main(String[] arguments) throws Exception {
        Method function = MagridLoader.find("{{function}}", Object.class);
        if (function == null) MagridLoader.fail("No class has a method {{function}} with one parameter.");
        Class<?> boardType = HAS_LETTERS ? String[].class : int[][].class;
        if (function.getParameterTypes()[0] != boardType) {
            MagridLoader.fail("{{function}} must take the board as " + boardType.getSimpleName() + ".");
        }
        MagridLoader.initialise(function.getDeclaringClass());
        try (PrintWriter answers = new PrintWriter("answers.txt")) {
            for (int boards = readNumbers()[0]; boards > 0; boards--) {
                int rows = readNumbers()[0];
                Object[] board = HAS_LETTERS ? new String[rows] : new int[rows][];
                for (int row = 0; row < rows; row++) {
                    board[row] = HAS_LETTERS ? INPUT.readLine() : readNumbers();
                }
                answers.println(spell(MagridLoader.call(function, (Object) board)));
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
