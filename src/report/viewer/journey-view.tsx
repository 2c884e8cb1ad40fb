import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Phrase, say } from '../../support/i18n.ts';
import { type Attempt, allSteps, attemptsOf, endingStep, isProblem, type Journey } from '../run.ts';
import { formatDuration } from '../words.ts';
import { Badges } from './badges.tsx';
import { AttemptsSideBySide, BaselineSideBySide } from './comparisons.tsx';
import { IconButton, Title, useFollowCurrent } from './controls.tsx';
import { Icon, StatusIcon } from './icons.tsx';
import { Inspector, useInspector } from './inspector.tsx';
import { StepLink } from './journey-list.tsx';
import { useKeys } from './keys.ts';
import { baselineOf, journeys } from './page.ts';
import { hrefOf, positionOf, type Route, stepName, type View } from './route.ts';
import { Screen } from './screen.tsx';
import { Stage } from './stage.tsx';
import { StepDetails, StepHeading } from './step-details.tsx';

const PLAYBACK_MS = 1300;

const VIEWS: Record<View, Phrase> = {
  step: { en: 'Screens', fr: 'Écrans' },
  attempts: { en: 'Attempts', fr: 'Tentatives' },
  baseline: { en: 'Baseline', fr: 'Référence' },
};

/** Where a route leads. With no step in it, that is the step that went wrong, in this attempt or an earlier one. */
export function placeIn(journey: Journey, route: Route): { attempt: Attempt; position: number } {
  const attempt = attemptsOf(journey).find((each) => String(each.attempt) === route.attempt) ?? journey;
  const wrong = [attempt, ...journey.earlierAttempts]
    .map((each) => allSteps(each).findIndex((step) => isProblem(step.status) || step.warning))
    .find((position) => position >= 0 && position < allSteps(attempt).length);
  return { attempt, position: positionOf(attempt, route.step) ?? wrong ?? 0 };
}

export function JourneyView({ journey, route }: { journey: Journey; route: Route }): VNode {
  const { attempt, position } = placeIn(journey, route);
  const steps = allSteps(attempt);
  const step = steps[position];
  const views: View[] = ['step'];
  if (journey.earlierAttempts.length > 0) views.push('attempts');
  if (baselineOf(journey) && attempt === journey) views.push('baseline');
  const view = views.find((each) => each === route.view) ?? (journey.flaky && !route.step ? 'attempts' : 'step');
  const hrefAt = (at: number, shown = view): string =>
    hrefOf({ ...route, step: stepName(attempt, at), view: shown === 'step' ? undefined : shown });
  const goTo = (at: number): void => void (steps[at] && location.replace(hrefAt(at)));

  const [playing, setPlaying] = useState(false);
  const hasNext = steps[position + 1] !== undefined && steps[position + 1]?.status !== 'skipped';
  const play = (): void => {
    if (!playing && !hasNext) goTo(0);
    setPlaying(!playing);
  };
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => (hasNext ? goTo(position + 1) : setPlaying(false)), PLAYBACK_MS);
    return () => clearTimeout(timer);
  }, [playing, position]);

  const turn = (by: number): void => {
    const other = journeys[journeys.indexOf(journey) + by];
    if (other) location.hash = hrefOf({ journey: other.key });
  };
  useKeys({
    ArrowLeft: () => goTo(position - 1),
    ArrowRight: () => goTo(position + 1),
    p: play,
    j: () => turn(1),
    k: () => turn(-1),
    Escape: () => location.assign('#all'),
  });

  const inspector = useInspector(step);
  const pictured = steps.some((each) => each.frames.some((frame) => frame.screenshot));
  return (
    <main class="journey">
      <Heading journey={journey} attempt={attempt} />
      {attempt.message && <p class={`callout ${attempt.status}`}>{attempt.message}</p>}
      {step && (
        <div class={`player${pictured ? '' : ' textual'}`}>
          <StepList attempt={attempt} position={position} hrefAt={hrefAt} />
          <section class="card viewer" aria-labelledby="step">
            <StepHeading journey={journey} step={step} name={stepName(attempt, position)} href={hrefAt(position)} />
            {pictured && (
              <div class="theatre">
                {views.length > 1 && (
                  <nav class="tabs" aria-label={say({ en: 'What to show', fr: 'Affichage' })}>
                    {views.map((each) => (
                      <a href={hrefAt(position, each)} aria-current={each === view || undefined}>
                        {say(VIEWS[each])}
                      </a>
                    ))}
                  </nav>
                )}
                {view === 'step' && <Stage key={position} steps={steps} position={position} inspector={inspector} />}
                {view === 'attempts' && <AttemptsSideBySide journey={journey} name={stepName(attempt, position)} />}
                {view === 'baseline' && (
                  <BaselineSideBySide journey={journey} index={position - journey.setup.length} />
                )}
              </div>
            )}
            <StepDetails step={step}>{view === 'step' && inspector && <Inspector {...inspector} />}</StepDetails>
            <div class="transport">
              <div class="buttons">
                <IconButton
                  icon="left"
                  label={{ en: 'Previous step', fr: 'Étape précédente' }}
                  onClick={() => goTo(position - 1)}
                />
                <button
                  type="button"
                  class="play"
                  aria-label={say(playing ? { en: 'Pause', fr: 'Pause' } : { en: 'Play', fr: 'Lecture' })}
                  onClick={play}
                >
                  <Icon name={playing ? 'pause' : 'play'} />
                </button>
                <IconButton
                  icon="right"
                  label={{ en: 'Next step', fr: 'Étape suivante' }}
                  onClick={() => goTo(position + 1)}
                />
              </div>
              {pictured && <Filmstrip attempt={attempt} position={position} hrefAt={hrefAt} />}
            </div>
          </section>
        </div>
      )}
    </main>
  );
}

