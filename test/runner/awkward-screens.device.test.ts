import { beforeAll, describe, expect, test } from 'vitest';
import { awkwardApk } from '../support/apps.ts';
import { journeyFiles, outcomeOf, type Ran, runOnDevice } from '../support/runs.ts';

const open = (entry: string) => `Appuyer sur « ${entry} »`;
const shows = (text: string) => `Vérifier que « ${text} » est affiché`;

const PASSING: Record<string, string[]> = {
  'accents, emoji, quotes and spaces arrive whole': [
    open('Champs'),
    'Saisir « Éloïse, cœur » dans « Prénom »',
    'Saisir « Bravo 🎂 » dans « Nom »',
    `Saisir « l'été "chaud" $a & (b); #1 » dans « Message »`,
    `Vérifier que « Éloïse, cœur », « Bravo 🎂 » et « l'été "chaud" $a & (b); #1 » sont affichés`,
    'Saisir « ${SPACED} » dans « Prénom »',
    `${open('Afficher')} ; ${shows('longueur 6')}`,
    'Saisir « 100%sûr » dans « Prénom »',
    `${open('Afficher')} ; ${shows('longueur 7')}`,
    'Vider le champ « Prénom » ; vérifier que le champ « Prénom » est vide',
  ],
  'a lost character is repaired, and a mask is accepted': [
    open('Champs capricieux'),
    `Saisir « ${'abcdefghij'.repeat(40)} » dans « Commentaire »`,
    'Saisir « 0612345678 » dans « Téléphone »',
    shows('06 12 34 56 78'),
  ],
  'a field under the keyboard is filled, and the focused one stays empty': [
    open('Sous le clavier'),
    'Saisir « urgent » dans « Remarque »',
    'Fermer le clavier',
    'Vérifier que le champ « Remarque » contient « urgent » et que le champ « Titre » est vide',
  ],
  'hiding an absent or late keyboard does not leave the screen': [
    open('Clavier tardif'),
    'Fermer le clavier',
    `${open('Écrire')} ; ${shows('Clavier demandé')}`,
    'Fermer le clavier',
    shows('Clavier demandé'),
  ],
  'going back leaves the screen even with a keyboard': [
    open('Sous le clavier'),
    'Saisir « a » dans « Titre »',
    'Revenir à l’écran précédent',
    shows('Longue liste'),
  ],
  'a still button is tapped beside a ticking counter': [
    open('Compteur rapide'),
    open('Valider'),
    shows('Touché : Valider'),
  ],
  'a sliding button is tapped once it has stopped': [
    open('Mouvement'),
    `${open('Valider')} ; ${shows('Touché : Valider')}`,
    open('Lancer'),
    `${open('Continuer')} ; ${shows('Touché : Continuer')}`,
  ],
  'a toast is seen': [open('Message éphémère'), open('Enregistrer'), 'Vérifier que le toast « Enregistré » s’affiche'],
  'a row that peeks above a bar is scrolled to': [open('Dernière ligne'), open('Ligne 8'), shows('Touché : Ligne 8')],
  'a target is searched for below, then above': [
    open('Longue liste'),
    open('Élément 45'),
    'Faire défiler jusqu’en bas ; vérifier que « Élément 60 » est affiché',
    `${open('Élément 33')} ; ${shows('Touché : Élément 33')}`,
  ],
  'apostrophes and case do not matter, and the exact spelling wins': [
    open('Typographie'),
    `${open("S'inscrire")} ; ${shows('Touché : S’inscrire')}`,
    `${open('S’abonner')} ; ${shows("Touché : S'abonner")}`,
    `${open('Modifier')} ; ${shows('Touché : Modifier')}`,
    open('Créer'),
  ],
  'a button is reached after a rotation': [
    open('Rotation'),
    `Passer en mode paysage ; ${shows('Paysage')}`,
    `${open('Terminer')} ; faire défiler jusqu’à « Touché : Terminer »`,
  ],
  'the next journey starts upright': [open('Rotation'), shows('Portrait')],
  'a secure window is read through its tree': [
    open('Écran protégé'),
    'Saisir « marie » dans « Identifiant »',
    'Saisir « sésame-42 » dans « Mot de passe »',
    `${open('Se connecter')} ; ${shows('Bienvenue marie')}`,
  ],
  'allow does not tap deny': [
    open('Autorisations'),
    open('Demander les contacts'),
    `Accepter la demande d’autorisation ; ${shows('Permission accordée')}`,
    open('Demander la caméra'),
    `Refuser l’autorisation ; ${shows('Permission refusée')}`,
  ],
  'a check waits for a slow result, and a short freeze is forgiven': [
    open('Attente'),
    `${open('Charger')} ; ${shows('3 résultats')}`,
    'Revenir en arrière',
    open('Gel'),
    `${open('Geler 2 secondes')} ; ${shows('Dégelé')}`,
  ],
  'a link opens': ['Ouvrir le lien awkward://produit/7?a=1&b=2', shows('Lien : awkward://produit/7?a=1&b=2')],
  'each gesture is told apart': [
    open('Gestes'),
    `Appuyer deux fois rapidement sur « Zone tactile » ; ${shows('Appui double')}`,
    `Faire un appui long sur « Zone tactile » ; ${shows('Appui long')}`,
    `Balayer « Zone tactile » vers la droite ; ${shows('Balayage droite')}`,
    `Zoomer sur « Photo » ; ${shows('Zoom avant')}`,
    `Dézoomer sur « Photo » ; ${shows('Zoom arrière')}`,
    'Revenir en arrière',
    open('Glisser-déposer'),
    `Faire glisser « Pomme » sur « Corbeille » ; ${shows('Pomme déposée')}`,
  ],
  'controls are brought to a state': [
    open('Réglages'),
    'Régler le curseur « Volume » sur 65',
    'Choisir « Suisse » dans la liste « Pays »',
    'Activer « Notifications »',
    'Cocher « Conditions »',
    `${open('Résumer')} ; ${shows('volume=65 pays=Suisse notifications=true conditions=true')}`,
  ],
  'a condition acts only when it holds': [
    open('Fenêtres'),
    'Si « Fermer » est visible, appuyer dessus',
    open('Ouvrir le dialogue'),
    'Si « Fermer » est visible, appuyer dessus',
    'Vérifier que « Tout effacer ? » n’est plus affiché',
  ],
  'data outlives a restart': [
    open('Stockage'),
    `${open('Incrémenter')} ; ${shows('préférences=1 fichier=1 base=1 mémoire=1')}`,
    'Redémarrer l’application',
    open('Stockage'),
    `${open('Incrémenter')} ; ${shows('préférences=2 fichier=2 base=2 mémoire=1')}`,
  ],
  'the next journey starts on fresh data': [
    open('Stockage'),
    `${open('Incrémenter')} ; ${shows('préférences=1 fichier=1 base=1')}`,
  ],
};

