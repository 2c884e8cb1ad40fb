// The sample's order back end. It keeps orders in memory and listens on loopback, at PARCOURS_PORT_BASE.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const orders = new Map();

async function answer(request) {
  if (request.url !== '/commandes') return [404, { error: 'The only address is /commandes.' }];
  if (request.method === 'GET') return [200, { count: orders.size, orders: [...orders.values()] }];
  if (request.method !== 'POST') return [405, { error: 'Use GET or POST.' }];

  const order = await json(request).catch(() => undefined);
  if (typeof order?.id !== 'string' || !Array.isArray(order.lines) || !Number.isInteger(order.totalCents)) {
    return [400, { error: 'An order is JSON with an id, lines and totalCents.' }];
  }
  // The app sends an order again when it missed the answer, so the id keeps it from counting twice.
  orders.set(order.id, order);
  console.log(`Order ${order.id}: ${order.totalCents} cents`);
  return [201, { id: order.id }];
}

const server = createServer(async (request, response) => {
  const [status, body] = await answer(request);
  response.writeHead(status, { 'content-type': 'application/json; charset=utf-8' }).end(JSON.stringify(body));
});
server.listen(Number(process.env.PARCOURS_PORT_BASE ?? 4100), '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${server.address().port}/commandes`);
});
