'use strict';
const { lifeOf } = require('./base.js');
const { Subscriptions } = require('./subscriptions.js');
const { nextTick } = binding('scheduler');

const legacy = byVersion({ 10: true, 18: false });

/** Piping never ends these. @param {unknown} stream */
const isStandardOutput = (stream) => stream === process.stdout || stream === process.stderr;

/** One source feeding one destination. */
class Pipe {
  #listeners = new Subscriptions();
  #connected = true;
  #watchesDrain = false;

  /** @param {any} source @param {any} destination */
  constructor(source, destination) {
    this.source = source;
    this.destination = destination;
    /** @type {InstanceType<typeof import('./read-side.js').ReadSide>} */
    this.side = source._readableState;
  }

  /** @param {boolean} endsDestination */
  open(endsDestination) {
    const { source, destination, side } = this;
    const listeners = this.#listeners;
    const detach = () => source.unpipe(destination);
    const atEnd = endsDestination ? () => destination.end() : detach;
    side.pipes.push(destination);
    if (side.endEmitted) nextTick('end the pipe', atEnd);
    else listeners.add(source, 'end', atEnd, 'once');
    listeners.add(destination, 'unpipe', (from, notice) => {
      if (from !== source || notice?.hasUnpiped !== false) return;
      notice.hasUnpiped = true;
      this.#close();
    });
    listeners.add(source, 'data', (chunk) => {
      if (destination.write(chunk) === false) this.#holdBack();
    });
    /** @param {unknown} error */
    const onError = (error) => {
      detach();
      destination.removeListener('error', onError);
      if (destination.listenerCount('error') > 0) return;
      const life = lifeOf(destination);
      if (life && !life.errorEmitted) life.fail(error);
      else destination.emit('error', error);
    };
    listeners.add(destination, 'error', onError, 'prependListener');
    listeners.add(destination, 'close', detach, 'once');
    listeners.add(destination, 'finish', detach, 'once');
    destination.emit('pipe', source);
    if (destination.writableNeedDrain === true && !legacy) {
      if (side.flowing || byVersion({ 10: false, 20: true })) this.#holdBack();
    } else if (!side.flowing) {
      source.resume();
    }
  }

  #holdBack() {
    if (!this.#connected) return;
    if (this.side.pipes.includes(this.destination)) this.side.blockedBy.add(this.destination);
    this.source.pause();
    if (!this.#watchesDrain) this.#listeners.add(this.destination, 'drain', () => this.#release());
    this.#watchesDrain = true;
  }

  #release() {
    const { side, source } = this;
    side.blockedBy.delete(this.destination);
    if (side.blockedBy.size > 0 || source.listenerCount('data') === 0) return;
    if (!legacy) return source.resume();
    side.flowing = true;
    side.flow();
  }

  #close() {
    this.#listeners.clear();
    this.#connected = false;
    const stillFull = this.destination._writableState?.needDrain ?? true;
    if (this.#watchesDrain && (stillFull || byVersion({ 10: false, 26: true })) && this.side.blockedBy.size > 0) this.#release();
  }
}

/** @param {any} source @param {any} destination @param {{ end?: boolean }} [options] */
function pipe(source, destination, options) {
  new Pipe(source, destination).open(options?.end !== false && !isStandardOutput(destination));
  return destination;
}

/** @param {any} source @param {any} [destination] Without one, all of them. */
function unpipe(source, destination) {
  const side = source._readableState;
  const index = destination ? side.pipes.indexOf(destination) : 0;
  if (index < 0 || side.pipes.length === 0) return source;
  const removed = side.pipes.splice(index, destination ? 1 : Infinity);
  if (side.pipes.length === 0) {
    if (legacy) side.flowing = false;
    else source.pause();
  }
  for (const each of removed) each.emit('unpipe', source, { hasUnpiped: false });
  return source;
}

/**
 * The pipe of a bare Stream, which has no buffer and only emits events.
 * @param {any} source @param {any} destination @param {{ end?: boolean }} [options]
 */
function pipeEvents(source, destination, options) {
  const listeners = new Subscriptions();
  const ends = options?.end !== false && !isStandardOutput(destination);
  listeners.add(source, 'data', (chunk) => destination.writable && destination.write(chunk) === false && source.pause?.());
  listeners.add(destination, 'drain', () => source.readable && source.resume?.());
  for (const [event, method] of [['end', 'end'], ['close', 'destroy']]) {
    listeners.add(source, event, () => {
      if (ends) destination[method]?.();
      listeners.clear();
    });
  }
  listeners.add(destination, 'close', () => listeners.clear());
  for (const stream of [source, destination]) {
    listeners.add(stream, 'error', (error) => {
      listeners.clear();
      if (stream.listenerCount('error') === 0) stream.emit('error', error);
    }, 'prependListener');
  }
  destination.emit('pipe', source);
  return destination;
}

module.exports = { pipe, unpipe, pipeEvents, isStandardOutput };
