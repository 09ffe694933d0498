/** The line under a page: help for the control in focus, or what has just happened. */
export interface Remark {
  message: string;
  /** Something other than the plain wish happened, which the player should notice. */
  isWarning?: boolean;
}

export type Say = (remark: Remark) => void;
