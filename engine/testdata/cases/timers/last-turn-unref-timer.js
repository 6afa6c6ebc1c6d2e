// An unref'd timer that comes due in the last immediate fires only where timers end the iteration (libuv from 1.45).
setImmediate(() => {
  setTimeout(() => console.log('timer'), 1).unref();
  for (const start = Date.now(); Date.now() - start < 20; );
  console.log('immediate');
});
