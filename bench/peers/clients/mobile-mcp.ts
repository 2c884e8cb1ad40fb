// An MCP client of mobile-mcp, with no model. Its legacy mode needs only adb; the default one starts a server of its own on the device.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { centreOf, type Listed, Listing } from './listing.ts';
import { job, play } from './play.ts';

interface Element {
  text?: string;
  label?: string;
  identifier?: string;
  coordinates: Listed['box'];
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

const listing = new Listing(async () => {
  const reply = await call('list_elements_on_screen', { format: 'json' });
  const elements: Element[] = JSON.parse(reply.slice(reply.indexOf('[')));
  return elements.map(({ text, label, identifier, coordinates }) => ({
    text,
    description: label,
    id: identifier,
    box: coordinates,
  }));
});
const act = (tool: string, parameters: object): Promise<string> => listing.after(call(tool, parameters));
const tap = (element: Listed): Promise<string> => act('click_on_screen_at_coordinates', centreOf(element));

await play<Listed>({
  async restart() {
    // It has no tool for this.
    await promisify(execFile)('adb', ['-s', job.serial, 'shell', 'pm', 'clear', appId]);
    await act('launch_app', { packageName: appId });
  },
  find: listing.find,
  tap,
  async fill(field, text, target) {
    await tap(field);
    await act('type_keys', { text, submit: false });
    return (await listing.find(target))?.text;
  },
  back: () => act('press_button', { button: 'BACK' }),
  screenshot: (saveTo) => call('save_screenshot', { saveTo }),
  close: () => client.close(),
});
