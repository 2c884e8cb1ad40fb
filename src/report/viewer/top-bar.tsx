import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Lang, type Phrase, say, uiLang } from '../../support/i18n.ts';
import { formatDate } from '../words.ts';
import { Dialog, IconButton } from './controls.tsx';
import { useKeys } from './keys.ts';
import { run } from './page.ts';
import { toggleTheme } from './preferences.ts';

const SHORTCUTS: [keys: string[], does: Phrase][] = [
  [['/'], { en: 'Search', fr: 'Rechercher' }],
  [['j', 'k'], { en: 'Next or previous journey', fr: 'Parcours suivant ou précédent' }],
  [['→', '←'], { en: 'Next or previous step', fr: 'Étape suivante ou précédente' }],
  [['p'], { en: 'Play or pause', fr: 'Lecture ou pause' }],
  [['Esc'], { en: 'Back to the overview', fr: 'Retour à la vue d’ensemble' }],
  [['?'], { en: 'This list', fr: 'Cette liste' }],
];

const SOURCES = {
  gradle: { en: 'Results of the Gradle engine', fr: 'Résultats du moteur Gradle' },
  agent: { en: 'As reported by an agent', fr: 'D’après le rapport d’un agent' },
};

export function TopBar({ onLang }: { onLang: (lang: Lang) => void }): VNode {
  const [helping, setHelping] = useState(false);
  useKeys({ '?': () => setHelping(true) });
  const other = uiLang() === 'fr' ? 'en' : 'fr';
  const shortcuts = { en: 'Keyboard shortcuts', fr: 'Raccourcis clavier' };
  return (
    <header class="top">
      <a class="brand" href="#all">
        <svg viewBox="0 0 28 28" aria-hidden="true">
          <rect width="28" height="28" rx="8" />
          <path d="M8 20h8a3 3 0 0 0 0-6h-4a3 3 0 0 1 0-6h8" />
          <circle cx="8" cy="20" r="2.4" />
          <circle cx="20" cy="8" r="2.4" />
        </svg>
        parcours
      </a>
      <p class="dotted">
        {run.app && <span title={run.app.sha256}>{`${run.app.id} ${run.app.version ?? ''}`}</span>}
        {run.source !== 'parcours' && <span>{say(SOURCES[run.source])}</span>}
        {run.shard && <span>{`${say({ en: 'Shard', fr: 'Fragment' })} ${run.shard.index}/${run.shard.total}`}</span>}
        <time dateTime={run.startedAt}>{formatDate(run.startedAt)}</time>
      </p>
      <button type="button" class="quiet" lang={other} onClick={() => onLang(other)}>
        {{ en: 'English', fr: 'Français' }[other]}
      </button>
      <IconButton icon="moon" label={{ en: 'Light or dark', fr: 'Clair ou sombre' }} onClick={toggleTheme} />
      <span class="wide-only">
        <IconButton icon="keyboard" label={shortcuts} onClick={() => setHelping(true)} />
      </span>
      {helping && (
        <Dialog title={say(shortcuts)} onClose={() => setHelping(false)}>
          <dl class="facts">
            {SHORTCUTS.map(([keys, does]) => (
              <div>
                <dt>
                  {keys.map((key) => (
                    <kbd>{key}</kbd>
                  ))}
                </dt>
                <dd>{say(does)}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </header>
  );
}
