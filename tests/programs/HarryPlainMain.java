import java.io.*;
import java.util.Arrays;
import javafx.util.Pair;

// Its name is not ASCII, it imports a class that the judge supplies, and its main is Java 25's.
public class Решение {
    StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    int next() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    void main() throws IOException {
        for (int boards = next(); boards > 0; boards--) {
            Pair<Integer, Integer> size = new Pair<>(next(), next());
            int rows = size.getKey(), cols = size.getValue();
            int[] cells = new int[rows * cols], need = new int[cols + 1];
            for (int at = 0; at < cells.length; at++) cells[at] = next();
            Arrays.fill(need, Integer.MAX_VALUE);
            need[cols - 1] = 1;
            for (int at = cells.length - 1; at >= 0; at--) {
                int c = at % cols;
                need[c] = Math.max(1, Math.min(need[c], need[c + 1]) - cells[at]);
            }
            System.out.println(need[0]);
        }
    }
}
