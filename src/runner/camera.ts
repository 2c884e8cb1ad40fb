import type { Driver, Screenshot } from '../drivers/driver.ts';
import type { Frame } from '../report/events.ts';
import { isBlack } from '../report/pictures.ts';
import type { Secrets } from '../secrets/secrets.ts';
import type { Deadline } from '../support/deadline.ts';
import type { Box } from '../support/geometry.ts';
import { say } from '../support/i18n.ts';
import { type Observer, REACTION_MS, STILL_MS, type View } from './observer.ts';

const SECURE = {
  en: 'The screenshot is black, as it is for a secure window (FLAG_SECURE). The steps rest on the tree.',
  fr: 'La capture est noire, comme pour une fenêtre protégée (FLAG_SECURE). Les étapes reposent sur l’arbre.',
};

/** Where evidence is kept. Each method returns the path to put in an event. */
export interface EvidenceStore {
  saveScreenshot(shot: Screenshot, hide?: Box[]): string;
  saveTree(source: string): string;
  saveText(kind: string, text: string): string;
}

export type Picture = Pick<Frame, 'screenshot' | 'tree' | 'width' | 'height' | 'note'>;

/** Takes the pictures of one journey, with secrets blacked out, and never the same one twice. */
export class Camera {
  readonly #driver: Driver;
  readonly #observer: Observer;
  readonly #store: EvidenceStore;
  readonly #secrets: Secrets;
  /** A secret may come on screen at any moment: a variable holds one, or one has been typed. */
  expectsSecrets = false;
  #last: { of: View; picture: Picture } | undefined;

  constructor(driver: Driver, observer: Observer, store: EvidenceStore, secrets: Secrets) {
    this.#driver = driver;
    this.#observer = observer;
    this.#store = store;
    this.#secrets = secrets;
  }

  async picture(view: View, deadline: Deadline, withScreenshot: boolean): Promise<Picture> {
    const last = this.#last;
    const unchanged = last?.of.unchangedSince === view.unchangedSince;
    if (unchanged && (last.picture.screenshot || !withScreenshot)) return last.picture;

    const { width, height } = view.screen;
    const picture: Picture = { width, height, tree: this.#store.saveTree(this.#secrets.maskTree(view.source)) };
    if (withScreenshot) {
      const { shot, hide } = await this.shoot(view, deadline);
      picture.screenshot = this.#store.saveScreenshot(shot, hide);
      if (await isBlack(shot, view.screen.front?.bounds ?? [0, 0, width, height])) picture.note = say(SECURE);
    }
    this.#last = { of: view, picture };
    return picture;
  }

  /** The pixels, and the boxes that must be blacked out before anyone sees them. */
  async shoot(view: View, deadline: Deadline): Promise<{ shot: Screenshot; hide: Box[] }> {
    const shooting = this.#driver.screenshot(deadline);
    // Whatever comes next needs a second look, to see what is still, so it is taken meanwhile. But the pixels of a
    // secret can be placed only between two trees: then that look waits for them.
    const looking = this.expectsSecrets
      ? shooting
      : deadline.sleep(Math.max(0, view.unchangedSince + STILL_MS + 2 - performance.now()));
    const [shot, later] = await Promise.all([shooting, looking.then(() => this.#observer.look(deadline))]);
    const views = [view, later];
    // A window that is leaving is in neither tree.
    const leaving = this.#observer.beforeAction;
    if (leaving && view.sinceActionMs < REACTION_MS) views.push(leaving);
    return { shot, hide: views.flatMap((each) => this.#secretBoxes(each)) };
  }

  /** For an app that gives no tree any more. With secrets about, nothing says where they are, so there is no picture. */
  async blindPicture(lastSeen: View, deadline: Deadline): Promise<Picture | undefined> {
    if (this.expectsSecrets) return undefined;
    const { width, height } = lastSeen.screen;
    const shot = await this.#driver.screenshot(deadline);
    return { width, height, screenshot: this.#store.saveScreenshot(shot, this.#secretBoxes(lastSeen)) };
  }

  #secretBoxes({ screen, allToasts }: View): Box[] {
    const boxes = screen.nodes
      .filter((node) => this.#secrets.foundIn(`${node.text}\n${node.description}\n${node.hint}\n${node.error}`))
      .map((node) => node.bounds);
    // A toast has no bounds in the tree.
    const toastArea: Box = [0, Math.round(screen.height / 2), screen.width, screen.height];
    return allToasts.some((text) => this.#secrets.foundIn(text)) ? [...boxes, toastArea] : boxes;
  }
}
