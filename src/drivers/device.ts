import type { Deadline } from '../support/deadline.ts';

export interface DeviceInfo {
  serial: string;
  model: string;
  apiLevel: number;
  /** Dots per inch; 160 is one pixel a dp. */
  density: number;
  /** False for an emulator or the embedded device. In doubt it is true, which protects the data. */
  physical: boolean;
}

export interface InstalledApp {
  id: string;
  version?: string;
  /** Of the APK, or of the base APK among splits. */
  sha256: string;
}

export interface Fault {
  /** `device`: the device said that it cannot run something, which is no verdict on the app. */
  kind: 'crash' | 'freeze' | 'device';
  /** Whose process it was. */
  appId: string;
  summary: string;
  trace?: string;
}

/** Follows the device's log from the moment when it was opened. */
export interface LogWatch {
  /** Every fault logged up to now, and not yet returned. */
  takeFaults(deadline: Deadline): Promise<Fault[]>;
  /** The latest lines, up to a fixed limit. */
  recentLines(): string[];
  close(): void;
}

export interface Settings {
  rotation?: 0 | 1 | 2 | 3;
  animations?: boolean;
  darkMode?: boolean;
  fontScale?: number;
  appLocale?: { appId: string; locale: string };
}

/** Apps and system state, whatever reads the screen. A method throws `DeviceError` when the device or the link breaks. */
export interface Device {
  readonly info: DeviceInfo;
  /** Keeps the app's data, and skips the transfer when the same bytes are already there. */
  install(apks: string[], deadline: Deadline): Promise<InstalledApp>;
  isInstalled(appId: string, deadline: Deadline): Promise<boolean>;
  /** Starts the launcher activity, and returns at its first frame. */
  launch(appId: string, deadline: Deadline): Promise<void>;
  stop(appId: string, deadline: Deadline): Promise<void>;
  clearData(appId: string, deadline: Deadline): Promise<void>;
  /** Grants every runtime permission that the app asks for. */
  grantPermissions(appId: string, deadline: Deadline): Promise<void>;
  /** False when nothing on the device opens it. */
  openLink(url: string, deadline: Deadline): Promise<boolean>;
  isKeyboardShown(deadline: Deadline): Promise<boolean>;
  watchLog(deadline: Deadline): Promise<LogWatch>;
  /** The former values are saved on disk first, so that even a killed run is undone by the next one. */
  apply(settings: Settings, deadline: Deadline): Promise<void>;
  /** Lets the device reach this machine's `port` at the same number, until `close`. */
  reversePort(port: number, deadline: Deadline): Promise<void>;
  /** A file of the app's data folder, or `undefined` when there is none. */
  readAppFile(appId: string, path: string, deadline: Deadline): Promise<Buffer | undefined>;
  /** Restores the settings and lets the device go. */
  close(deadline: Deadline): Promise<void>;
}
