import type { Rule } from '../rule.ts';
import { invalidAttribute } from './invalid-attribute.ts';
import { structure } from './structure.ts';
import { unreadable } from './unreadable.ts';

export const RULES: Rule[] = [unreadable, structure, invalidAttribute];
