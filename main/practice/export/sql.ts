// SQL text for MySQL and MariaDB.

export type SqlValue = string | number | boolean | { readonly variable: string };
export type Row = Readonly<Record<string, SqlValue>>;

function identifier(name: string): string {
  return `\`${name.replaceAll('`', '``')}\``;
}

/**
 * What a backslash means depends on the server's SQL mode, and what a high byte means on the
 * connection's character set, so any text but plain ASCII goes as hexadecimal.
 */
export function literal(value: SqlValue): string {
  if (typeof value === 'object') return `@${identifier(value.variable)}`;
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (typeof value === 'number') {
    if (!Number.isFinite(value)) throw new RangeError(`SQL has no number ${value}.`);
    return String(value);
  }
  if (/^[ -[\]-~]*$/.test(value)) return `'${value.replaceAll("'", "''")}'`;
  return `_utf8mb4 X'${Buffer.from(value).toString('hex')}'`;
}

/** One statement, or none for no rows. A column that a row lacks takes its default. */
export function insert(table: string, rows: readonly Row[]): string[] {
  if (rows.length === 0) return [];
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const cell = (value: SqlValue | undefined) => (value === undefined ? 'DEFAULT' : literal(value));
  const tuples = rows.map((row) => `  (${columns.map((column) => cell(row[column])).join(', ')})`);
  return [
    `INSERT INTO ${identifier(table)} (${columns.map(identifier).join(', ')}) VALUES\n${tuples.join(',\n')};`,
  ];
}

export function deleteWhere(table: string, column: string, values: readonly SqlValue[]): string {
  return `DELETE FROM ${identifier(table)} WHERE ${identifier(column)} IN (${values.map(literal).join(', ')});`;
}
