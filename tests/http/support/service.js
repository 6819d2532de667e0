// What a test file starts with: a server on a database of its own.
//
//   const service = await startService();
//
//   test('a player knows their name', async () => {
//     const ada = await service.signUp();
//     const { body } = await ada.get('/v1/me', { expect: 200 });
//     assert.equal(body.name, ada.name);
//   });
import { after } from 'node:test';
import { Database } from './database.js';
import { Deployment } from './deployment.js';

export { bastide } from './programs.js';
export { until } from './until.js';

const started = [];
let fileEnded = false;

// Some versions of Node pass a file whose last hook throws, so the status is set here.
after(async () => {
  fileEnded = true;
  for (const service of started) {
    await service.stop().catch((error) => {
      console.error(error.message);
      process.on('exit', () => (process.exitCode = 1));
    });
  }
});

/** Starts a service that ends with the test file. Call it before the first test(), or in one. */
export async function startService(settings, database = new Database()) {
  const service = new Deployment(await database.start(), settings);
  started.push(service);
  await service.addServer();
  if (fileEnded) {
    await service.stop();
    throw new Error('Node ends a file at an await between tests: start services above the first.');
  }
  return service;
}
