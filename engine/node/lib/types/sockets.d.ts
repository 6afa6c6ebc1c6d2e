/** A libuv handle: a listener, a connection or a UDP socket. */
type SocketHandle = { readonly brand: unique symbol };

/** libuv's name for a failure, such as `ECONNRESET`, or '' for none. */
type Errno = string;

interface Bindings {
  /** Each callback runs as a task of the loop, and a drain follows it. */
  sockets: {
    /** `where` is a port, with 0 for a free one, or a socket path. `api` names the callbacks in the trace. */
    listen(api: string, where: number | string, onConnection: (handle: SocketHandle) => void): SocketHandle | Errno;
    /** A handle that is not connected yet. */
    create(kind: 'tcp' | 'pipe'): SocketHandle;
    connect(handle: SocketHandle, where: number | string, done: (error: Errno) => void): void;
    /**
     * `onRead` gets bytes, or `EOF` or another failure. If it returns true it is called
     * again with nothing, as a new task, before the loop goes on.
     */
    startReading(handle: SocketHandle, api: string, onRead: (input?: ArrayBuffer | Errno) => boolean | void): void;
    stopReading(handle: SocketHandle): void;
    /** Returns null if `done` will be called, because the kernel did not take everything at once. */
    write(handle: SocketHandle, bytes: Uint8Array, done: (error: Errno) => void): Errno | null;
    shutdown(handle: SocketHandle, done: () => void): Errno;
    close(handle: SocketHandle, done?: () => void): void;
    setRef(handle: SocketHandle, ref: boolean): void;
    localPort(handle: SocketHandle): number;
    peerPort(handle: SocketHandle): number;

    createDatagram(): SocketHandle;
    bind(handle: SocketHandle, port: number, onMessage: (bytes: ArrayBuffer, port: number) => void): Errno;
    /** With `done`, the outcome is also reported from the pending queue. */
    send(handle: SocketHandle, bytes: Uint8Array, port: number, done?: (error: Errno) => void): Errno;
    /** 4 or 6 for an IP address, and otherwise 0. */
    ipVersion(text: string): 0 | 4 | 6;
  };
}
