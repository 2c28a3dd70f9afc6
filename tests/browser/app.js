// A small app on the SDK, evaluated in a page of the backend's origin.
async ({ url, userId, apiKey, options }) => {
  const sdk = await import("/toolbridge.js");
  const token = async ({ installId }) => {
    const response = await fetch("/v1/tokens", {
      method: "POST",
      headers: { authorization: `Bearer ${apiKey}` },
      body: JSON.stringify({ user_id: userId, install_id: installId, ttl: options.ttl }),
    });
    app.tokens++;
    return (await response.json()).token;
  };
  const onConsent = ({ message, signal }) =>
    new Promise((answer) => {
      app.prompt = { message, answer };
      signal.onabort = () => delete app.prompt;
    });
  const device = new sdk.Device({ url, userId, token, onConsent, ...options });
  const app = (window.app = { sdk, device, runs: [], events: [], tokens: 0 });

  const run = (result) => (input, { call, signal }) => {
    app.runs.push(call.id);
    app.signal = signal;
    return result(input);
  };
  const hold = run(() => new Promise((finish) => (app.finish = finish)));
  device.register("echo", run((input) => input));
  device.register("hold", hold);
  device.register({ name: "hold_async", mode: "async" }, hold);
  device.register({ name: "hold_idempotent", idempotent: true, lease: options.lease }, hold);
  device.register({ name: "private", consent: "Share it?" }, run(() => "shared"));
  for (const tool of options.tools ?? []) device.register(tool, hold);

  for (const name of "started done error running interruptible rejected warning".split(" ")) {
    device.on(name, (event) => app.events.push([name, event]));
  }
  app.seen = (wanted) => app.events.filter(([name]) => name === wanted).map(([, event]) => event);
  const connected = device.connect();
  if (!options.offline) await connected;
  return device.installId;
};