/** The outcome to expect, then the steps. */
const NOT_PASSING: Record<string, [RegExp, ...string[]]> = {
  'another emoji is not the same text': [/^failed at 2/, open('Typographie'), shows('Bravo 🎂')],
  'a number is not found inside another': [/^failed at 2/, open('Typographie'), shows('0 article')],
  'a field that drops characters': [
    /^failed at 2: .*pas accepté son texte/,
    open('Champs capricieux'),
    `Saisir « ${'abcdefghij'.repeat(40)} » dans « Texte long »`,
  ],
  'a toast from an earlier step': [
    /^failed at 5/,
    open('Message éphémère'),
    open('Enregistrer'),
    'Vérifier que le toast « Enregistré » s’affiche',
    open('Ne rien faire'),
    'Vérifier que le toast « Enregistré » s’affiche',
  ],
  'a text under the keyboard': [
    /^(failed|inconclusive) at 3: .*clavier/,
    open('Sous le clavier'),
    'Vérifier que le clavier est affiché',
    shows('Envoyer'),
  ],
  'a late error': [/^failed at 3/, open('Paiement'), open('Payer'), 'Vérifier que « Erreur » n’est pas affiché'],
  'absence under a spinner': [
    /^(failed|inconclusive) at 3/,
    open('Attente'),
    open('Charger sans fin'),
    'Vérifier que « Erreur » n’est pas affiché',
  ],
  'the screen that is leaving': [/^failed at 2/, open('Paiement'), shows('Longue liste')],
  'a missing label': [/^failed at 2: .*jusqu’au bout/, open('Longue liste'), open('Élément 61')],
  'a disabled button': [/^failed at 2/, open('Typographie'), open('Indisponible')],
  'equal candidates': [/^inconclusive at 2/, open('Typographie'), open('Supprimer')],
  'a target that never stops': [/^inconclusive at 2: .*bouger/, open('Mouvement'), open('Attrape-moi')],
  'half a sentence': [/^inconclusive at 2/, open('Paiement'), 'Vérifier que « Payer » est rouge'],
  'an unanswered permission dialog': [
    /^inconclusive at 3: .*autorisation/,
    open('Autorisations'),
    open('Demander la caméra'),
    'Vérifier que « Permission refusée » n’est pas affiché',
  ],
  'a crash in the last step': [/^failed at 2: .*Plantage immédiat.*\tat /s, open('Plantage'), open('Planter')],
  'a crash that shows during a later step': [
    /^failed at 2: .*Plantage différé/s,
    open('Plantage'),
    open('Planter plus tard'),
    shows('Plantage'),
    'Vérifier que « Erreur » n’est pas affiché',
  ],
  'a crash on another thread': [/^failed at 2: .*arrière-plan/s, open('Plantage'), open('Planter en arrière-plan')],
  'a freeze in the last step': [/^failed at 2: .*figée/, open('Gel'), open('Geler')],
  'a WebView, which this device lacks': [/^error at \d: .*WebView/, open('Page web'), shows('Bonjour du web')],
  'a native library that is loaded': [/^error at 2: .*loaded/, open('Code natif'), open('Charger la bibliothèque')],
};

