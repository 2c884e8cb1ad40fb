import type { ComponentChildren, VNode } from 'preact';
import type { Box, Point } from '../../support/geometry.ts';
import { say } from '../../support/i18n.ts';
import type { Frame } from '../events.ts';
import { pictureUrl } from './page.ts';

/** Device pixels around an outlined element, so that the line does not cover its text. */
const MARGIN = 14;

type Shown = Pick<Frame, 'screenshot' | 'width' | 'height'> & Partial<Frame>;

interface Props {
  frame: Shown;
  /** Empty for a thumbnail whose meaning stands beside it. */
  alt: string;
  /** The CSS class that colours the evidence. */
  tone?: string;
  /** More marks, in the screen's pixels. */
  children?: ComponentChildren;
}

/** A screenshot with its gesture and evidence. The drawing uses the frame's own size, so it follows a rotation. */
export function Screen({ frame, alt, tone = 'accent', children }: Props): VNode {
  const { screenshot, width, height, action, evidence = [] } = frame;
  const unit = Math.min(width, height) / 100;
  return (
    <span class="screen" style={{ '--ratio': screenshot ? width / height : 0.45 }}>
      {screenshot ? (
        <>
          <img src={pictureUrl(screenshot)} alt={alt} loading="lazy" />
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true" class={action ? 'accent' : tone}>
            {evidence.map(({ bounds }) => (
              <Outline box={bounds} />
            ))}
            {action?.paths?.map((path) => (
              <Finger path={path} unit={unit} />
            ))}
            {children}
          </svg>
        </>
      ) : (
        alt && <span class="missing">{say({ en: 'No screenshot', fr: 'Pas de capture' })}</span>
      )}
    </span>
  );
}

export function Outline({ box: [left, top, right, bottom], tone = '' }: { box: Box; tone?: string }): VNode {
  const size = { width: Math.max(0, right - left) + 2 * MARGIN, height: Math.max(0, bottom - top) + 2 * MARGIN };
  return <rect class={`outline ${tone}`} x={left - MARGIN} y={top - MARGIN} {...size} rx={MARGIN * 1.5} />;
}

function Finger({ path, unit }: { path: Point[]; unit: number }): VNode | null {
  const [start] = path;
  const [before, end] = path.slice(-2);
  if (!start) return null;
  const heading = before && end && (Math.atan2(end[1] - before[1], end[0] - before[0]) * 180) / Math.PI;
  return (
    <g class="finger" stroke-width={unit * 0.9}>
      {end && (
        <>
          <polyline class="halo" points={path.join(' ')} stroke-width={unit * 3.4} />
          <polyline points={path.join(' ')} stroke-width={unit * 1.8} />
          <path
            d="M3 0-4 4.5v-9z"
            stroke-width="0.8"
            transform={`translate(${end}) rotate(${heading}) scale(${unit})`}
          />
        </>
      )}
      {!end && <circle class="ripple" cx={start[0]} cy={start[1]} r={unit * 7} />}
      <circle class="tip" cx={start[0]} cy={start[1]} r={unit * 2.6} />
    </g>
  );
}
