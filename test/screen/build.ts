import { explain } from '../../src/explain/explain.ts';
import { parseScreen } from '../../src/screen/parse-screen.ts';

type Attributes = Record<string, string | boolean | number>;
export type Bounds = [number, number, number, number];

const escapeXml = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;').replaceAll('\n', '&#10;');

/** A node as `uiautomator dump` writes it. `id` and `desc` are short for the real attributes. */
export function node(
  kind: string,
  [left, top, right, bottom]: Bounds,
  { id, desc, ...rest }: Attributes = {},
  ...children: string[]
) {
  const attributes = {
    class: kind.includes('.') ? kind : `android.widget.${kind}`,
    package: 'shop',
    'resource-id': id ? (String(id).includes(':') ? id : `shop:id/${id}`) : '',
    'content-desc': desc ?? '',
    hint: '',
    clickable: /Button|EditText|CheckBox|Switch/.test(kind),
    checkable: /CheckBox|Switch|Radio/.test(kind),
    bounds: `[${left},${top}][${right},${bottom}]`,
    ...rest,
  };
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${escapeXml(String(value))}"`);
  return `<node ${written.join(' ')}>${children.join('')}</node>`;
}

export const text = (label: string, bounds: Bounds, more: Attributes = {}) =>
  node('TextView', bounds, { text: label, ...more });
export const button = (label: string, bounds: Bounds, more: Attributes = {}) =>
  node('Button', bounds, { text: label, ...more });
export const page = (...children: string[]) => node('FrameLayout', [0, 0, 1080, 2400], {}, ...children);
export const windows = (...roots: string[]) =>
  parseScreen(`<hierarchy width="1080" height="2400">${roots.join('')}</hierarchy>`);
export const screenOf = (...children: string[]) => windows(page(...children));

/** The bounds of the nth line of a page. */
export const line = (at: number, left = 40, right = 1040): Bounds => [left, 300 + 150 * at, right, 400 + 150 * at];

/** The outcome of a step or, when it has a target, that node's label or id. */
export function tried(step: string, screen: ReturnType<typeof parseScreen>) {
  const { prospect } = explain(step, screen);
  const [found] = prospect?.nodes ?? [];
  if (prospect?.blocked) return prospect.blocked;
  return prospect?.outcome === 'target'
    ? `→ ${found!.resourceId.split('/').at(-1) || found!.text || found!.description}`
    : prospect?.outcome;
}

const row = (at: number, name: string, price: string, removable = true) =>
  node(
    'LinearLayout',
    [0, 700 + 200 * at, 1080, 900 + 200 * at],
    { clickable: true, id: `row_${at}` },
    text(name, [40, 740 + 200 * at, 500, 800 + 200 * at]),
    text(price, [560, 740 + 200 * at, 800, 800 + 200 * at]),
    removable
      ? node('ImageButton', [900, 740 + 200 * at, 1020, 860 + 200 * at], { desc: 'Delete', id: `bin_${at}` })
      : '',
  );

const tab = (at: number, label: string, selected = false) =>
  node(
    'FrameLayout',
    [360 * at, 2250, 360 * at + 360, 2400],
    { clickable: !selected, selected },
    text(label, [360 * at + 100, 2320, 360 * at + 260, 2370], { selected }),
  );

/** A shop's cart, with something of each kind on it. */
export const CART = screenOf(
  node(
    'Toolbar',
    [0, 60, 1080, 220],
    {},
    node('ImageButton', [0, 80, 120, 200], { desc: 'Navigate up' }),
    text('Mon panier', [160, 100, 600, 180]),
    node('ImageButton', [820, 80, 940, 200], { id: 'ic_search' }),
    node('ImageButton', [960, 80, 1080, 200], { desc: 'More options' }),
  ),
  text('10 articles', [40, 250, 400, 310]),
  text('Code promo', [40, 340, 400, 400]),
  node('EditText', [40, 410, 1040, 530], { id: 'code', text: 'ÉTÉ 2024', hint: 'Facultatif' }),
  node('EditText', [40, 550, 1040, 670], { id: 'note', text: 'Commentaire', hint: 'Commentaire' }),
  node(
    'ListView',
    [0, 700, 1080, 1300],
    {},
    row(0, 'Pommes', '3,20 €'),
    row(1, 'Pêches', '4,10 €'),
    row(2, 'Sac', '0,10 €', false),
  ),
  node(
    'LinearLayout',
    [0, 1320, 1080, 1440],
    { clickable: true },
    text('Livraison express', [40, 1350, 700, 1410]),
    node('Switch', [900, 1340, 1040, 1420], { id: 'express', clickable: false }),
  ),
  node('CheckBox', [40, 1460, 1040, 1560], { text: "J'accepte les conditions", checked: true, id: 'terms' }),
  text('Sous-total : 7,40 €', [40, 1600, 1040, 1660]),
  text('Total', [40, 1700, 400, 1760]),
  text('12,50 €', [800, 1700, 1040, 1760]),
  button('PAYER', [40, 1820, 520, 1940]),
  button('Vider le panier', [560, 1820, 1040, 1940], { enabled: false }),
  text('Non connecté', [40, 2000, 1040, 2060]),
  node('LinearLayout', [0, 2250, 1080, 2400], {}, tab(0, 'Accueil'), tab(1, 'Achats', true), tab(2, 'Profil')),
);
