// Options that several commands share.
import { Option } from 'commander';
import { say } from '../support/i18n.ts';

export function outOption(): Option {
  return new Option('--out <dir>', say({ en: 'where to write the results', fr: 'où écrire les résultats' }));
}

export function singleFileOption(): Option {
  const help = say({ en: 'put the pictures inside index.html', fr: 'mettre les images dans index.html' });
  return new Option('--single-file', help);
}

export function baselineOption(): Option {
  const help = say({ en: 'compare with an earlier run', fr: 'comparer à une exécution antérieure' });
  return new Option('--baseline <run>', help);
}

export function jsonOption(): Option {
  return new Option('--json', say({ en: 'print the result as JSON', fr: 'afficher le résultat en JSON' }));
}
