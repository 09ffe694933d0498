export const INTERFACE_CUES = ['focus', 'confirm', 'back', 'refuse', 'adjust', 'card-flip', 'pause', 'tally'] as const;
export type InterfaceCue = (typeof INTERFACE_CUES)[number];
