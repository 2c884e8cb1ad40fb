import { relative, resolve, sep } from 'node:path';
import { attributeRange } from '../../journeys/xml.ts';
import { manifestOf, readElements } from '../android-project.ts';
import type { Rule } from '../rule.ts';

/** The groups that Android asks the user about: their permissions, and the words by which a journey names them. */
const GROUPS: [permissions: RegExp, words: RegExp][] = [
  [/^CAMERA$/, /cam[eé]ra|appareil photo/i],
  [/^RECORD_AUDIO$/, /\bmic(ro|\b)|audio/i],
  [/^ACCESS_(FINE|COARSE|BACKGROUND)_LOCATION$/, /location|localisation|position|gps/i],
  [/^((READ|WRITE)_CONTACTS|GET_ACCOUNTS)$/, /contact/i],
  [/^(READ|WRITE)_CALENDAR$/, /calend|agenda/i],
  [/^POST_NOTIFICATIONS$/, /notification/i],
  [
    /^((READ|WRITE)_EXTERNAL_STORAGE|READ_MEDIA_\w+|ACCESS_MEDIA_LOCATION)$/,
    /stor?[ac][gk]|(?<!appareil )photo|m[eé]dia|files|fichier|gall?er/i,
  ],
  [
    /^(CALL_PHONE|READ_PHONE_(STATE|NUMBERS)|ANSWER_PHONE_CALLS|(READ|WRITE)_CALL_LOG)$/,
    /\bphone|t[eé]l[eé]phone|\bcalls?\b|appel/i,
  ],
  [/^((SEND|READ|RECEIVE)_SMS|RECEIVE_MMS)$/, /sms/i],
  [/^(BLUETOOTH_(SCAN|CONNECT|ADVERTISE)|NEARBY_WIFI_DEVICES|UWB_RANGING)$/, /bluetooth|nearby|proximit/i],
  [/^(BODY_SENSORS(_BACKGROUND)?|ACTIVITY_RECOGNITION)$/, /sensor|capteur|physical activity|activit[eé] physique/i],
];

const REFUSAL =
  /\bdeny\b|do(n['’]t| not) (allow|grant)|ne (\S+ )?pas autoriser|n['’]autorise\w* pas|\b(refus|declin|reject|rejet)\w*.{0,40}(permission|autorisation|acc[eè]s)|\brefuse[rz]?\W*$|« ?refuser/i;

export const permissionNeverRefused: Rule = {
  id: 'permission-never-refused',
  summary: {
    en: 'No journey refuses a dangerous permission that the app asks for.',
    fr: 'Aucun parcours ne refuse une autorisation sensible que l’application demande.',
  },
  level: 'warning',
  start({ projects }) {
    /** For each module that has journeys, the groups that they refuse. */
    const refused = new Map<string, Set<RegExp>>();
    return {
      file({ journey, steps }) {
        const modules = projects.projectOf(journey.file)?.modules ?? [];
        if (modules.length === 0) return [];
        const path = resolve(journey.file);
        const own = modules.findLast((module) => path.startsWith(`${module}${sep}src${sep}`));
        const refusals = steps.map((step) => step.text).filter((text) => REFUSAL.test(text));
        const story = [journey.name, ...steps.map((step) => step.text)].join('\n');
        const groups =
          journey.permissions === 'deny'
            ? GROUPS
            : refusals.flatMap((refusal) => groupsIn(refusal) ?? groupsIn(story) ?? GROUPS);
        for (const module of own ? [own] : modules) {
          refused.set(module, new Set([...(refused.get(module) ?? []), ...groups.map(([permissions]) => permissions)]));
        }
        return [];
      },
      end: () =>
        [...refused].flatMap(([module, done]) => {
          const file = relative('', manifestOf(module));
          const { source, elements = [] } = readElements(file) ?? {};
          return elements.flatMap((element) => {
            const name = element.attributes['android:name']?.replace('android.permission.', '') ?? '';
            const asked = element.name.startsWith('uses-permission') && element.attributes['tools:node'] !== 'remove';
            const group = GROUPS.find(([permissions]) => asked && permissions.test(name))?.[0];
            if (!source || !group || done.has(group)) return [];
            // One dialog answers for the whole group.
            done.add(group);
            return {
              file,
              source,
              range: attributeRange(source, element, 'android:name'),
              message: {
                en: `No journey refuses ${name}. Google’s engine grants every permission, so how the app takes a refusal is untested.`,
                fr: `Aucun parcours ne refuse ${name}. Le moteur de Google accorde tout : la réaction de l’application à un refus n’est pas testée.`,
              },
              suggestion: {
                en: 'Add a journey for parcours run with the step "Deny the permission", or with permissions="deny".',
                fr: 'Ajoutez, pour parcours run, un parcours avec l’étape « Refuser l’autorisation », ou avec permissions="deny".',
              },
            };
          });
        }),
    };
  },
};

function groupsIn(text: string): typeof GROUPS | undefined {
  const named = GROUPS.filter(([, words]) => words.test(text));
  return named.length > 0 ? named : undefined;
}
