// What the playground keeps between visits. Storage may be forbidden or full; the page works without it.
import * as v from 'valibot';
import { sketchSchema } from './sketch';

const STORAGE_VERSION = 1;

interface Slot<T> {
  load(): T | undefined;
  /** Reports whether the value was kept. */
  save(value: T): boolean;
}

function slot<T extends object>(key: string, schema: v.GenericSchema<unknown, T>): Slot<T> {
  return {
    load() {
      try {
        const stored = JSON.parse(localStorage.getItem(key) ?? '');
        return stored.version === STORAGE_VERSION ? v.parse(schema, stored) : undefined;
      } catch {
        return undefined;
      }
    },
    save(value) {
      try {
        localStorage.setItem(key, JSON.stringify({ version: STORAGE_VERSION, ...value }));
        return true;
      } catch {
        return false;
      }
    },
  };
}

const preferencesSchema = v.object({
  language: v.optional(v.picklist(['en', 'ru', 'zh'])),
  theme: v.optional(v.picklist(['light', 'dark'])),
});

export type Preferences = v.InferOutput<typeof preferencesSchema>;

export const storedDraft = slot('loopscope.draft', sketchSchema);
export const storedPreferences = slot('loopscope.preferences', preferencesSchema);
