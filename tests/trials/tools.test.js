// Other people's tools accept what Bastide gives them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { output } from '../http/support/programs.js';
import { startService } from '../http/support/service.js';
import { assertServesAGame } from './support/serving.js';

const service = await startService();

test('promtool accepts the metrics', async () => {
  await assertServesAGame(service.server);
  const { text } = await service.anonymous.get('/metrics', { expect: 200 });
  assert.match(text, /^bastide_http_request_duration_seconds_bucket/m);
  await output('promtool', ['check', 'metrics'], { input: text });
});

test('Docker Compose reads its file, and passes a setting on', async () => {
  const env = { BASTIDE_RATE_LIMIT: '7' };
  const config = await output('docker-compose', ['config', '--format', 'json'], { env });
  assert.equal(JSON.parse(config).services.server.environment.BASTIDE_RATE_LIMIT, '7');
});
