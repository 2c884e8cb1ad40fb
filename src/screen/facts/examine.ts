import type { Fact } from '../../language/intent.ts';
import { contains } from './contains.ts';
import { count } from './count.ts';
import type { Finding } from './finding.ts';
import { unlessMasked } from './masked.ts';
import { presence, type Scene } from './presence.ts';
import { state } from './state.ts';
import { stated } from './stated.ts';
import { value } from './value.ts';

export function examine(scene: Scene, fact: Fact): Finding {
  switch (fact.kind) {
    case 'shown':
      return unlessMasked(scene, fact.subject, presence(scene, fact.subject));
    case 'state':
      return state(scene, fact);
    case 'stated':
      return stated(scene, fact);
    case 'value':
      return value(scene, fact);
    case 'contains':
      return contains(scene, fact);
    case 'count':
      return count(scene, fact);
  }
}
