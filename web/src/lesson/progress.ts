import * as v from 'valibot';

const VERSION = 1;

const schema = v.looseObject({
  version: v.number(),
  /** Exercises, as "lesson#name". Every language shares them. */
  solved: v.array(v.string()),
  /** The lesson opened last. */
  last: v.optional(v.string()),
  /** The learner's latest code for each Fix exercise, with the code it started from. */
  drafts: v.optional(v.record(v.string(), v.object({ start: v.string(), source: v.string() })), {}),
});

export type Progress = v.InferOutput<typeof schema>;

type Store = Pick<Storage, 'getItem' | 'setItem'>;

/** One course's progress. Without storage, or with a later release's data in it, it lasts only as long as the page. */
export class ProgressStore {
  #current: Progress = { version: VERSION, solved: [], drafts: {} };
  #saving = true;

  constructor(
    private readonly key: string,
    private readonly storage: () => Store,
  ) {}

  read(): Progress {
    if (!this.#saving) return this.#current;
    try {
      const stored: unknown = JSON.parse(this.storage().getItem(this.key) ?? 'null');
      if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), stored)) this.#saving = false;
      else this.#current = v.parse(schema, stored);
    } catch {
      // Nothing is stored yet, storage is blocked, or its content is damaged.
    }
    return this.#current;
  }

  /** Reads again first, so that what another tab has solved is kept. */
  update(change: (progress: Progress) => Partial<Progress>): void {
    const before = this.read();
    this.#current = { ...before, ...change(before) };
    try {
      if (this.#saving) this.storage().setItem(this.key, JSON.stringify(this.#current));
    } catch {
      this.#saving = false;
    }
  }
}

export function exerciseId(slug: string | undefined, name: string | undefined): string {
  return `${slug ?? 'index'}#${name}`;
}
