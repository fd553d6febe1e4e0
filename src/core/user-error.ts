/** A person's mistake, not a bug. Its message is shown as it is, with no stack trace. */
export class UserError extends Error {}
