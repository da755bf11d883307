//! A recursive function of a cell, run plainly or with a memo.
//!
//! Plain recursion works a cell out again for every route to it, which takes exponential time. A memo
//! keeps each cell's result, so that every later call for that cell is answered at once. Each cell is
//! then worked out once, as in a table: O(rows × columns) time and memory.
//!
//! A route can be a million cells long, and real calls that deep would overflow the machine's stack.
//! So the open calls are kept in a list. The function is given its cell and the results of the calls
//! that it has made so far, and says what it does [`Next`].

use super::Watcher;
use crate::grid::{Grid, Pos};

/// What a recursive function does next.
pub enum Next<Value, Argument = Pos> {
    Call(Argument),
    Return(Value),
}

/// The result for each cell that has been worked out.
pub type Memo<Value> = Grid<Option<Value>>;

/// The function's result for the `first` argument. An argument is a cell, or holds one.
pub fn plain<Value: Copy, Argument: Copy, W: Watcher<Event<Value, Argument>, ()>>(
    function: impl Fn(Argument, &[Value]) -> Next<Value, Argument>,
    first: Argument,
    watcher: &mut W,
) -> Result<Value, W::Stop> {
    let mut stack = CallStack::new();
    let mut next = Next::Call(first);
    loop {
        match next {
            Next::Call(argument) => {
                stack.open(argument);
                watcher.see(Event::Called(argument), &())?;
            }
            Next::Return(value) => {
                let argument = stack.close(value);
                watcher.see(Event::Returned(argument, value), &())?;
            }
        }
        match stack.innermost() {
            Some((argument, results)) => next = function(argument, results),
            None => return Ok(stack.final_result()),
        }
    }
}

/// The same for a function of the cell alone, but a cell that is in the `memo` is not worked out again.
pub fn with_memo<Value: Copy, W: Watcher<Event<Value>, Memo<Value>>>(
    function: impl Fn(Pos, &[Value]) -> Next<Value>,
    first: Pos,
    memo: &mut Memo<Value>,
    watcher: &mut W,
) -> Result<Value, W::Stop> {
    let mut stack = CallStack::new();
    let mut next = Next::Call(first);
    loop {
        match next {
            Next::Call(cell) => {
                stack.open(cell);
                if let Some(value) = memo[cell] {
                    stack.close(value);
                    watcher.see(Event::Remembered(cell, value), memo)?;
                } else {
                    watcher.see(Event::Called(cell), memo)?;
                }
            }
            Next::Return(value) => {
                let cell = stack.close(value);
                memo[cell] = Some(value);
                watcher.see(Event::Returned(cell, value), memo)?;
            }
        }
        match stack.innermost() {
            Some((cell, results)) => next = function(cell, results),
            None => return Ok(stack.final_result()),
        }
    }
}

/// What a recursion tells its watcher.
#[derive(Clone, Copy)]
pub enum Event<Value, Argument = Pos> {
    /// A call has begun to work its result out.
    Called(Argument),
    Returned(Argument, Value),
    /// A call was answered from the memo.
    Remembered(Argument, Value),
}

/// The calls that have not returned yet, outermost first.
struct CallStack<Value, Argument> {
    calls: Vec<OpenCall<Argument>>,
    /// The results that the open calls have been given, in the same order.
    results: Vec<Value>,
}

struct OpenCall<Argument> {
    argument: Argument,
    /// Where its own results begin.
    first_result: usize,
}

impl<Value: Copy, Argument: Copy> CallStack<Value, Argument> {
    fn new() -> Self {
        Self {
            calls: Vec::new(),
            results: Vec::new(),
        }
    }

    fn open(&mut self, argument: Argument) {
        let first_result = self.results.len();
        self.calls.push(OpenCall {
            argument,
            first_result,
        });
    }

    /// Ends the innermost call, hands its result to its caller, and gives its argument.
    fn close(&mut self, result: Value) -> Argument {
        let call = self.calls.pop().expect("only an open call returns");
        self.results.truncate(call.first_result);
        self.results.push(result);
        call.argument
    }

    /// The argument of the innermost call, and the results that it has been given.
    fn innermost(&self) -> Option<(Argument, &[Value])> {
        let call = self.calls.last()?;
        Some((call.argument, &self.results[call.first_result..]))
    }

    /// What the outermost call has returned.
    fn final_result(&self) -> Value {
        self.results[0]
    }
}
