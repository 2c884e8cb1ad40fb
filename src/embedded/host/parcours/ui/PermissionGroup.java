package parcours.ui;

import java.util.Arrays;
import java.util.List;

/** The runtime permissions, grouped as the dialog asks for them, with the end of its question in each language. */
public enum PermissionGroup {
  CAMERA(true, "take pictures and record video", "prendre des photos et enregistrer des vidéos", "CAMERA"),
  MICROPHONE(true, "record audio", "enregistrer de l'audio", "RECORD_AUDIO"),
  LOCATION(
    true,
    "access this device’s location",
    "accéder à la position de cet appareil",
    "ACCESS_FINE_LOCATION ACCESS_COARSE_LOCATION ACCESS_BACKGROUND_LOCATION"
  ),
  NOTIFICATIONS(false, "send you notifications", "vous envoyer des notifications", "POST_NOTIFICATIONS"),
  CONTACTS(false, "access your contacts", "accéder à vos contacts", "READ_CONTACTS WRITE_CONTACTS GET_ACCOUNTS"),
  CALENDAR(false, "access your calendar", "accéder à votre agenda", "READ_CALENDAR WRITE_CALENDAR"),
  PHONE(
    false,
    "make and manage phone calls",
    "passer et gérer des appels téléphoniques",
    "READ_PHONE_STATE READ_PHONE_NUMBERS CALL_PHONE ANSWER_PHONE_CALLS USE_SIP ACCEPT_HANDOVER"
  ),
  CALL_LOG(
    false,
    "access your phone call logs",
    "accéder à vos journaux d'appels",
    "READ_CALL_LOG WRITE_CALL_LOG PROCESS_OUTGOING_CALLS"
  ),
  SMS(
    false,
    "send and view SMS messages",
    "envoyer et afficher des SMS",
    "SEND_SMS RECEIVE_SMS READ_SMS RECEIVE_MMS RECEIVE_WAP_PUSH"
  ),
  STORAGE(
    false,
    "access photos, media, and files on your device",
    "accéder aux photos, contenus multimédias et fichiers sur votre appareil",
    "READ_EXTERNAL_STORAGE WRITE_EXTERNAL_STORAGE"
  ),
  PHOTOS(
    false,
    "access photos and videos on this device",
    "accéder aux photos et vidéos sur cet appareil",
    "READ_MEDIA_IMAGES READ_MEDIA_VIDEO READ_MEDIA_VISUAL_USER_SELECTED ACCESS_MEDIA_LOCATION"
  ),
  MUSIC(
    false,
    "access music and audio on this device",
    "accéder à la musique et à l'audio sur cet appareil",
    "READ_MEDIA_AUDIO"
  ),
  NEARBY_DEVICES(
    false,
    "find, connect to, and determine the relative position of nearby devices",
    "détecter les appareils à proximité, s'y connecter et déterminer leur position relative",
    "BLUETOOTH_SCAN BLUETOOTH_CONNECT BLUETOOTH_ADVERTISE NEARBY_WIFI_DEVICES UWB_RANGING"
  ),
  ACTIVITY(
    false,
    "access your physical activity",
    "accéder aux données relatives à votre activité physique",
    "ACTIVITY_RECOGNITION"
  ),
  SENSORS(
    false,
    "access sensor data about your vital signs",
    "accéder aux données des capteurs relatives à vos signes vitaux",
    "BODY_SENSORS BODY_SENSORS_BACKGROUND"
  );

  /** Such a group is allowed "while using the app" or "only this time", and has no plain Allow button. */
  final boolean foregroundOnly;
  final String english;
  final String french;
  private final List<String> permissions;

  PermissionGroup(boolean foregroundOnly, String english, String french, String names) {
    this.foregroundOnly = foregroundOnly;
    this.english = english;
    this.french = french;
    permissions = Arrays.stream(names.split(" ")).map(name -> "android.permission." + name).toList();
  }

  /** Null for a permission that is granted at install time. */
  public static PermissionGroup of(String permission) {
    return Arrays.stream(values()).filter(group -> group.permissions.contains(permission)).findFirst().orElse(null);
  }
}
