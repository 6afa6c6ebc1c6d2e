'use strict';
// Terminal colours: `inspect.colors`, `inspect.styles` and their use.

/** @type {Record<string, [on: number, off: number]>} */
const colors = Object.assign(Object.create(null), {
  reset: [0, 0],
  bold: [1, 22],
  dim: [2, 22],
  italic: [3, 23],
  underline: [4, 24],
  blink: [5, 25],
  inverse: [7, 27],
  hidden: [8, 28],
  strikethrough: [9, 29],
  doubleunderline: [21, 24],
  framed: [51, 54],
  overlined: [53, 55],
});

['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'].forEach((hue, i) => {
  const background = `bg${hue[0].toUpperCase()}${hue.slice(1)}`;
  colors[hue] = [30 + i, 39];
  colors[background] = [40 + i, 49];
  colors[i === 0 ? 'gray' : `${hue}Bright`] = [90 + i, 39];
  colors[i === 0 ? 'bgGray' : `${background}Bright`] = [100 + i, 49];
});

const ALIASES = {
  gray: ['grey', 'blackBright'],
  bgGray: ['bgGrey', 'bgBlackBright'],
  dim: ['faint'],
  strikethrough: ['crossedout', 'crossedOut', 'strikeThrough'],
  hidden: ['conceal'],
  inverse: ['swapColors', 'swapcolors'],
  doubleunderline: ['doubleUnderline'],
};
for (const [name, aliases] of Object.entries(ALIASES)) {
  for (const alias of aliases)
    Object.defineProperty(colors, alias, { value: colors[name], writable: true, configurable: true });
}

/** @type {Record<string, string>} */
const styles = Object.assign(Object.create(null), {
  special: 'cyan',
  number: 'yellow',
  bigint: 'yellow',
  boolean: 'yellow',
  undefined: 'grey',
  null: 'bold',
  string: 'green',
  symbol: 'green',
  date: 'magenta',
  regexp: 'red',
  module: 'underline',
});

/**
 * @param {string} text
 * @param {string} style
 */
function stylize(text, style) {
  const color = colors[styles[style]];
  return color ? `\x1b[${color[0]}m${text}\x1b[${color[1]}m` : text;
}

/** @param {string} text */
// oxlint-disable-next-line no-control-regex -- a colour starts with ESC
const withoutColors = (text) => text.replace(/\x1b\[\d\d?m/g, '');

module.exports = { colors, styles, stylize, withoutColors };
