type ByteEncoding = 'utf8' | 'utf16le' | 'latin1' | 'ascii' | 'base64' | 'base64url' | 'hex';

interface Bindings {
  bytes: {
    encode(text: string, encoding: ByteEncoding): ArrayBuffer;
    decode(bytes: Uint8Array, encoding: ByteEncoding): string;
    /** -1, 0 or 1. */
    compare(a: Uint8Array, b: Uint8Array): number;
    indexOf(haystack: Uint8Array, needle: Uint8Array): number;
    lastIndexOf(haystack: Uint8Array, needle: Uint8Array): number;
    isUtf8(bytes: Uint8Array): boolean;
    isDetached(buffer: ArrayBufferLike): boolean;
    /** Empties `buffer`, as a transfer does, and returns a new one that owns its bytes. */
    transfer(buffer: ArrayBuffer): ArrayBuffer;
  };
}
