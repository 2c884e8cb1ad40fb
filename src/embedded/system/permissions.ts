import type { Manifest } from '../../apk/manifest.ts';
import { API_LEVEL } from './properties.ts';

/** The platform's permissions whose protection level is `dangerous`, in Android 15. */
const RUNTIME_PERMISSIONS = new Set([
  ...`ACCEPT_HANDOVER ACCESS_BACKGROUND_LOCATION ACCESS_COARSE_LOCATION ACCESS_FINE_LOCATION ACCESS_MEDIA_LOCATION
      ACTIVITY_RECOGNITION ANSWER_PHONE_CALLS BLUETOOTH_ADVERTISE BLUETOOTH_CONNECT BLUETOOTH_SCAN BODY_SENSORS
      BODY_SENSORS_BACKGROUND CALL_PHONE CAMERA GET_ACCOUNTS NEARBY_WIFI_DEVICES POST_NOTIFICATIONS
      PROCESS_OUTGOING_CALLS READ_CALENDAR READ_CALL_LOG READ_CELL_BROADCASTS READ_CONTACTS READ_EXTERNAL_STORAGE
      READ_MEDIA_AUDIO READ_MEDIA_IMAGES READ_MEDIA_VIDEO READ_MEDIA_VISUAL_USER_SELECTED READ_PHONE_NUMBERS
      READ_PHONE_STATE READ_SMS RECEIVE_MMS RECEIVE_SMS RECEIVE_WAP_PUSH RECORD_AUDIO SEND_SMS USE_SIP UWB_RANGING
      WRITE_CALENDAR WRITE_CALL_LOG WRITE_CONTACTS WRITE_EXTERNAL_STORAGE`
    .split(/\s+/)
    .map((name) => `android.permission.${name}`),
  'com.android.voicemail.permission.ADD_VOICEMAIL',
]);

export function requestedPermissions(manifest: Manifest): string[] {
  return [...new Set(manifest.requestedPermissions.flatMap(({ name, maxSdk }) => (maxSdk >= API_LEVEL ? name : [])))];
}

/** Those of the app's permissions that the user grants. It gets the others when it is installed. */
export function runtimePermissions(manifest: Manifest): string[] {
  const declared = manifest.declaredPermissions.filter(({ dangerous }) => dangerous).map(({ name }) => name);
  return requestedPermissions(manifest).filter((name) => RUNTIME_PERMISSIONS.has(name) || declared.includes(name));
}
