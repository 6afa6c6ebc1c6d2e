'use strict';

const { lazyExports } = require('./internal/lazy.js');
const { refuseAll } = require('./internal/refuse-all.js');

const clock = binding('clock');
const timeline = () => require('./internal/perf/timeline.js');

/** @typedef {{ idle: number, active: number }} Utilization */

/**
 * @param {Utilization} [later] with `earlier`, or else the reading to count from
 * @param {Utilization} [earlier]
 */
function eventLoopUtilization(later, earlier) {
  const [idleNow, activeNow] = binding('perf').loopTimes();
  if (idleNow + activeNow === 0) return { idle: 0, active: 0, utilization: 0 };
  const [from, to] = earlier ? [earlier, /** @type {Utilization} */ (later)] : [later, { idle: idleNow, active: activeNow }];
  const [idle, active] = [to.idle - (from?.idle ?? 0), to.active - (from?.active ?? 0)];
  return { idle, active, utilization: active / (idle + active) };
}

class Performance {
  now() {
    return clock.now();
  }

  get timeOrigin() {
    return binding('perf').timeOrigin;
  }

  get nodeTiming() {
    const { loopStart, loopTimes, iterations } = binding('perf');
    const timing = {
      name: 'node',
      entryType: 'node',
      startTime: 0,
      duration: clock.now(),
      // The model's clock starts with the main script.
      nodeStart: 0,
      v8Start: 0,
      bootstrapComplete: 0,
      environment: 0,
      loopStart: loopStart(),
      loopExit: -1,
      idleTime: loopTimes()[0],
    };
    return Object.defineProperties({ ...timing }, { uvMetricsInfo: { value: { loopCount: iterations() } }, toJSON: { value: () => timing } });
  }

  toJSON() {
    return { nodeTiming: this.nodeTiming, timeOrigin: this.timeOrigin, eventLoopUtilization: eventLoopUtilization() };
  }
}
Object.assign(Performance.prototype, { eventLoopUtilization });
refuseAll(Performance.prototype, 'performance', 'addEventListener clearResourceTimings dispatchEvent markResourceTiming removeEventListener setResourceTimingBufferSize');
lazyExports(Performance.prototype, [
  [timeline, 'mark measure clearMarks clearMeasures getEntries getEntriesByName getEntriesByType timerify'],
]);

module.exports = { Performance, performance: new Performance(), eventLoopUtilization };
refuseAll(module.exports, 'perf_hooks', 'PerformanceResourceTiming');
lazyExports(module.exports, [
  [timeline, 'PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver PerformanceObserverEntryList timerify'],
  [() => require('./internal/perf/histogram.js'), 'createHistogram monitorEventLoopDelay'],
]);
