// One request to the API of the server that scripts/scratch.sh has started.

/** @type {(path: string, body?: object, token?: string) => Promise<any>} With a body it is a POST. */
export async function call(path, body, token) {
  const reply = await fetch(`${process.env.BASTIDE_URL}/v1${path}`, {
    method: body ? 'POST' : 'GET',
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: JSON.stringify(body),
  });
  if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
  return reply.json();
}
