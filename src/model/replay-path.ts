/** Where the replay of a journey is kept: `cart.journey.xml` has `cart.journey.replay.json` beside it. */
export function replayFileOf(journeyFile: string): string {
  return `${journeyFile.replace(/\.xml$/i, '')}.replay.json`;
}
