/** What the page's generator, cmd/server/internal/site, tells this script. */
export interface Settings {
  labels: Readonly<Record<string, string>>;
  /** The URL of the course's folder. */
  course: string;
  /** The page is learn/index.html, which has not chosen a language yet. */
  entrance: boolean;
  /** Absent on the contents page. */
  slug?: string;
  /** Present while an author's folder is served. */
  reload?: { url: string; revision: string };
}

export function label(settings: Settings, key: string, values: Record<string, string | number> = {}): string {
  return (settings.labels[key] ?? key).replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

export function all<Found extends HTMLElement = HTMLElement>(selector: string, root: ParentNode = document): Found[] {
  return [...root.querySelectorAll<Found>(selector)];
}
