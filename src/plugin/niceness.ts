import { constants, setPriority } from 'node:os'

/** Lets the tick go before a process that the server has started. */
export function lowerPriority(pid: number): void {
  try {
    setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL)
  } catch {
    // The server itself runs lower than that.
  }
}

/**
 * Only Linux has a niceness for each thread. On macOS it would lower the whole process, and the tick with it. Windows
 * reads the number as one of its own few priorities, in which more is higher.
 */
export const threadNiceness = (increment: number): number => (process.platform === 'linux' ? increment : 0)
