/**
 * Only Linux has a niceness for each thread. On macOS it would lower the whole process, and the tick with it. Windows
 * reads the number as one of its own few priorities, in which more is higher.
 */
export const threadNiceness = (increment: number): number => (process.platform === 'linux' ? increment : 0)
