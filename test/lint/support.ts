import { readFileSync } from 'node:fs';
import type { Finding } from '../../src/lint/finding.ts';
import { createLinter, type LintOptions } from '../../src/lint/lint-files.ts';
import { setUiLang } from '../../src/support/i18n.ts';
import { journeyXml } from '../support/cli.ts';

setUiLang('en');

export const JOURNEYS_RULES = ['unsupported-gesture', 'needs-memory', 'counting', 'conditional'];

export function lintXml(xml: string, options: LintOptions = {}): Finding[] {
  return createLinter(options).lint('a.journey.xml', xml).findings;
}

/** Which of the four rules on what Journeys cannot do a step breaks. */
export function brokenBy(step: string, options?: LintOptions): string[] {
  const rules = lintXml(journeyXml([step]), options).map((finding) => finding.rule);
  return JOURNEYS_RULES.filter((rule) => rules.includes(rule));
}

export function linesOf(file: string | URL): string[] {
  return readFileSync(file, 'utf8').trim().split('\n');
}

export const APP = {
  '.git/HEAD': '',
  'settings.gradle.kts': 'include(":app")',
  'app/build.gradle.kts': 'android { testOptions { suites { create("journeysTest") { } } } }',
  'app/src/main/AndroidManifest.xml': `<manifest xmlns:android="http://schemas.android.com/apk/res/android">
  <uses-permission android:name="android.permission.INTERNET" />
  <uses-permission android:name="android.permission.CAMERA" />
</manifest>`,
  'app/src/main/res/values/strings.xml': `<resources>
  <string name="a">Se connecter</string>
  <string name="b">S\\'inscrire</string>
  <string name="c">Créer un compte</string>
  <string name="d">Articles</string>
  <string name="e">Un article en moins</string>
</resources>`,
  'design/src/main/res/values-en/strings.xml': '<resources><string name="a">Settings</string></resources>',
};
