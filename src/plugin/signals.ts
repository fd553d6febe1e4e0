import { constants } from 'node:os'

/** Those by which a person or a system asks a program to end. Only Windows has the last, for Ctrl-Break. */
export const ENDING_SIGNALS = (['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const).filter(
  (signal) => signal in constants.signals,
)

/** Exiting, unlike dying of a signal, runs the handlers that end child servers and remove throwaway worlds. */
export function exitOnSignals(): void {
  for (const signal of ENDING_SIGNALS) process.once(signal, () => process.exit(128 + constants.signals[signal]))
}
