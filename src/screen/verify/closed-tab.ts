import type { Role, Target } from '../../language/intent.ts';
import { tabs } from '../annotate/lists.ts';
import { areNested, type Page } from '../annotate/page.ts';
import { currentTabs } from '../annotate/signs.ts';
import { isWhole, namings } from '../propose/names.ts';

/** What has the name of a tab that is not open is on that tab's page, whatever this one shows under a like name. */
export function isOnClosedTab(page: Page, { readings }: Target, role?: Role): boolean {
  const open = page.once(currentTabs);
  const closed = open.length > 0 ? page.once(tabs).filter((tab) => !open.some((one) => areNested(one, tab))) : [];
  return readings
    .flatMap((one) =>
      closed.length > 0 && one.role === role && one.name && !one.relations ? namings(page, one.name) : [],
    )
    .some(
      (naming) =>
        isWhole(naming) && naming.label.source === 'text' && closed.some((tab) => areNested(tab, naming.label.node)),
    );
}
