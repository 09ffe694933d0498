export type MenuDirection = 'up' | 'down' | 'left' | 'right';

/** What a player asks of a menu, on any device. Devices produce these and the interface obeys them. */
export type MenuIntent = MenuDirection | 'confirm' | 'back' | 'previous-tab' | 'next-tab';
