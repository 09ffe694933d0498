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
  { id: 'config', name: 'Config Hub', load: async () => (await import('../config/config-hub')).ConfigHub },
  { id: 'doctor', name: 'Doctor', load: async () => (await import('../doctor/doctor')).Doctor },
  { id: 'lab', name: 'Lab', load: async () => (await import('../lab/lab')).Lab },
  { id: 'arena', name: 'Arena', load: async () => (await import('../arena/arena-sandbox')).ArenaSandbox },
];
