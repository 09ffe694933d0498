// The raw text of content/, which packs and Backstage edit. An ordinary visit does not download it.
import type { ContentFile } from '../../content/document';

const FOLDER = '/content/';
const texts = import.meta.glob<string>('/content/**/*.json', { query: '?raw', import: 'default', eager: true });

export default Object.entries(texts).map(([path, text]): ContentFile => ({ path: path.slice(FOLDER.length), text }));
