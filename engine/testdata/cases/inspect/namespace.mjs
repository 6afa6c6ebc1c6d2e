// A module namespace prints its live exports, and is not a proxy.
import { types } from 'node:util';
import * as self from './namespace.mjs';
console.log(self);
export let count = 1;
export function step() {}
count++;
console.log(self, { a: { b: { self } } }, types.isModuleNamespaceObject(self), types.isProxy(self));
