const ROBOLECTRIC = ['shadows-framework', 'resources', 'utils', 'shadowapi', 'annotations', 'pluginapi'];
const SHARED = [
  'com.google.guava:guava:33.7.2-jre',
  'com.google.guava:failureaccess:1.0.3',
  'org.ow2.asm:asm:9.10.1',
  'org.ow2.asm:asm-tree:9.10.1',
];

export const HOST_LIBRARIES = [
  ...ROBOLECTRIC.map((name) => `org.robolectric:${name}:4.18.1`),
  'org.robolectric:nativeruntime-dist-compat:1.0.20',
  'org.ow2.asm:asm-commons:9.10.1',
  ...SHARED,
];

export const TRANSLATOR_LIBRARIES = ['org.smali:dexlib2:2.5.2', ...SHARED];
