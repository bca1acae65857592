/** "33%". Only an exact 0 or 1 is shown as 0% or 100%; whatever would round to one is "<1%" or ">99%". */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return '<1%';
  return rounded === 100 && chance < 1 ? '>99%' : `${rounded}%`;
}
