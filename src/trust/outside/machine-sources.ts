// What is seen from this machine: requests, addresses and commands.
import picomatch from 'picomatch';
import { ProcessTree } from '../../recipe/process-tree.ts';
import { messageOf, ParcoursError } from '../../support/errors.ts';
import { comparesValue } from './compare.ts';
import { excerptOf, type OpenSource, type Sighting, textOf, Unreachable } from './source.ts';

export const requestSource: OpenSource = ({ request = '', port }, scene) => {
  const [written = '', method] = request.split(/ +/).reverse();
  const wanted = addressOf(written);
  const isPath = picomatch(plainPath(wanted), { dot: true });
  const isWanted = (url: URL): boolean =>
    isPath(plainPath(url)) &&
    [...wanted.searchParams].every(([name, value]) => url.searchParams.getAll(name).includes(value));
  return {
    async read() {
      const all = scene.receivers.received().filter((each) => each.port === Number(port));
      const matching = all.filter((each) => (method ?? each.method) === each.method && isWanted(addressOf(each.path)));
      const others = excerptOf([...new Set(all.map((each) => `${each.method} ${each.path}`))].join(', '), scene);
      return {
        values: matching.map(({ body }) => body),
        instead: others
          ? { en: `The receiver got only: ${others}`, fr: `Le récepteur n’a reçu que : ${others}` }
          : { en: `No request reached port ${port}.`, fr: `Aucune requête n’a atteint le port ${port}.` },
      };
    },
  };
};

function addressOf(path: string): URL {
  return new URL(path.startsWith('/') ? `http://receiver${path}` : path, 'http://receiver');
}

function plainPath({ pathname }: URL): string {
  return pathname.replace(/(?<=.)\/$/, '');
}

export const httpSource: OpenSource = (check, scene) => ({
  read(deadline) {
    const { http = '', headers, status: wanted } = check;
    return deadline.race(`GET ${http}`, async (signal): Promise<Sighting> => {
      // A redirect could lead to an address that nobody approved.
      const response = await fetch(http, { headers, signal, redirect: 'manual' }).catch((error: Error) => {
        const cause = messageOf(error.cause ?? error) || String((error.cause as NodeJS.ErrnoException).code);
        throw new Unreachable({ en: `${http} does not answer (${cause}).`, fr: `${http} ne répond pas (${cause}).` });
      });
      const { status, ok } = response;
      const body = await textOf(response.body ?? []);
      if (wanted === undefined ? ok : status === wanted) return { values: [body] };
      const answer = `${status} ${excerptOf(body, scene)}`.trim();
      const instead = { en: `The answer is ${answer}`, fr: `La réponse est ${answer}` };
      if (status >= 500) throw new Unreachable(instead);
      const isAbsence = wanted !== undefined || ((status === 404 || status === 410) && !comparesValue(check));
      return { values: [], instead, isDoubtful: !isAbsence };
    });
  },
});

/** The shell's own codes for a command that it could not run. */
const NOT_RUN = [126, 127];

export const commandSource: OpenSource = (check, scene) => {
  const { command: run = '', folder, 'exit-code': wanted = 0 } = check;
  const readsOnce = check.wait === undefined;
  return {
    readsOnce,
    async read(deadline) {
      const tree = new ProcessTree({ run, folder }, scene.surroundings);
      // Whatever it leaves behind would keep its output open.
      const ended = tree.exit.finally(() => tree.stop());
      const [exit, output, errors] = await deadline
        .race(run, () => Promise.all([ended, textOf(tree.stdout), textOf(tree.stderr)]))
        .finally(() => tree.stop());
      if (exit === wanted) return { values: [output], isLast: readsOnce };
      const printed = excerptOf(errors || output, scene);
      const instead = {
        en: `The command ended with ${exit}. ${printed}`.trim(),
        fr: `La commande s’est terminée par ${exit}. ${printed}`.trim(),
      };
      if (typeof exit === 'string' || NOT_RUN.includes(exit)) throw new ParcoursError(instead);
      return { values: [], instead, isDoubtful: comparesValue(check), isLast: readsOnce };
    },
  };
};
