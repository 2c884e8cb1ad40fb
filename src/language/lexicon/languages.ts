import type { Lang } from '../../support/i18n.ts';
import { en } from './en.ts';
import { fr } from './fr.ts';
import type { Lexicon } from './lexicon.ts';

export const LEXICONS: Record<Lang, Lexicon> = { en, fr };
