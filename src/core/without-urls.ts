/** A database's URL holds its password, and one that is typed in the wrong place is quoted in the error. */
export const withoutUrls = (text: string): string => text.replace(/(postgre\w*:\/\/)(?:.*@)?[^\s"']*/gi, '$1...')
