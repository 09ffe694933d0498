import type { ComponentType } from 'preact';

export interface Tool {
  /** As in `?backstage=workbench`. */
  id: string;
  name: string;
  load: () => Promise<ComponentType>;
}

/** A new tool is one line here. Its component fills the page under the bar. */
export const TOOLS: readonly Tool[] = [
  { id: 'workbench', name: 'Workbench', load: async () => (await import('../workbench/workbench')).Workbench },
  { id: 'shows', name: 'Shows', load: async () => (await import('../shows/shows')).Shows },
  { id: 'config', name: 'Config Hub', load: async () => (await import('../config/config-hub')).ConfigHub },
  { id: 'doctor', name: 'Doctor', load: async () => (await import('../doctor/doctor')).Doctor },
  { id: 'bots', name: 'Bot runs', load: async () => (await import('../bots/bot-runs')).BotRuns },
  { id: 'lab', name: 'Lab', load: async () => (await import('../lab/lab')).Lab },
  { id: 'arena', name: 'Arena', load: async () => (await import('../arena/arena-sandbox')).ArenaSandbox },
];
