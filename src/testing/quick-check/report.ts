import { stripVTControlCharacters } from 'node:util'
import { sumOf } from '../../core/collections'

export interface Outcome {
  readonly name: string
  readonly status: 'PASS' | 'FAIL' | 'SKIP'
  readonly details: string
  readonly seconds: number
}

/** For content that is meant to have every rule on, so that one which is off must not pass unnoticed. */
export function failIfSkipped(outcome: Outcome): Outcome {
  if (outcome.status !== 'SKIP') return outcome
  return { ...outcome, status: 'FAIL', details: `skipped, which --strict does not allow: ${outcome.details}` }
}

/** Scripts read one line for each check, whatever the content's names hold. */
export function outcomeLine({ status, name, seconds, details }: Outcome): string {
  return `${status} ${name} (${seconds.toFixed(1)} s): ${printable(details)}`
}

export function summaryLine(outcomes: readonly Outcome[]): string {
  return `${count(outcomes, 'PASS')} passed, ${count(outcomes, 'FAIL')} failed, ${count(outcomes, 'SKIP')} skipped`
}

export function junitXml(outcomes: readonly Outcome[]): string {
  const totals = `tests="${outcomes.length}" failures="${count(outcomes, 'FAIL')}" skipped="${count(outcomes, 'SKIP')}"`
  const time = sumOf(outcomes, ({ seconds }) => seconds)
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuite name="quick_check" ${totals} errors="0" time="${time.toFixed(3)}">`,
    ...outcomes.map(testCase),
    '</testsuite>',
    '',
  ].join('\n')
}

function testCase({ name, status, details, seconds }: Outcome): string {
  const text = escapeXml(details)
  const body = {
    PASS: `<system-out>${text}</system-out>`,
    FAIL: `<failure message="${text}"/>`,
    SKIP: `<skipped message="${text}"/>`,
  }[status]
  return `  <testcase classname="quick_check" name="${escapeXml(name)}" time="${seconds.toFixed(3)}">${body}</testcase>`
}

function count(outcomes: readonly Outcome[], wanted: Outcome['status']): number {
  return outcomes.filter(({ status }) => status === wanted).length
}

function escapeXml(text: string): string {
  return printable(text).replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`)
}

/** XML has no way to write most of these, and a terminal would act on some. */
function printable(text: string): string {
  return stripVTControlCharacters(text).replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu, ' ')
}
