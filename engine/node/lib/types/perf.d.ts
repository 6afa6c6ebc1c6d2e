interface Bindings {
  perf: {
    timeOrigin: number;
    /** In milliseconds; -1 during the main script. */
    loopStart(): number;
    /** The milliseconds that the loop has been idle and active. */
    loopTimes(): [number, number];
    iterations(): number;
    newHistogram(forDelay: boolean): NativeHistogram;
  };
}

interface NativeHistogram {
  Count(): number;
  Min(): number;
  Max(): number;
  Mean(): number;
  Deviation(): number;
  Bucket(percentile: number): number;
  Percentile(percentile: number): number;
  Reset(): void;
  Record(value: number): void;
  /** Records the nanoseconds since it was last called. */
  RecordGap(): void;
  /** Calls RecordGap from an unref'd libuv timer every `period` milliseconds; 0 stops it. */
  Sample(period: number): void;
}
