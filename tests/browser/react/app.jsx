// An app on the hooks, under StrictMode. `show({…})` changes what is mounted.

import { lazy, StrictMode, Suspense, startTransition, useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import * as hooks from "toolbridge-device/react";
import { z } from "zod";

const app = { frames: [], sockets: [], complaints: [], renders: 0 };
window.app = app;
console.error = console.warn = (...words) => app.complaints.push(words.join(" "));
app.sent = (type) => app.frames.filter((frame) => frame.type === type);

class WatchedSocket extends WebSocket {
  constructor(url) {
    super(url);
    app.sockets.push(this);
  }
  send(text) {
    app.frames.push(JSON.parse(text));
    super.send(text);
  }
}

function Tool({ name, says, enabled, children }) {
  const parameters = z.object({ times: z.number().default(2) });
  hooks.useTool({ name, parameters, enabled }, ({ times }) => says.repeat(times));
  return children;
}

function Form() {
  app.prompts = hooks.useToolPrompt({ name: "form", parameters: z.object({ n: z.number() }) });
  return null;
}

function Home({ go }) {
  const parameters = z.object({});
  hooks.useTool({ name: "go", parameters }, () => startTransition(() => go("old address")));
  return null;
}

function Redirect({ go }) {
  useEffect(() => startTransition(() => go("cart")), [go]);
  return null;
}

// Its code arrives when the test says so.
const arrival = Promise.withResolvers();
app.deliverCart = () => arrival.resolve({ default: () => <Tool name="pay" says="paid" /> });
const Cart = lazy(() => {
  app.wantsCart = true;
  return arrival.promise;
});

function Router() {
  const [view, go] = useState("home");
  const View = { home: Home, "old address": Redirect, cart: Cart }[view];
  return (
    <Suspense>
      <View go={go} />
    </Suspense>
  );
}

function Greeting({ send }) {
  useEffect(() => void send("Hello", { id: "greeting" }), [send]);
  return null;
}

function Page({ conversation, tools = [], form, router, greet, label }) {
  app.device = hooks.useDevice();
  app.status = hooks.useDeviceStatus();
  app.consents = hooks.useConsent();
  app.list = hooks.useConversations({ limit: 2 });
  app.chat = hooks.useConversation(conversation, { agent: conversation, context: () => label });
  hooks.useTool({ name: "private", consent: "Share it?" }, () => "shared");
  const consent = { message: "Read it?", remember: "arguments", remember_for: 5400 };
  hooks.useTool({ name: "narrow", consent }, () => "read");
  useEffect(() => void app.renders++);
  const nested = tools.reduceRight((inner, tool) => <Tool {...tool}>{inner}</Tool>, null);
  return (
    <>
      {nested}
      {form && <Form key={form} />}
      {router && <Router />}
      {greet && <Greeting send={app.chat.send} />}
    </>
  );
}

const root = createRoot(document.body.appendChild(document.createElement("div")));
app.unmount = () => root.unmount();

let props = {};
window.show = (changes) => {
  props = { ...props, ...changes };
  const { apiKey, user } = props;
  const token = async ({ userId, installId }) => {
    const response = await fetch("/v1/tokens", {
      method: "POST",
      headers: { authorization: `Bearer ${apiKey}` },
      body: JSON.stringify({ user_id: userId, install_id: installId }),
    });
    return (await response.json()).token;
  };
  flushSync(() =>
    root.render(
      <StrictMode>
        <hooks.DeviceProvider
          url="/"
          userId={user}
          token={props.token ?? token}
          WebSocket={WatchedSocket}
          onError={(error) => app.complaints.push(error.code)}
        >
          <Page {...props} />
        </hooks.DeviceProvider>
      </StrictMode>,
    ),
  );
};
