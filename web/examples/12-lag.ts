import { monitorEventLoopDelay } from 'node:perf_hooks';

const delay = monitorEventLoopDelay();
delay.enable();

function block(ms: number): void {
  const until = Date.now() + ms;
  while (Date.now() < until) {}
}

setTimeout(block, 50, 120);
setTimeout(function report() {
  delay.disable();
  const worst: number = delay.max / 1e6;
  console.log(`worst: ${Math.round(worst)} ms`);
}, 250);
