import type { Cell } from '../runner/job.ts';
import { InputError } from '../support/errors.ts';

const MOST_CELLS = 100;

const AXES: Record<string, (value: string) => Cell | undefined> = {
  locale: (value) => (/^[a-z]{2,3}(-[a-z0-9]{2,8})*$/i.test(value) ? { name: value, locale: value } : undefined),
  theme: (value) => (value === 'light' || value === 'dark' ? { name: value, darkMode: value === 'dark' } : undefined),
  'font-scale': (value) => {
    const fontScale = Number(value);
    return fontScale >= 0.5 && fontScale <= 3 ? { name: `×${fontScale}`, fontScale } : undefined;
  },
};

/** Every combination of axes such as `locale=fr-FR,en-US theme=dark`; one undefined cell when there is no axis. */
export function matrixCells(matrix: string[] = []): (Cell | undefined)[] {
  const axes = new Map<string, Map<string, Cell>>();
  for (const axis of matrix
    .join(' ')
    .replace(/\s*([,=])\s*/g, '$1')
    .split(/[\s;]+/)
    .filter(Boolean)) {
    const [name = '', values = ''] = axis.split('=');
    const cells = axes.get(name) ?? new Map<string, Cell>();
    for (const value of values.split(',')) {
      const cell = Object.hasOwn(AXES, name) ? AXES[name]?.(value) : undefined;
      if (!cell) throw badMatrix(axis);
      cells.set(cell.name, cell);
    }
    axes.set(name, cells);
  }

  let cells: (Cell | undefined)[] = [undefined];
  for (const axis of axes.values()) {
    cells = cells.flatMap((cell) =>
      [...axis.values()].map((value) => ({
        ...cell,
        ...value,
        name: cell ? `${cell.name}, ${value.name}` : value.name,
      })),
    );
    if (cells.length > MOST_CELLS) {
      throw new InputError({
        en: `--matrix has more than ${MOST_CELLS} combinations.`,
        fr: `--matrix compte plus de ${MOST_CELLS} combinaisons.`,
      });
    }
  }
  return cells;
}

function badMatrix(axis: string): InputError {
  const example = 'locale=fr-FR,en-US theme=light,dark font-scale=1,1.5';
  return new InputError({
    en: `--matrix cannot read "${axis}". Write it like this: ${example}`,
    fr: `--matrix ne comprend pas « ${axis} ». Écrivez par exemple : ${example}`,
  });
}
