// An EventTarget calls listeners at once and in order, and a listener's error is thrown from a tick.
const target = new EventTarget();
process.on('uncaughtException', (error) => console.log('uncaught', error.message));
const twice = (event) => console.log('once only', event.eventPhase, event.currentTarget === target);
target.addEventListener('x', twice);
target.addEventListener('x', twice);
target.addEventListener('x', () => { throw new Error('from a listener'); }, { once: true });
target.addEventListener('x', { handleEvent: (event) => event.preventDefault() });
target.addEventListener('x', (event) => event.detail && event.stopImmediatePropagation());
const controller = new AbortController();
target.addEventListener('x', () => console.log('until aborted'), { signal: controller.signal });

const event = new Event('x', { cancelable: true });
console.log(target.dispatchEvent(event), event.defaultPrevented, event.currentTarget, event.target === target, event.isTrusted);
console.log(target.dispatchEvent(new CustomEvent('x', { detail: 1 })));
controller.abort();
console.log(require('events').getEventListeners(target, 'x').length, target, `${event}`);

target.addEventListener('grow', () => target.addEventListener('grow', () => console.log('added by the last listener')), { once: true });
target.dispatchEvent(new Event('grow'));
target.addEventListener('more', () => target.addEventListener('more', () => console.log('added by an earlier listener')));
target.addEventListener('more', () => {});
target.dispatchEvent(new Event('more'));

for (const attempt of [() => new Event(), () => target.dispatchEvent({}), () => target.addEventListener('x', 1), () => new AbortSignal()]) {
  try {
    attempt();
  } catch (error) {
    console.log(error.code, error.message);
  }
}
