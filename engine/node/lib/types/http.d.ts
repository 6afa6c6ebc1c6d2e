interface HttpHead {
  kind: 'head';
  method: string;
  url: string;
  status: number;
  reason: string;
  major: number;
  minor: number;
  keepAlive: boolean;
  upgrade: boolean;
  /** Names and values in turn, as they were sent. */
  fields: string[];
}

type HttpEvent =
  | HttpHead
  | { kind: 'body'; data: ArrayBuffer }
  | { kind: 'end'; fields: string[] }
  | { kind: 'error'; code: string; reason: string };

/** The Go package http1 describes each method. `next` and `finish` return null when they have nothing to say. */
interface HttpParser {
  feed(bytes: Uint8Array): void;
  next(): HttpEvent | null;
  finish(): HttpEvent | null;
  skipBody(): void;
  rest(): ArrayBuffer;
  idle(): boolean;
}

interface Bindings {
  http: {
    createParser(of: 'requests' | 'responses', maxHead?: number): HttpParser;
    maxHead: number;
    /** Separated by spaces. */
    methods: string;
  };
}
