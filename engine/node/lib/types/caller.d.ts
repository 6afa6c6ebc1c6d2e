interface Bindings {
  caller: {
    /** The learner's innermost running line, and the index in it of the running call. The line is empty if there is none. */
    sourceLine(): [line: string, index: number];
  };
}
