import { lazy } from '../kit/lazy';

export const PastePage = lazy(async () => (await import('./table-tools')).PastePage);
export const TableExport = lazy(async () => (await import('./table-tools')).TableExport);
export const ZonePaster = lazy(async () => (await import('./table-tools')).ZonePaster);
