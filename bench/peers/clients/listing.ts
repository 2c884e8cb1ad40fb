// For the tools that list a whole screen, and act on coordinates.
import type { Target } from '../flows.ts';

export interface Listed {
  text?: string;
  description?: string;
  id?: string;
  box: { x: number; y: number; width: number; height: number };
}

export function centreOf({ box: { x, y, width, height } }: Listed): { x: number; y: number } {
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** The last list serves until the next action, since each one is slow to get. */
export class Listing {
  readonly #list: () => Promise<Listed[]>;
  #elements: Listed[] = [];

  constructor(list: () => Promise<Listed[]>) {
    this.#list = list;
  }

  readonly find = async ({ label, id, isDescription }: Target): Promise<Listed | undefined> => {
    const matches = (each: Listed): boolean =>
      id ? each.id === id : (isDescription ? each.description : each.text) === label;
    if (!this.#elements.some(matches)) this.#elements = await this.#list();
    return this.#elements.find(matches);
  };

  after<T>(action: Promise<T>): Promise<T> {
    this.#elements = [];
    return action;
  }
}