describe('what must pass', () => {
  let ran: Ran;
  beforeAll(async () => {
    ran = await runOnDevice(
      ['--apk', await awkwardApk(), '--var', 'SPACED=a b  c', '--animations'],
      journeyFiles(PASSING),
    );
  });

  test.each(Object.keys(PASSING))('%s', (name) => {
    expect(outcomeOf(ran.journey(name))).toBe('passed');
  });

  test('every step has a screenshot and says why it passed', () => {
    for (const step of ran.run.journeys.flatMap(({ steps }) => steps)) {
      expect(step, step.text).toMatchObject({ decidedBy: 'rule', reasoning: expect.stringMatching(/\w/) });
      expect(step.frames[0]?.screenshot, step.text).toMatch(/^screens\//);
    }
  });

  test('a black screenshot is explained, and no other', () => {
    const { steps } = ran.journey('a secure window is read through its tree');
    expect(steps[0]!.frames[0]!.note).toBeUndefined();
    expect(steps.at(-1)!.frames.at(-1)!.note).toContain('FLAG_SECURE');
  });

  test('the exact spelling is the one tapped', () => {
    const { steps } = ran.journey('apostrophes and case do not matter, and the exact spelling wins');
    expect(steps.at(-1)!.frames[0]!.evidence[0]!.label).toContain('Créer');
  });

  test('a tap is marked in the pixels of the rotated screen', () => {
    const frame = ran
      .journey('a button is reached after a rotation')
      .steps[2]!.frames.find((f) => f.action?.kind === 'tap')!;
    const [x, y] = frame.action!.paths![0]![0]!;
    expect([frame.width, frame.height]).toEqual([2400, 1080]);
    expect(x).toBeGreaterThan(1200);
    expect(y).toBeLessThan(1080);
  });
});

describe('what must not pass', () => {
  let ran: Ran;
  beforeAll(async () => {
    const journeys = Object.entries(NOT_PASSING).map(([name, [, ...steps]]) => [name, steps]);
    ran = await runOnDevice(
      ['--apk', await awkwardApk(), '--wait', '1500ms', '--animations'],
      journeyFiles(Object.fromEntries(journeys)),
    );
  });

  test.each(Object.entries(NOT_PASSING))('%s', (name, [expected]) => {
    expect(outcomeOf(ran.journey(name))).toMatch(expected);
  });

  test('a failure wins the exit code, and the console points at its line', () => {
    expect(ran.exitCode).toBe(1);
    expect(ran.output).toMatch(/00\.journey\.xml:4/);
  });

  test('equal candidates are listed, and a crash keeps its log', () => {
    expect(ran.journey('equal candidates').steps[1]!.candidates).toHaveLength(2);
    expect(ran.journey('a crash in the last step').steps[1]!.logcat).toMatch(/^logs\//);
  });

  test('the steps after a late crash are skipped', () => {
    const { steps } = ran.journey('a crash that shows during a later step');
    expect(steps.map(({ status }) => status)).toEqual(['passed', 'failed', 'skipped', 'skipped']);
  });
});
