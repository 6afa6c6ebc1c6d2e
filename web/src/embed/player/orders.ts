import type { ExploreOptions } from '../../runner/api';
import type { Report } from '../../runner/report';
import type { Runner } from '../../runner/runner';
import type { Sketch } from '../../share/sketch';
import type { Exhibit } from '../contract';
import { statedOrders } from './options';

/** Finds an example's orders: in what its page states, in the last search, or by a new one. */
export class Orders {
  private last?: { source: string; report: Report };

  constructor(
    private readonly exhibit: Exhibit,
    private readonly runner: Runner,
  ) {}

  /** The report that can be had without the engine. */
  known(source: string): Report | undefined {
    const stated = this.stated(source);
    if (stated && !Array.isArray(stated)) return stated;
    return this.last?.source === source ? this.last.report : undefined;
  }

  async explore(source: string, options: ExploreOptions = {}): Promise<Report> {
    const report = this.known(source) ?? (await this.runner.explore(source, options));
    if (!options.signal?.aborted) this.last = { source, report };
    return report;
  }

  async outputs(
    { source, filename, settings }: Sketch,
    signal: AbortSignal,
  ): Promise<{ outputs: string[]; complete: boolean }> {
    const stated = this.stated(source);
    const { outcomes, complete } = Array.isArray(stated)
      ? { outcomes: stated, complete: true }
      : await this.explore(source, { ...settings, filename, signal });
    return { outputs: outcomes.map(({ stdout }) => stdout), complete };
  }

  private stated(source: string): ReturnType<typeof statedOrders> {
    return source === this.exhibit.original ? statedOrders(this.exhibit) : undefined;
  }
}
