/** The options of a stream's constructor. The functions among them become its `_read`, `_write` and so on. */
interface StreamOptions {
  objectMode?: boolean;
  readableObjectMode?: boolean;
  writableObjectMode?: boolean;
  highWaterMark?: number | null;
  readableHighWaterMark?: number;
  writableHighWaterMark?: number;
  encoding?: string;
  defaultEncoding?: string;
  decodeStrings?: boolean;
  emitClose?: boolean;
  autoDestroy?: boolean;
  signal?: unknown;
}
