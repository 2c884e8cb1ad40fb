// Options that several commands share.
import { InvalidArgumentError, Option } from 'commander';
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

export function moduleOption(): Option {
  const help = say({ en: 'the app’s module, such as :app', fr: 'le module de l’application, comme :app' });
  return new Option('--module <name>', help);
}

export function modelUrlOption(): Option {
  return new Option('--model-url <url>', say({ en: 'the model’s server', fr: 'le serveur du modèle' }));
}

export function portOption(): Option {
  const help = say({
    en: 'the port to listen on (default: any free one)',
    fr: 'port d’écoute (par défaut : un port libre)',
  });
  return new Option('--port <port>', help).argParser((text) => {
    if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
    throw new InvalidArgumentError(say({ en: 'A port goes from 0 to 65535.', fr: 'Un port va de 0 à 65535.' }));
  });
}

/** Reads an option that may be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
