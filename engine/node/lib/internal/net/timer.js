'use strict';
const { setTimeout } = require('../../timers.js');

/** A timer of Node's own, which does not keep the program alive. @param {string} label @param {number} delay @param {() => void} callback @returns {any} */
function backgroundTimer(label, delay, callback) {
  return setTimeout(Object.defineProperty(callback, 'name', { value: label }), delay).unref();
}

module.exports = { backgroundTimer };
