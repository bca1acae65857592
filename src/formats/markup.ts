export const ZERO_WIDTH = '\u200b';

/** Users' text for a Markdown post. Its line breaks are kept. */
export const escapeMarkdown = (text: string): string =>
  text
    .replace(/[\\`*_[\]<>|~&#]/g, '\\$&')
    .replace(/^( {0,3})([-+=])/gm, '$1\\$2')
    .replace(/^( {0,3}\d{1,9})([.)])(?=\s|$)/gm, '$1\\$2');

/** For a table cell or a heading, which must stay on one line. */
export const escapeMarkdownLine = (text: string): string => escapeMarkdown(text).replace(/\r\n?|\n/g, '<br>');

/** Forums agree on no escape tag, but none sees a tag or an entity once an invisible space breaks it. */
export const escapeBbcode = (text: string): string => text.replace(/\[|<(?=[a-z/])|&(?=[a-z#])/gi, `$&${ZERO_WIDTH}`);

/** Keeps a spreadsheet from running text as a formula, even one that splits cells at semicolons or tabs. */
export const escapeFormula = (text: string): string =>
  text.replace(/^(?='*\s*[=+\-@])/, "'").replace(/[;\t\n](?=[=+\-@])/g, `$&${ZERO_WIDTH}`);

export const unescapeFormula = (text: string): string => text.replace(/^'(?='*\s*[=+\-@])/, '');
