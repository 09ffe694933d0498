/** The status line of a page: help for the focused control, or the result of an action. */
export interface StatusMessage {
  message: string;
  /** The action failed or had a side effect. */
  isWarning?: boolean;
}

export type SetStatus = (status: StatusMessage) => void;
