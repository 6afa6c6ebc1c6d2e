export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.min(Math.floor(samples.length * share), samples.length - 1)] ?? NaN;
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 0.5);
}

/** Prints a figure beside the baseline that was measured with it. */
export function report(what: string, value: number, baselineName: string, baseline: number, unit = 'ms'): void {
  const figure = (amount: number): string => `${Number(amount.toPrecision(3))} ${unit}`;
  console.log(`${what}: ${figure(value)} = ${(value / baseline).toFixed(2)} × ${baselineName} (${figure(baseline)})`);
}
