/** A failed system call. A compound operation names the call within it that failed. */
type FsFailure = { code: string; syscall: string };

/** One operation of `engine/node/internal/filesystem`. Which fields count depends on `op`. */
interface FsRequest {
  op: string;
  path?: string;
  dest?: string;
  fd?: number;
  flags?: number;
  mode?: number;
  length?: number;
  /** -1 stands for the descriptor's own position. */
  position?: number;
  data?: Uint8Array;
  /** Access and modification time, in milliseconds. */
  times?: [number, number];
  /** More trips follow, so this one does not call the learner back. */
  inner?: boolean;
}

interface Bindings {
  fs: {
    /** Does the operation at once, and holds the thread for its time. */
    now(api: string, request: FsRequest, first: boolean): [FsFailure | null, any];
    /**
     * Does the operation in one trip through the pool. If the author gave `api` a duration, its
     * `first` trip takes all of it and the others take none. `named` names the task.
     */
    queue(
      api: string,
      request: FsRequest,
      first: boolean,
      named: Function | undefined,
      done: (failure: FsFailure | null, value: any) => void,
    ): void;
  };
}
