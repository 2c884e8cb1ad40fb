import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

const PAGE = `<!doctype html><title>Tools</title><script>
  const tool = (name, annotations, execute) =>
    document.modelContext.registerTool({ name, description: name, inputSchema: { type: 'object' }, annotations, execute });
  const text = (text) => ({ content: [{ type: 'text', text }] });
  tool('echo', { readOnlyHint: true }, async (input) => text(JSON.stringify(input)));
  tool('refuse', { readOnlyHint: true }, async () => ({ isError: true, ...text('Sign in first') }));
  tool('pay', { consequentialHint: true }, async ({ id }) => text(await (await fetch('/pay/' + id)).text()));
</script>`;

/** A page with three WebMCP tools. `payments` has the ids with which the consequential one was called. */
export async function serveToolsPage() {
  const payments: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    if (url.startsWith('/pay/')) payments.push(url.slice('/pay/'.length));
    response.writeHead(200, { 'content-type': 'text/html' }).end(url === '/' ? PAGE : 'paid');
  }).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, payments };
}
