// A delay outside 1 to 2^31-1 becomes 1, with a warning that depends on the version.
process.on('warning', (warning) => console.log(warning.name, JSON.stringify(warning.message)));
const delays = [undefined, null, true, false, '', '3', [], [4], {}, 'soon', NaN, 0, -0, 0.5, -0.5, -7, 2.75, 2 ** 31 - 1, 2 ** 31, Infinity, -Infinity];
for (const delay of delays) {
  const timeout = setTimeout(() => {}, delay);
  console.log(delay, timeout._idleTimeout);
  clearTimeout(timeout);
}
