// toLocaleString prints as Node does for en-US, and dates are in UTC.
for (const n of [0, -0, 1234567.891, 1.0005, 999.9999, -1e21, 1e-7, NaN, -Infinity, 12345678901234567890n]) console.log(n.toLocaleString());
console.log((1234.5).toLocaleString('en-US', { minimumFractionDigits: 2 }), (2.5).toLocaleString(undefined, { maximumFractionDigits: 0 }), [1000, 2].toLocaleString());
for (const date of [new Date(0), new Date(2024, 10, 5, 13, 4, 9), new Date(NaN)]) {
  console.log(date.toLocaleString(), '|', date.toLocaleDateString(), '|', date.toLocaleTimeString(), '|', String(date));
}
console.log(new WeakRef(Math).deref() === Math, new FinalizationRegistry(() => {}).unregister({}));
