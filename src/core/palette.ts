/** The game's colours, for the 3D picture and the interface alike. */
export const PALETTE = {
  ink: '#1c0f26',
  haze: '#2a1238',
  canvasRed: '#c22a35',
  cream: '#f3dfb8',
  gold: '#f5b83d',
  teal: '#1f8f94',
  sawdust: '#b9824f',
  ringBlue: '#23487a',
  enemyViolet: '#7a35d6',
  enemyMagenta: '#e0309b',
  xpCyan: '#35e0f2',
  healingGreen: '#58d868',
  dangerRed: '#ff2d3d',
} as const;
