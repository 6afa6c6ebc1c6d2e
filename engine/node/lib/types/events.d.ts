// The shape of lib/events.js, which is a plain constructor function so that `EventEmitter.call(this)` works.

type EventName = string | symbol;
type Listener = (...args: any[]) => unknown;

export declare class EventEmitter {
  constructor(options?: { captureRejections?: boolean });
  _events: Record<EventName, any>;
  _eventsCount: number;
  _maxListeners: number | undefined;
  emit(name: EventName, ...args: any[]): boolean;
  on(name: EventName, listener: Listener): this;
  once(name: EventName, listener: Listener): this;
  off(name: EventName, listener: Listener): this;
  addListener(name: EventName, listener: Listener): this;
  prependListener(name: EventName, listener: Listener): this;
  prependOnceListener(name: EventName, listener: Listener): this;
  removeListener(name: EventName, listener: Listener): this;
  removeAllListeners(name?: EventName): this;
  listeners(name: EventName): Listener[];
  rawListeners(name: EventName): Listener[];
  listenerCount(name: EventName, listener?: Listener): number;
  eventNames(): EventName[];
  getMaxListeners(): number;
  setMaxListeners(limit: number): this;

  static EventEmitter: typeof EventEmitter;
  static readonly errorMonitor: unique symbol;
  static readonly captureRejectionSymbol: unique symbol;
  static defaultMaxListeners: number;
  static captureRejections: boolean;
  static once(emitter: object, name: EventName, options?: object): Promise<any[]>;
  static on(emitter: object, name: EventName, options?: object): AsyncIterableIterator<any>;
  static addAbortListener(signal: object, listener: Listener): Record<symbol, () => void>;
  static getEventListeners(emitter: object, name: EventName): Listener[];
  static getMaxListeners(emitter: object): number;
  static setMaxListeners(limit?: number, ...emitters: object[]): void;
  static listenerCount(emitter: object, name: EventName): number;
}

export type EventEmitterClass = typeof EventEmitter;
