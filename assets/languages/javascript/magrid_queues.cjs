// The queues that LeetCode provides, as far as solutions commonly use them.

class Deque {
  #items = new Map();
  #first = 0;

  constructor(items = []) {
    for (const item of items) this.pushBack(item);
  }
  size() { return this.#items.size; }
  isEmpty() { return this.size() === 0; }
  front() { return this.#items.get(this.#first) ?? null; }
  back() { return this.#items.get(this.#first + this.size() - 1) ?? null; }
  pushFront(item) {
    this.#items.set(--this.#first, item);
    return this;
  }
  pushBack(item) {
    this.#items.set(this.#first + this.size(), item);
    return this;
  }
  popFront() {
    const item = this.front();
    this.#items.delete(this.#first++);
    return item;
  }
  popBack() {
    const item = this.back();
    this.#items.delete(this.#first + this.size() - 1);
    return item;
  }
}

class Queue extends Deque {
  enqueue(item) { return this.pushBack(item); }
  dequeue() { return this.popFront(); }
  push(item) { return this.pushBack(item); }
  pop() { return this.popFront(); }
}

// A binary heap. It takes a comparison, or as older solutions have it, `{ compare }`.
class PriorityQueue {
  #heap = [];
  #compare;

  constructor(order, items = []) {
    this.#compare = order.compare ?? order;
    for (const item of items) this.enqueue(item);
  }
  size() { return this.#heap.length; }
  isEmpty() { return this.size() === 0; }
  front() { return this.#heap[0] ?? null; }
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  enqueue(item) {
    const heap = this.#heap;
    let at = heap.length;
    while (at > 0 && this.#compare(heap[(at - 1) >> 1], item) > 0) {
      heap[at] = heap[(at - 1) >> 1];
      at = (at - 1) >> 1;
    }
    heap[at] = item;
    return this;
  }
  dequeue() {
    const heap = this.#heap;
    const first = heap[0] ?? null;
    const last = heap.pop();
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) child++;
      if (this.#compare(last, heap[child]) <= 0) break;
      heap[at] = heap[child];
      at = child;
    }
    if (heap.length > 0) heap[at] = last;
    return first;
  }
}

// It takes a function that gives an item's priority. Older solutions give `{ priority }`, or a
// priority with each item, and get `{ element, priority }` back.
function byPriority(sign) {
  return class extends PriorityQueue {
    #priorityOf;
    #isOld;

    constructor(options) {
      super(options?.compare
        ? (one, other) => options.compare(one.element, other.element)
        : (one, other) => sign * (one.priority - other.priority));
      this.#priorityOf = typeof options === "function" ? options : options?.priority ?? ((item) => item);
      this.#isOld = Boolean(options?.priority);
    }
    enqueue(element, priority) {
      this.#isOld ||= priority !== undefined;
      return super.enqueue({ element, priority: priority ?? this.#priorityOf(element) });
    }
    front() { return this.#unwrap(super.front()); }
    dequeue() { return this.#unwrap(super.dequeue()); }
    #unwrap(entry) { return entry === null || this.#isOld ? entry : entry.element; }
  };
}

const MinPriorityQueue = byPriority(1);
const MaxPriorityQueue = byPriority(-1);

module.exports = { Deque, Queue, PriorityQueue, MinPriorityQueue, MaxPriorityQueue };
