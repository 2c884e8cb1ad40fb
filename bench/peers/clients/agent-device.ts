// agent-device's Node client, against a daemon that is already up, with no settling and no test keyboard to install.
import { centreOf, type Listed, Listing } from './listing.ts';
import { job, play } from './play.ts';

type Call<Reply = unknown> = (options: object) => Promise<Reply>;

/** What is used of the client, which is not installed where types are checked. */
interface Client {
  apps: { open: Call };
  settings: { update: Call };
  capture: { snapshot: Call<{ nodes: Node[] }>; screenshot: Call };
  interactions: { press: Call; fill: Call };
  command: { back: Call };
  sessions: { close: Call };
}

interface Node {
  label?: string;
  identifier?: string;
  rect: Listed['box'];
}

const { appId: app, activity } = job.suite;
const { createAgentDeviceClient } = await import('agent-device' as string);
const client: Client = createAgentDeviceClient();
const device = { platform: 'android', serial: job.serial };

const listing = new Listing(async () => {
  const { nodes } = await client.capture.snapshot({ raw: true });
  return nodes.map(({ label, identifier, rect }) => ({ text: label, description: label, id: identifier, box: rect }));
});

await play<Listed>({
  async restart() {
    await client.settings.update({ ...device, setting: 'clear-app-state', state: 'clear', app });
    await listing.after(client.apps.open({ ...device, app, activity, testIme: false }));
  },
  find: listing.find,
  tap: (element) => listing.after(client.interactions.press(centreOf(element))),
  async fill(field, text) {
    // It reads the field back by itself, and fails if that differs.
    await listing.after(client.interactions.fill({ ...centreOf(field), text }));
    return text;
  },
  back: () => listing.after(client.command.back({ mode: 'system' })),
  screenshot: (path) => client.capture.screenshot({ path, stabilize: false }),
  close: () => client.sessions.close({}),
});
