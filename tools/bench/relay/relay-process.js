// The game's server in a process of its own, as `circussy-one` runs it. It tells its parent its URL, and its processor time when asked.
import { serveSite } from '../../../bin/serve.js';

const { url } = await serveSite();
process.send?.(url);
process.on('message', () => process.send?.(process.cpuUsage()));
process.on('disconnect', () => process.exit());
