// A module that awaits holds back its importers, not its siblings, and they then run in their first order.
const fs = require('fs');
const files = {
  'slow.mjs': 'console.log("slow starts"); await new Promise((resolve) => setTimeout(resolve, 30)); console.log("slow ends");',
  'quick.mjs': 'console.log("quick starts"); for await (const n of [1, 2]) console.log("quick", n);',
  'plain.mjs': 'console.log("plain"); Promise.resolve().then(() => console.log("hop 1")).then(() => console.log("hop 2"));',
  'left.mjs': 'import "./slow.mjs"; console.log("left"); queueMicrotask(() => console.log("after left"));',
  'right.mjs': 'import "./quick.mjs"; import "./slow.mjs"; console.log("right");',
  'root.mjs': 'import "./left.mjs"; import "./right.mjs"; import "./plain.mjs"; console.log("root");',
};
for (const name in files) fs.writeFileSync(name, files[name]);
import('./root.mjs').then(() => console.log('imported'));
