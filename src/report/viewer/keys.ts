import { useLayoutEffect } from 'preact/hooks';

/** Shortcuts, by `KeyboardEvent.key`. They stand aside while the reader types or a dialog is open. */
export function useKeys(shortcuts: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const typing = event.target instanceof Element && event.target.matches('input, textarea, select');
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      const shortcut = shortcuts[event.key];
      if (!shortcut || typing || modified || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      shortcut();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  });
}
