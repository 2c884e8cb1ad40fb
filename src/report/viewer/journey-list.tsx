import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { fold, tidy } from '../../language/spelling.ts';
import { type Phrase, say } from '../../support/i18n.ts';
import type { Status } from '../events.ts';
import { allSteps, causeOf, endingStep, isProblem, type Journey, type Step, usageOf } from '../run.ts';
import { countPhrase, formatCost, formatDuration, kindsIn, placeOf } from '../words.ts';
import { Badges } from './badges.tsx';
import { Bar } from './controls.tsx';
import { Icon, StatusIcon } from './icons.tsx';
import { useKeys } from './keys.ts';
import { journeys, run } from './page.ts';
import { hrefOf, stepHref, stepName } from './route.ts';
import { Screen } from './screen.tsx';
import { actionBefore } from './stage.tsx';
import { Facts } from './step-details.tsx';
import { StepLink } from './step-list.tsx';
import { typeset } from './typography.ts';

type Facet = 'device' | 'cell' | 'tag';

export interface Filter extends Partial<Record<Facet, string>> {
  query?: string;
  kind?: Status | 'flaky';
}

const FACETS: Record<Facet, { all: Phrase; of: (journey: Journey) => string[] }> = {
  device: { all: { en: 'All devices', fr: 'Tous les appareils' }, of: ({ device }) => (device ? [device] : []) },
  cell: { all: { en: 'All settings', fr: 'Tous les réglages' }, of: ({ cell }) => (cell ? [cell] : []) },
  tag: { all: { en: 'All tags', fr: 'Toutes les étiquettes' }, of: ({ tags }) => tags },
};

/** Beyond this, a row's bar shows shares rather than one mark for each step. */
const MAX_MARKS = 24;
/** More than fill a window. The other rows come once these are painted. */
const FIRST_ROWS = 40;

