interface Bindings {
  budget: {
    /** Counts the library's own work as steps, so that a runaway which spends its time here is stopped as soon as any other. */
    charge(steps: number): void;
  };
}
