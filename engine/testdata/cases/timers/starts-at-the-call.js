// A timer counts from its own call, not from the start of the iteration.
setTimeout(() => console.log('100 ms, set first'), 100);
for (const start = Date.now(); Date.now() - start < 90; );
setTimeout(() => console.log('60 ms, set 90 ms later'), 60);
