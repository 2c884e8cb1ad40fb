import type { Claim, Fact } from '../language/intent.ts';
import { quote } from '../language/quote.ts';
import type { Phrase } from '../support/i18n.ts';
import { labelOf } from './describe.ts';
import { examine } from './facts/examine.ts';
import type { Scene } from './facts/presence.ts';
import { refuted } from './facts/refuted.ts';
import type { StepMemory } from './memory.ts';
import { Resolver } from './resolve.ts';
import type { Screen, ScreenNode } from './screen.ts';
import { viewOf } from './view.ts';

export interface Verdict {
  outcome: 'holds' | 'fails' | 'undecided';
  /** It rests on something not being there, which may yet appear. */
  absence: boolean;
  /** The wording says that the thing goes away, so it may rightly be there at first. */
  vanishing: boolean;
  /** What the driver must be able to see for this verdict to mean anything. */
  needs: ('toasts' | 'keyboard' | 'enabled-state')[];
  evidence: ScreenNode[];
  why: Phrase;
  expected?: string;
  seen?: string;
  nearest: ScreenNode[];
  suggestion?: string;
}

const UNSETTLED: Record<'incomplete' | 'loading', Phrase> = {
  incomplete: { en: 'The screen is empty or still being built.', fr: 'L’écran est vide ou encore en construction.' },
  loading: {
    en: 'The screen is still loading, so nothing can be said to be absent.',
    fr: 'L’écran est en cours de chargement : on ne peut conclure à une absence.',
  },
};

/** The first verdict that settles the matter, else the first that is undecided, else all of them together. */
function combine(verdicts: Verdict[], settling: Verdict['outcome']): Verdict {
  const decisive =
    verdicts.find(({ outcome }) => outcome === settling) ?? verdicts.find(({ outcome }) => outcome === 'undecided');
  const why = (lang: keyof Phrase): string => verdicts.map((verdict) => verdict.why[lang]).join(' ');
  return (
    decisive ?? {
      outcome: settling === 'fails' ? 'holds' : 'fails',
      absence: verdicts.some(({ absence }) => absence),
      vanishing: verdicts.some(({ vanishing }) => vanishing),
      needs: [...new Set(verdicts.flatMap(({ needs }) => needs))],
      evidence: verdicts.flatMap(({ evidence }) => evidence),
      nearest: verdicts.flatMap(({ nearest }) => nearest),
      why: { en: why('en'), fr: why('fr') },
    }
  );
}

/** A quoted text is what a screen can always decide. */
function rewording(claim: Fact & { negated: boolean }, [nearest]: ScreenNode[]): string | undefined {
  const lang = (claim.kind === 'count' ? claim.things : claim.subject).lang;
  const isAbsence = claim.kind === 'shown' && claim.negated;
  const { en, fr } = quote((claim.kind === 'shown' && !isAbsence && nearest && labelOf(nearest)) || '…');
  const wording = isAbsence
    ? { en: `Verify that ${en} is not shown`, fr: `Vérifier que ${fr} n’est pas affiché` }
    : { en: `Verify that ${en} is shown`, fr: `Vérifier que ${fr} est affiché` };
  return lang && wording[lang];
}

function decide(scene: Scene, claim: Claim): Verdict {
  if ('claims' in claim)
    return combine(
      claim.claims.map((one) => decide(scene, { vanishing: claim.vanishing, ...one })),
      claim.kind === 'all' ? 'fails' : 'holds',
    );
  const {
    truth,
    absence = false,
    needs,
    evidence = [],
    nearest = [],
    expected,
    ...rest
  } = refuted(scene, claim, examine(scene, claim));
  const outcome = truth === 'unknown' ? 'undecided' : truth === !claim.negated ? 'holds' : 'fails';
  const verdict: Verdict = {
    ...rest,
    outcome,
    absence,
    vanishing: claim.vanishing === true,
    needs: needs ? [needs] : [],
    evidence,
    nearest,
    expected: claim.negated ? undefined : expected,
  };
  if (outcome === 'undecided') verdict.suggestion = rewording(claim, nearest);
  const { complete, loading } = scene.screen;
  if (!complete && (absence || outcome !== 'holds'))
    return { ...verdict, outcome: 'undecided', why: UNSETTLED.incomplete };
  return loading && absence && outcome === 'holds'
    ? { ...verdict, outcome: 'undecided', why: UNSETTLED.loading }
    : verdict;
}

/** Decides a claim on one screen. It holds only on evidence, and an absence only on a screen that has settled. */
export function judge(screen: Screen, claim: Claim, memory: StepMemory): Verdict {
  return decide({ screen, resolver: new Resolver(viewOf(screen), memory), memory }, claim);
}
