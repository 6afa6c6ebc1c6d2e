import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { CODE_MARK } from '../i18n/words';

/** A message from the catalogue, with its code set as code. All of it is text, never markup. */
export function Rich({ text }: { text: string }): VNode {
  return <>{text.split(CODE_MARK).map((part, position) => (position % 2 ? <code>{part}</code> : part))}</>;
}

const iconPaths = {
  play: 'M5 3l8 5-8 5z',
  pause: 'M5 3v10M11 3v10',
  first: 'M4 3v10M12 3L7 8l5 5',
  last: 'M12 3v10M4 3l5 5-5 5',
  back: 'M10 3L5 8l5 5',
  forward: 'M6 3l5 5-5 5',
  plus: 'M3 8h10M8 3v10',
  minus: 'M3 8h10',
  fit: 'M2 3v10M14 3v10M5 8h6',
  close: 'M4 4l8 8M12 4l-8 8',
  stop: 'M4 4h8v8H4z',
  more: 'M3 8h.1M8 8h.1M13 8h.1',
  theme: 'M13.5 9.5A6 6 0 116.5 2.5a5 5 0 007 7z',
} as const;

export type IconName = keyof typeof iconPaths;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={iconPaths[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  /** A button that cannot act keeps the focus, so that the keyboard goes on working. */
  inactive?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, inactive, onClick }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class="button square"
      title={label}
      aria-label={label}
      aria-disabled={inactive}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

interface SelectProps<T> {
  label: string;
  value: T;
  choices: readonly (readonly [value: T, text: string])[];
  onChange(value: T): void;
}

export function Select<T extends string | number>({ label, value, choices, onChange }: SelectProps<T>): VNode {
  // As strings: a number never equals the element's value, so each step would set it and lay the menu out again.
  const options = useMemo(
    () => choices.map(([choice, text]) => <option value={String(choice)}>{text}</option>),
    [JSON.stringify(choices)],
  );
  return (
    <select
      class="select"
      aria-label={label}
      title={label}
      value={String(value)}
      onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex]![0])}
    >
      {options}
    </select>
  );
}

interface PanelProps {
  title: string;
  class: string;
  /** Shown at the far end of the title. */
  aside?: ComponentChildren;
  children?: ComponentChildren;
}

export function Panel({ title, class: name, aside, children }: PanelProps): VNode {
  return (
    <div class={`panel ${name}`} role="group" aria-label={title}>
      <div class="panel-head">
        <span class="panel-title">{title}</span>
        {aside}
      </div>
      {children}
    </div>
  );
}
