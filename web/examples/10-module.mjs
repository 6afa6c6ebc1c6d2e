import { nextTick } from 'node:process';

nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('then'));
console.log('module ends');
