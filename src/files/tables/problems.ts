import { InputError } from '../../text/errors.ts';
import type { TableProblem } from '../../text/types.ts';

const MESSAGES: Record<TableProblem['cause'], (problem: TableProblem) => string> = {
  'no-texts': () => 'No column of the table holds texts. Put one text in each row, under the header "text".',
  'which-text': ({ value }) => `Columns ${value} could each hold the texts. Give only one the header "text".`,
  'which-grade': ({ value }) =>
    `Columns ${value} could each hold the grades. Give only one the header "grade".`,
  'bad-grade': ({ row, value }) =>
    `Row ${row} has the grade "${value}". Write a school grade such as 4, or leave it empty.`,
  'extra-cells': ({ row }) =>
    `Row ${row} has more cells than the header. Put a text that holds the separator in quotes.`,
  'open-quote': ({ row }) =>
    `A quote in row ${row} is not closed where its cell ends. Inside quotes, write a quote twice.`,
};

export function tableProblem(table: TableProblem): InputError {
  const code = table.cause === 'no-texts' ? 'no-text' : 'bad-request';
  return new InputError(code, MESSAGES[table.cause](table), { table });
}
