// The types of what Node and LeetCode provide, as loosely as a solution needs them.

declare const console: any, process: any, require: any, module: any, exports: any;
declare const Buffer: any, performance: any, setTimeout: any, setImmediate: any;
declare function structuredClone<T>(value: T): T;
type Buffer = any;

// Any import has the type `any`. One that is missing fails when the code is loaded.
declare module "*";

declare module "@datastructures-js/deque" {
  export class Deque<T = any> {
    constructor(items?: T[]);
    size(): number;
    isEmpty(): boolean;
    front(): T;
    back(): T;
    pushFront(item: T): this;
    pushBack(item: T): this;
    popFront(): T;
    popBack(): T;
  }
}

declare module "@datastructures-js/queue" {
  export class Queue<T = any> {
    constructor(items?: T[]);
    size(): number;
    isEmpty(): boolean;
    front(): T;
    back(): T;
    enqueue(item: T): this;
    dequeue(): T;
    push(item: T): this;
    pop(): T;
  }
}

declare module "@datastructures-js/priority-queue" {
  type Compare<T> = (one: T, other: T) => number;

  export class PriorityQueue<T = any> {
    constructor(order: Compare<T> | { compare: Compare<T> }, items?: T[]);
    size(): number;
    isEmpty(): boolean;
    front(): T;
    enqueue(item: T, priority?: number): this;
    dequeue(): T;
    push(item: T): this;
    pop(): T;
  }
  export class MinPriorityQueue<T = any> extends PriorityQueue<T> {
    constructor(order?: ((item: T) => number) | { priority?: (item: any) => number; compare?: Compare<T> });
  }
  export class MaxPriorityQueue<T = any> extends MinPriorityQueue<T> {}
}

declare const Deque: typeof import("@datastructures-js/deque").Deque;
type Deque<T = any> = import("@datastructures-js/deque").Deque<T>;

declare const Queue: typeof import("@datastructures-js/queue").Queue;
type Queue<T = any> = import("@datastructures-js/queue").Queue<T>;

declare const PriorityQueue: typeof import("@datastructures-js/priority-queue").PriorityQueue;
type PriorityQueue<T = any> = import("@datastructures-js/priority-queue").PriorityQueue<T>;

declare const MinPriorityQueue: typeof import("@datastructures-js/priority-queue").MinPriorityQueue;
type MinPriorityQueue<T = any> = import("@datastructures-js/priority-queue").MinPriorityQueue<T>;

declare const MaxPriorityQueue: typeof import("@datastructures-js/priority-queue").MaxPriorityQueue;
type MaxPriorityQueue<T = any> = import("@datastructures-js/priority-queue").MaxPriorityQueue<T>;
