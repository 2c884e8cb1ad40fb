// What is seen on the device, beside its screen: the app's data and the log.
import { parseXml, type XmlElement } from '@rgrove/parse-xml';
import { parseLogLine } from '../../adb/faults.ts';
import { childElements } from '../../journeys/xml.ts';
import { type OpenSource, type Sighting, Unreachable } from './source.ts';

function absent(path: string): Sighting {
  return { values: [], instead: { en: `The app has no ${path}.`, fr: `L’application n’a pas de ${path}.` } };
}

export const fileSource: OpenSource = ({ file = '' }, { stage }) => ({
  async read(deadline) {
    const content = await stage.device.readAppFile(stage.appId, file, deadline);
    return content ? { values: [new TextDecoder().decode(content)] } : absent(file);
  },
});

export const preferenceSource: OpenSource = ({ preference = '' }, scene) => {
  const [name = '', ...rest] = preference.split('/');
  const file = `shared_prefs/${name.replace(/\.xml$/, '')}.xml`;
  const key = rest.join('/');
  const source = fileSource({ file }, scene);
  return {
    async read(deadline) {
      const sighting = await source.read(deadline);
      const [xml] = sighting.values;
      if (xml === undefined) return sighting;
      const entries = entriesIn(xml);
      const entry = entries.find(({ attributes }) => attributes.name === key);
      if (!entry) return absent(`${key} (${file})`);
      const members = childElements(entry).map(({ text }) => text);
      return { values: [entry.name === 'set' ? JSON.stringify(members) : (entry.attributes.value ?? entry.text)] };
    },
  };
};

function entriesIn(xml: string): XmlElement[] {
  try {
    const { root } = parseXml(xml);
    return root ? childElements(root) : [];
  } catch {
    // Android writes the file in place. The parser's message would quote other preferences.
    throw new Unreachable({
      en: 'The file of preferences is not whole XML.',
      fr: 'Le fichier de préférences n’est pas du XML complet.',
    });
  }
}

export const logcatSource: OpenSource = ({ logcat = '' }, { stage: { faults } }) => {
  const values: string[] = [];
  faults.listen((lines) => {
    for (const line of lines) {
      const { tag, message } = parseLogLine(line) ?? { tag: '', message: line };
      if (`${tag}: ${message}`.includes(logcat)) values.push(message);
    }
  });
  return {
    async read(deadline) {
      await faults.check(deadline);
      return { values, instead: { en: 'No such line was logged.', fr: 'Aucune ligne de ce genre n’a été écrite.' } };
    },
  };
};
