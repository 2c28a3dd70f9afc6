import { createContext, useCallback, useContext, useSyncExternalStore } from "react";
import type { ConsentText } from "../consent-text.js";
import type { ConsentRequest, Decision, Device, Status } from "../sdk/index.js";
import type { MountedTools } from "./mounted-tools.js";
import type { Questions } from "./questions.js";

export interface ConsentPrompt extends Omit<ConsentRequest, "signal">, ConsentText {
  /** The call's id, to use as a `key`. */
  id: string;
  /** `true` allows once, and `false` denies. */
  answer(decision: Decision | boolean): void;
}

/** What the hooks under one provider share. Another user gets a new one. */
export interface Shared {
  device: Device;
  tools: MountedTools;
  consents: Questions<ConsentPrompt>;
  /** Each reads the list of conversations again. */
  lists: Set<() => void>;
}

export const SharedContext = createContext<Shared | undefined>(undefined);

export function useShared(): Shared {
  const shared = useContext(SharedContext);
  if (!shared) throw Error("toolbridge's hooks need a <DeviceProvider> above them.");
  return shared;
}

export const useDevice = (): Device => useShared().device;

/** `connecting` from the first render on, also on a server. */
export function useDeviceStatus(): Status {
  const device = useDevice();
  const subscribe = useCallback((changed: () => void) => device.on("status", changed), [device]);
  const read = () => (started.has(device) ? device.status : "connecting");
  return useSyncExternalStore(subscribe, read, () => "connecting");
}

/** The devices that their provider has begun to connect. */
export const started = new WeakSet<Device>();
