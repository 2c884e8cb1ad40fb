// An MCP client of mobile-mcp, with no model. Its legacy mode needs only adb; the default one starts a server of its own on the device.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { Target } from '../flows.ts';
import { job, play } from './play.ts';

interface Element {
  text?: string;
  label?: string;
  identifier?: string;
  coordinates: { x: number; y: number; width: number; height: number };
}

const { appId } = job.suite;
const env = { ...process.env, MOBILEMCP_DISABLE_TELEMETRY: '1', MOBILEMCP_LEGACY_ROBOT: '1' };
const client = new Client({ name: 'bench', version: '0' });
const args = [process.env.MOBILE_MCP_SERVER ?? ''];
await client.connect(new StdioClientTransport({ command: process.execPath, args, env, stderr: 'ignore' }));

async function call(tool: string, parameters: object): Promise<string> {
  const reply = await client.callTool({ name: `mobile_${tool}`, arguments: { device: job.serial, ...parameters } });
  const text = (reply.content as { text: string }[])[0]?.text ?? '';
  if (reply.isError) throw new Error(text);
  return text;
}

/** The last list serves until the next action, since each one costs a `uiautomator dump`. */
let elements: Element[] = [];

async function act(tool: string, parameters: object): Promise<void> {
  elements = [];
  await call(tool, parameters);
}

async function find({ label, id, isDescription }: Target): Promise<Element | undefined> {
  const matches = (each: Element): boolean =>
    id ? each.identifier === id : (isDescription ? each.label : each.text) === label;
  if (!elements.some(matches)) {
    const listing = await call('list_elements_on_screen', { format: 'json' });
    elements = JSON.parse(listing.slice(listing.indexOf('[')));
  }
  return elements.find(matches);
}

function tap({ coordinates: { x, y, width, height } }: Element): Promise<void> {
  return act('click_on_screen_at_coordinates', { x: Math.round(x + width / 2), y: Math.round(y + height / 2) });
}

await play<Element>({
  async restart() {
    // It has no tool for this.
    await promisify(execFile)('adb', ['-s', job.serial, 'shell', 'pm', 'clear', appId]);
    await act('launch_app', { packageName: appId });
  },
  find,
  tap,
  async fill(field, text, target) {
    await tap(field);
    await act('type_keys', { text, submit: false });
    return (await find(target))?.text;
  },
  back: () => act('press_button', { button: 'BACK' }),
  screenshot: (saveTo) => call('save_screenshot', { saveTo }),
  close: () => client.close(),
});
