import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { languageNames, type Language } from '../i18n/words';
import type { Trace } from '../trace/types';
import { Icon, IconButton, Select } from '../views/basics';
import type { Look } from './preferences';
import type { Server } from './server';
import type { Session } from './session';

export type DialogName = 'versions' | 'native' | 'orders' | 'keys' | 'embed';

interface HeaderProps {
  session: Session;
  look: Look;
  server: Server;
  onDialog(name: DialogName): void;
}

export function Header({ session, look, server, onDialog }: HeaderProps): VNode {
  const { say, language } = look.words;
  const trace = session.shown?.playback.recording.trace;
  const picker = useRef<HTMLInputElement>(null);
  const action = (label: string, act: (() => void) | undefined): VNode => (
    <button type="button" class="button" disabled={!act} onClick={act}>
      {label}
    </button>
  );
  return (
    <header class="masthead">
      <h1>
        <img src="icon.svg" alt="" width="24" height="24" />
        Loopscope
      </h1>
      <span class="tagline">{say('page.tagline')}</span>
      <div class="actions">
        {server.course && (
          <a class="button" href={`${server.course}${language}/index.html`}>
            {say('action.course')}
          </a>
        )}
        {action(say('action.compare'), () => onDialog('versions'))}
        {server.native && action(say('action.native'), () => onDialog('native'))}
        {action(say('action.share'), session.share)}
      </div>
      <Select
        label={say('action.language')}
        value={language}
        choices={Object.entries(languageNames) as [Language, string][]}
        onChange={look.setLanguage}
      />
      <IconButton icon="theme" label={say('action.theme')} onClick={look.toggleTheme} />
      <button
        type="button"
        class="button square"
        popovertarget="menu"
        title={say('action.more')}
        aria-label={say('action.more')}
      >
        <Icon name="more" />
      </button>
      <div id="menu" class="menu" popover="auto" onClick={({ currentTarget }) => currentTarget.hidePopover()}>
        {action(say('embed.copy'), () => onDialog('embed'))}
        {action(say('action.saveTrace'), trace && (() => save(trace)))}
        {action(say('action.openTrace'), () => picker.current?.click())}
        {action(say('keys.title'), () => onDialog('keys'))}
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Otherwise picking the same file again would be no change.
          if (file) session.openTrace(file).finally(() => (currentTarget.value = ''));
        }}
      />
    </header>
  );
}

function save(trace: Trace): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(trace)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: 'loopscope-trace.json' }).click();
  URL.revokeObjectURL(href);
}
