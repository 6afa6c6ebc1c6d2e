// TypeScript's own constructs run, and a stack points at the lines that were written.
import type { Stats } from 'node:fs';
interface Shape {
  area(): number;
}
enum Phase { Timers, Poll = 5, Check }
class Square implements Shape {
  constructor(private readonly side: number) {}
  area(): number { return this.side ** 2; }
}
function fail<T>(value: T, stats?: Stats): Error {
  return new Error(String(value satisfies T));
}
console.log(Phase.Check, Phase[5], new Square(3), new Square(3).area());
console.log(/:(\d+:\d+)\)/.exec(fail<number>(1).stack!)![1]);
const poll = function poll() {}, tick = 1, tick2 = 2;
function shadows() { function tick() {} return [tick.name, { tick, tick2 }]; }
namespace Tools { export const size = 2; export function twice(size: number) { return size * Tools.size; } }
if (tick) { function inBlock() { return 'in a block'; } console.log(inBlock()); }
console.log(poll.name, shadows(), Tools.twice(4));
