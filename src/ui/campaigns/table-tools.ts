// Loaded on demand as one file: reading and writing tables share most of their code, and compress better together.
export { PastePage, ZonePaster } from './paste/paste-pages';
export { TableExport } from './table-export';
