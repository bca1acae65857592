/** A "no" with a code for programs and a sentence for the player. */
export interface Refusal {
  readonly kind: 'refused';
  readonly code: string;
  readonly reason: string;
}

export const refuse = (code: string, reason: string): Refusal => ({ kind: 'refused', code, reason });

export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === 'object' && value !== null && 'kind' in value && value.kind === 'refused';
