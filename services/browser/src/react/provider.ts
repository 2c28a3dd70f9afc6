import { createElement, type ReactNode, useEffect, useLayoutEffect, useMemo } from "react";
import { describeConsent } from "../consent-text.js";
import { Device, type DeviceOptions } from "../sdk/index.js";
import { CommitWatcher } from "./commits.js";
import { type ConsentPrompt, type Shared, SharedContext, started } from "./context.js";
import { useEnd, useLatest } from "./effects.js";
import { MountedTools } from "./mounted-tools.js";
import { Questions } from "./questions.js";

export interface DeviceProviderProps extends Omit<DeviceOptions, "dynamicTools" | "onConsent"> {
  /** Told why the device could not connect, and of each `warning`. Default: the console. */
  onError?(error: unknown): void;
  children?: ReactNode;
}

// React 18 warns of a layout effect on a server.
const useEarlyEffect = typeof document === "undefined" ? useEffect : useLayoutEffect;

/** Connects one device while it is mounted, and another when the user or the backend changes. */
export function DeviceProvider({ children, onError, ...options }: DeviceProviderProps): ReactNode {
  const { url, userId, installId, pageId, token } = options;
  const latestToken = useLatest(token);
  const report = useLatest(onError ?? ((error: unknown) => console.warn("toolbridge:", error)));

  // A device does nothing until it connects, so React may make one and throw it away.
  // biome-ignore lint/correctness/useExhaustiveDependencies: only these make it another device
  const shared = useMemo(
    () =>
      share({
        ...options,
        token: (who) => {
          const token = latestToken.current;
          return typeof token === "function" ? token(who) : token;
        },
      }),
    [url, userId, installId, pageId],
  );
  const { device, tools } = shared;

  // Before the children's effects, which may send. A new token also revives a device that gave up.
  const fixedToken = typeof token === "string" && token;
  useEarlyEffect(() => {
    if (tried.get(device) === fixedToken) return;
    tried.set(device, fixedToken);
    started.add(device);
    // `unavailable` only says that it was closed first.
    device.connect().catch((error) => error?.code === "unavailable" || report.current(error));
  }, [device, fixedToken, report]);
  useEffect(() => device.on("warning", (error) => report.current(error)), [device, report]);
  useEnd(device, (ended) => {
    tried.delete(ended);
    void ended.close();
  });

  const watcher = createElement(CommitWatcher, { commits: tools.commits });
  return createElement(SharedContext.Provider, { value: shared }, children, watcher);
}

/** The token of each device's last `connect`, so that an effect that runs again does not repeat it. */
const tried = new WeakMap<Device, string | false>();

function share(options: DeviceOptions): Shared {
  const consents = new Questions<ConsentPrompt>();
  const device = new Device({
    ...options,
    dynamicTools: true,
    onConsent: ({ signal, ...request }) =>
      consents.ask<Parameters<ConsentPrompt["answer"]>[0]>([signal], (answer) => ({
        ...request,
        ...describeConsent(request.call),
        id: request.call.id,
        answer,
      })),
  });
  return { device, consents, tools: new MountedTools(device), lists: new Set() };
}
