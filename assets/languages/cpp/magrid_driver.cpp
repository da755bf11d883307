// Calls the function in solution.cpp on each board, and writes what it returns to a file.
#include <bits/stdc++.h>
using namespace std;

// All of this comes before the solution, out of the reach of macros such as `#define int long long`.
namespace magrid {

{% if takes_letters %}
using Row = string;

Row read_row(istream& input, int) {
    Row row;
    input >> row;
    return row;
}
{% else %}
using Row = vector<int>;

Row read_row(istream& input, int cols) {
    Row row(cols);
    for (int& cell : row) input >> cell;
    return row;
}
{% endif %}

template <class Answer> void write(ostream& answers, const Answer& answer) {
{% if returns_truths %}
    for (bool can_force : answer) answers << (can_force ? "yes " : "no ");
{% else %}
    answers << answer;
{% endif %}
}

template <class Function> void judge(Function function) {
    // The solution may change how `cin` is buffered, so the input is read before it is called.
    stringstream input;
    char chunk[1 << 16];
    while (size_t length = fread(chunk, 1, sizeof chunk, stdin)) input.write(chunk, length);
    // Prints must not be lost in a crash.
    setvbuf(stdout, nullptr, _IOLBF, 1 << 12);

    ofstream answers("answers.txt");
    int boards, rows, cols;
    for (input >> boards; boards > 0; boards--) {
        input >> rows >> cols;
        vector<Row> board;
        while (rows-- > 0) board.push_back(read_row(input, cols));
        write(answers, function(board));
        answers << endl;
    }
}

}  // namespace magrid

#define main unused_main
#include "solution.cpp"
#undef main

signed main() {
    magrid::judge([](auto& board) { return {{owner ~ "()." if owner else ""}}{{function}}(board); });
}