function Heading({ journey, attempt }: { journey: Journey; attempt: Attempt }): VNode {
  const facts = [
    journey.file,
    attempt.device,
    attempt.driver,
    attempt.durationMs > 0 && formatDuration(attempt.durationMs),
    ...journey.criteria,
    ...journey.tags.map((tag) => `#${tag}`),
  ];
  return (
    <div class="heading">
      <a class="quiet" href="#all" aria-label={say({ en: 'All journeys', fr: 'Tous les parcours' })}>
        <Icon name="left" />
      </a>
      <StatusIcon status={attempt.status} />
      <div class="name">
        <Title>
          {journey.name} <Badges journey={journey} />
        </Title>
        <p class="dotted">{facts.map((fact) => fact && <span>{fact}</span>)}</p>
      </div>
      {journey.earlierAttempts.length > 0 && (
        <nav class="tabs" aria-label={say(VIEWS.attempts)}>
          {attemptsOf(journey).map((each) => (
            <a
              href={hrefOf({ journey: journey.key, attempt: String(each.attempt), view: endingStep(each) && 'step' })}
              aria-current={each === attempt || undefined}
            >
              <StatusIcon status={each.status} /> {say({ en: 'Attempt', fr: 'Tentative' })} {each.attempt}
            </a>
          ))}
        </nav>
      )}
    </div>
  );
}

interface StepsProps {
  attempt: Attempt & { description?: string };
  position: number;
  hrefAt: (position: number) => string;
}

function StepList({ attempt, position, hrefAt }: StepsProps): VNode {
  return (
    <nav class="card step-list" ref={useFollowCurrent(position)} aria-label={say({ en: 'Steps', fr: 'Étapes' })}>
      {attempt.description && <p class="description">{attempt.description}</p>}
      <ol class="steps">
        {allSteps(attempt).map((step, at) => (
          <li>
            <StepLink step={step} name={stepName(attempt, at)} href={hrefAt(at)} current={at === position} />
          </li>
        ))}
      </ol>
      {attempt.outside.length > 0 && (
        <>
          <h2>{say({ en: 'Outside the screen', fr: 'Hors de l’écran' })}</h2>
          <ul class="findings">
            {attempt.outside.map(({ status, description, reasoning }) => (
              <li>
                <StatusIcon status={status} />
                <div>
                  {description}
                  <small>{reasoning}</small>
                </div>
              </li>
            ))}
          </ul>
        </>
      )}
    </nav>
  );
}

/** The step list has the same links, so these stay out of the way of the Tab key. */
function Filmstrip({ attempt, position, hrefAt }: StepsProps): VNode {
  return (
    <ol class="filmstrip" ref={useFollowCurrent<HTMLOListElement>(position)}>
      {allSteps(attempt).map((step, at) => {
        const frame = isProblem(step.status) ? step.frames.at(-1) : step.frames[0];
        const current = at === position;
        return (
          <li class={step.status}>
            <a href={hrefAt(at)} title={step.text} tabIndex={current ? 0 : -1} aria-current={current || undefined}>
              <Screen frame={frame ?? { width: 0, height: 0 }} tone={step.status} alt="" />
              <span class="number">{stepName(attempt, at)}</span>
            </a>
          </li>
        );
      })}
    </ol>
  );
}
