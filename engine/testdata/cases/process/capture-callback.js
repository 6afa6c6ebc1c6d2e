// A capture callback takes the place of the uncaughtException event.
// Node 18 and later.
const attempt = (callback) => {
  try {
    process.setUncaughtExceptionCaptureCallback(callback);
  } catch (error) {
    console.log(error.code, error.message);
  }
  console.log(process.hasUncaughtExceptionCaptureCallback());
};
process.on('uncaughtException', (error) => console.log('event', error));
attempt(42);
attempt((error) => console.log('captured', error));
attempt(() => {});
setImmediate(() => {
  attempt(null);
  throw 2;
});
throw 1;
