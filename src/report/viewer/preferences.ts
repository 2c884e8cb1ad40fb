// The reader's language and theme. Storage may be forbidden, and then a choice lasts as long as the page.
import { type Lang, setUiLang } from '../../support/i18n.ts';

const root = document.documentElement;

export function restorePreferences(): void {
  root.dataset.theme = stored('theme') ?? '';
  root.lang = stored('lang') ?? root.lang;
  setUiLang(root.lang === 'fr' ? 'fr' : 'en');
}

export function chooseLang(lang: Lang): void {
  setUiLang(lang);
  root.lang = lang;
  store('lang', lang);
}

export function toggleTheme(): void {
  const dark = root.dataset.theme ? root.dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  root.dataset.theme = dark ? 'light' : 'dark';
  store('theme', root.dataset.theme);
}

function stored(name: string): string | null {
  try {
    return localStorage.getItem(`parcours.${name}`);
  } catch {
    return null;
  }
}

function store(name: string, value: string): void {
  try {
    localStorage.setItem(`parcours.${name}`, value);
  } catch {}
}
