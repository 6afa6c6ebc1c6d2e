'use strict';
const { Timeout } = require('../timers/schedule.js');

/** A timer of Node's own, which does not keep the program alive. @param {string} label @param {number} delay @param {() => void} callback @returns {any} */
function backgroundTimer(label, delay, callback) {
  return new Timeout('setTimeout', callback, delay, { ref: false, name: label });
}

module.exports = { backgroundTimer };
