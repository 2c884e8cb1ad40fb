import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Phrase, say } from '../../support/i18n.ts';
import type { Frame } from '../events.ts';
import { isProblem, type Step, screensOf } from '../run.ts';
import type { Inspection } from './inspector.tsx';
import { Outline, Screen } from './screen.tsx';

/** The screens of one step, from before its first action to after its last. */
export function Stage({
  steps,
  position,
  inspector,
}: {
  steps: Step[];
  position: number;
  inspector?: Inspection;
}): VNode {
  const step = steps[position];
  const screens = screensOf(steps, position).filter((frame) => frame.screenshot || frame.note);
  return (
    <Row toEnd={step && isProblem(step.status)}>
      {screens.map((frame, index) => {
        const inspected = frame === step?.frames.at(-1) ? inspector : undefined;
        const title = say(momentOf(frame, index));
        return (
          <Figure
            title={title}
            caption={frame.note ?? frame.action?.description ?? frame.evidence.map(({ label }) => label).join(' · ')}
          >
            <span class={inspected && 'inspected'} onPointerMove={inspected?.point} onPointerDown={inspected?.pin}>
              <Screen frame={frame} tone={step?.status} alt={say({ en: `Screen: ${title}`, fr: `Écran : ${title}` })}>
                {inspected?.element && <Outline box={inspected.element.bounds} tone="picked" />}
              </Screen>
            </span>
          </Figure>
        );
      })}
      {screens.length === 0 && (
        <p class="empty">
          {step?.status === 'skipped'
            ? say({ en: 'This step did not run.', fr: 'Cette étape n’a pas été exécutée.' })
            : say({ en: 'This step has no screenshot.', fr: 'Cette étape n’a pas de capture.' })}
        </p>
      )}
    </Row>
  );
}

function momentOf({ action }: Frame, index: number): Phrase {
  if (index === 0) return action ? { en: 'Before', fr: 'Avant' } : { en: 'Seen', fr: 'Constaté' };
  return action ? { en: 'Then', fr: 'Puis' } : { en: 'After', fr: 'Après' };
}

/** Screens side by side. With `toEnd`, the last is in view when they do not all fit. */
export function Row({ toEnd, children }: { toEnd?: boolean; children: ComponentChildren }): VNode {
  const row = useRef<HTMLElement>(null);
  useLayoutEffect(() => row.current?.scrollTo(toEnd ? row.current.scrollWidth : 0, 0), [toEnd]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, which the keyboard must reach.
    <section class="stage" ref={row} tabIndex={0} aria-label={say({ en: 'Screens', fr: 'Écrans' })}>
      {children}
    </section>
  );
}

export function Figure(props: { title: ComponentChildren; caption?: string; children: ComponentChildren }): VNode {
  return (
    <figure>
      {props.children}
      <figcaption title={props.caption}>
        <b>{props.title}</b> {props.caption}
      </figcaption>
    </figure>
  );
}
