import type { RunResult } from '../../runner/api';
import type { Exhibit, Look, Mount, Player } from '../contract';
import type { LoopScopeElement } from '../public';
import { styleSheet } from '../sheet';
import { codeBlocks, filenameOf, modeIn, readCode } from './code';
import { loaderWords, lookAround } from './look';
import { base, defaultMode, load } from './script';

declare const LOADER_CSS: string;
declare const PLAYER_FILE: string;

/** A block of the site's own that an element stands for, though the block is not inside it. */
export interface Adopted {
  pre: HTMLElement;
  /** The outermost element of the block. */
  frame: HTMLElement;
  /** Makes room for the player, or undoes that. */
  makeRoom(open: boolean): void;
}

const sheet = styleSheet(LOADER_CSS);

export const connected = new Set<LoopScope>();

function create<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className = ''): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { className });
}

/** `<loop-scope>`. It changes neither its children nor its attributes, which a framework may own. */
export class LoopScope extends HTMLElement implements LoopScopeElement {
  static readonly observedAttributes = ['mode', 'theme'];

  adopted?: Adopted;
  readonly #article = create('slot');
  readonly #ours = create('div', 'ours');
  readonly #launch = create('button', 'launch');
  readonly #problem = create('p', 'problem');
  #exhibit?: Exhibit;
  /** The article's text when `#exhibit` was read from it. */
  #seen?: string;
  /** The path of the page on which the reader opened it, until the reader closes it. */
  #inUseAt?: string;
  #opened?: { player: Player; container: HTMLElement };

  constructor() {
    super();
    const root = this.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [sheet];
    root.append(this.#article, this.#ours);
    this.#ours.append(this.#problem, this.#launch);
    this.#problem.hidden = true;
    this.#problem.role = 'alert';
    this.#launch.type = 'button';
    this.#launch.part.add('run');
    // A failure to load is already on the page.
    this.#launch.addEventListener('click', () => this.open().catch(() => undefined));
  }

  get source(): string {
    return this.#read().source;
  }

  set source(source: string) {
    this.#read().source = source;
    this.#opened?.player.edit(source);
  }

  async open(): Promise<void> {
    const player = await this.#mount();
    if (this.isConnected) player.begin();
  }

  async run(): Promise<RunResult> {
    return (await this.#mount()).run();
  }

  close(): void {
    if (this.isConnected) this.#inUseAt = undefined;
    if (!this.#opened) return;
    const { player, container } = this.#opened;
    const hadFocus = this.matches(':focus-within');
    this.#opened = undefined;
    player.dispose();
    container.remove();
    this.#showPlayer(false);
    if (hadFocus) this.#launch.focus();
  }

  /** Carries on for an element whose block the site has just drawn anew, as Docusaurus does once it has hydrated. */
  succeed(earlier: LoopScope): void {
    if (earlier.#inUseAt !== location.pathname || earlier.#exhibit?.original !== this.#read().original) return;
    this.source = earlier.#exhibit.source;
    this.#launch.click();
  }

  connectedCallback(): void {
    connected.add(this);
    this.refresh();
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.isConnected) return;
      connected.delete(this);
      this.close();
    });
  }

  attributeChangedCallback(): void {
    if (connected.has(this)) this.refresh();
  }

  /** Catches up with the page: its language, its theme and the example's text. */
  refresh(): void {
    const { source } = this.#read();
    const look = this.#look();
    const words = loaderWords[look.language];
    const mode = this.#option('mode');
    this.#launch.textContent = words[mode === 'predict' || mode === 'edit' ? mode : 'run'];
    this.#launch.classList.toggle('short', source.split('\n').length < 3);
    this.#problem.textContent = words.unavailable;
    this.#ours.style.colorScheme = look.theme;
    this.#opened?.player.show(look);
  }

  #block(): Element {
    return this.adopted?.pre ?? codeBlocks(this)[0] ?? this;
  }

  #read(): Exhibit {
    const block = this.#block();
    if (this.#exhibit && block.textContent === this.#seen) return this.#exhibit;
    this.#seen = block.textContent;
    const original = readCode(block);
    if (original === this.#exhibit?.original) return this.#exhibit;
    // A site that navigates by patching its nodes has put another example here.
    this.close();
    return (this.#exhibit = {
      base,
      load,
      original,
      source: original,
      option: (name) => this.#option(name),
      announce: (type, detail) => this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
      close: () => this.close(),
    });
  }

  #option(name: string): string | undefined {
    const own = this.getAttribute(name);
    if (name === 'filename') return own ?? filenameOf(this.#block());
    if (name === 'mode') return own ?? modeIn(this.#exhibit?.original ?? '') ?? defaultMode;
    return own ?? undefined;
  }

  #look(): Look {
    const { language, theme } = lookAround(this.adopted?.frame ?? this, this.#ours);
    const chosen = this.#option('theme');
    return { language, theme: chosen === 'light' || chosen === 'dark' ? chosen : theme };
  }

  async #mount(): Promise<Player> {
    this.#inUseAt = location.pathname;
    this.#launch.ariaBusy = 'true';
    this.#problem.hidden = true;
    try {
      const mount = await load<Mount>(PLAYER_FILE);
      const exhibit = this.#read();
      if (this.#opened) return this.#opened.player;
      const hadFocus = this.#launch.matches(':focus');
      const container = this.#ours.appendChild(create('div'));
      this.#showPlayer(true);
      const player = mount(container, exhibit, this.#look());
      this.#opened = { player, container };
      if (hadFocus) container.focus({ preventScroll: true });
      // The reader may have left the page while the player was loading.
      if (!this.isConnected) this.disconnectedCallback();
      return player;
    } catch (error) {
      this.#problem.hidden = false;
      throw error;
    } finally {
      this.#launch.ariaBusy = null;
    }
  }

  #showPlayer(open: boolean): void {
    this.#article.hidden = this.#launch.hidden = open;
    this.adopted?.makeRoom(open);
  }
}