export function JourneyList({ filter, onFilter }: { filter: Filter; onFilter: (filter: Filter) => void }): VNode {
  const search = useRef<HTMLInputElement>(null);
  useKeys({ '/': () => search.current?.focus(), j: () => moveFocus(1), k: () => moveFocus(-1) });
  const [painted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  const facets = Object.keys(FACETS) as Facet[];
  const words = plain(filter.query ?? '')
    .split(/\s+/)
    .filter(Boolean);
  const shown = journeys
    .filter((journey) => !filter.kind || (filter.kind === 'flaky' ? journey.flaky : journey.status === filter.kind))
    .filter((journey) => facets.every((facet) => !filter[facet] || FACETS[facet].of(journey).includes(filter[facet])))
    .map((journey) => ({ journey, found: searchIn(journey, words) }))
    .filter(({ found }) => found);
  const searchLabel = say({ en: 'Search journeys and steps', fr: 'Chercher un parcours, une étape' });
  return (
    <section aria-labelledby="journeys">
      <h2 id="journeys" class="hidden">
        {say({ en: 'Journeys', fr: 'Parcours' })}
      </h2>
      <div class="filters">
        <label class="search">
          <Icon name="search" />
          <input
            ref={search}
            type="search"
            aria-label={searchLabel}
            placeholder={searchLabel}
            value={filter.query ?? ''}
            onInput={(event) => onFilter({ ...filter, query: event.currentTarget.value })}
          />
        </label>
        {kindsIn(run).map((kind) => (
          <button
            type="button"
            class={`chip legend ${kind}`}
            aria-pressed={filter.kind === kind}
            onClick={() => onFilter({ ...filter, kind: filter.kind === kind ? undefined : kind })}
          >
            {say(countPhrase(kind, run.counts[kind]))}
          </button>
        ))}
        {facets.map((facet) => (
          <FacetChoice
            facet={facet}
            value={filter[facet]}
            onChange={(value) => onFilter({ ...filter, [facet]: value })}
          />
        ))}
      </div>
      <ul class="card journeys">
        {shown.slice(0, painted ? undefined : FIRST_ROWS).map(({ journey, found }) => (
          <Row key={journey.key} journey={journey} found={found ?? []} />
        ))}
        {shown.length === 0 && <li class="empty">{say({ en: 'No journey matches.', fr: 'Aucun parcours.' })}</li>}
      </ul>
    </section>
  );
}

function FacetChoice(props: { facet: Facet; value?: string; onChange: (value: string) => void }): VNode | null {
  const { all, of } = FACETS[props.facet];
  const values = [...new Set(journeys.flatMap(of))].sort();
  const tellsApart = values.some((value) => journeys.some((journey) => !of(journey).includes(value)));
  if (!tellsApart) return null;
  return (
    <select
      aria-label={say(all)}
      value={props.value ?? ''}
      onChange={(event) => props.onChange(event.currentTarget.value)}
    >
      <option value="">{say(all)}</option>
      {values.map((value) => (
        <option value={value}>{value}</option>
      ))}
    </select>
  );
}

function Row({ journey, found }: { journey: Journey; found: Step[] }): VNode {
  const [open, setOpen] = useState(false);
  const steps = allSteps(journey);
  const { cost } = usageOf([journey]);
  const marks = steps.map((step): [string, number] => [step.status, 1]);
  const listed = (step: Step): boolean => open || found.includes(step) || Boolean(step.warning);
  return (
    <li class={journey.status}>
      <div class="row">
        <StatusIcon status={journey.status} />
        <div class="name">
          <h3>
            <a href={hrefOf({ journey: journey.key })}>{journey.name}</a> <Badges journey={journey} />
          </h3>
          <p class="dotted">
            <span>{placeOf(journey, endingStep(journey))}</span>
            {journey.device && <span>{journey.device}</span>}
            {cost !== undefined && <span>{`${say({ en: 'cost', fr: 'coût' })} ${formatCost(cost)}`}</span>}
          </p>
        </div>
        <Bar parts={marks.length > MAX_MARKS ? joined(marks) : marks} />
        <span class="time">{journey.durationMs > 0 && formatDuration(journey.durationMs)}</span>
        <button
          type="button"
          class="quiet"
          aria-expanded={open}
          aria-label={say({ en: `Steps of ${journey.name}`, fr: `Étapes de ${journey.name}` })}
          onClick={() => setOpen(!open)}
        >
          <Icon name="down" />
        </button>
      </div>
      {isProblem(journey.status) && <Cause journey={journey} />}
      {steps.some(listed) && (
        <ol class="steps">
          {steps.map(
            (step, position) =>
              listed(step) && (
                <li>
                  <StepLink step={step} name={stepName(journey, position)} href={stepHref(journey, position)} />
                </li>
              ),
          )}
        </ol>
      )}
    </li>
  );
}

/** What broke and why, without a click. */
function Cause({ journey }: { journey: Journey }): VNode {
  const step = endingStep(journey);
  const position = step ? allSteps(journey).indexOf(step) : -1;
  const frame = step?.frames.at(-1);
  const before = actionBefore(allSteps(journey), position);
  return (
    <div class="cause">
      <div>
        {step && (
          <a class="sentence" href={stepHref(journey, position)}>
            <small>{`${say({ en: 'Step', fr: 'Étape' })} ${stepName(journey, position)} `}</small>
            {typeset(step.text)}
          </a>
        )}
        <p class="reasoning">{typeset(causeOf(journey))}</p>
        {step && <Facts step={step} only={['expected', 'seen', 'suggestion']} />}
      </div>
      {frame?.screenshot && (
        <a href={stepHref(journey, position)} tabIndex={-1}>
          {before && <Screen frame={before} alt="" />}
          <Screen frame={frame} tone={journey.status} alt={say({ en: 'The last screen', fr: 'Le dernier écran' })} />
        </a>
      )}
    </div>
  );
}

/** The steps that hold the words which the journey's own fields lack; `undefined` when it does not match. */
function searchIn(journey: Journey, words: string[]): Step[] | undefined {
  const { name, file, cell, device, message, tags, criteria } = journey;
  const own = plain([name, file, cell, device, message, ...tags, ...criteria].join(' '));
  const rest = words.filter((word) => !own.includes(word));
  if (rest.length === 0) return [];
  const steps = allSteps(journey).filter((step) => {
    const text = plain([step.text, step.reasoning, step.expected, step.seen].join(' '));
    return rest.every((word) => text.includes(word));
  });
  return steps.length > 0 ? steps : undefined;
}

function plain(text: string): string {
  return fold(tidy(text));
}

function joined(marks: [string, number][]): [string, number][] {
  const shares = new Map<string, number>();
  for (const [tone] of marks) shares.set(tone, (shares.get(tone) ?? 0) + 1);
  return [...shares];
}

function moveFocus(by: 1 | -1): void {
  const links = [...document.querySelectorAll<HTMLElement>('.journeys h3 a')];
  const at = links.findIndex((link) => link.closest('li')?.contains(document.activeElement));
  links[Math.max(0, at + by)]?.focus();
}
