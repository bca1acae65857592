import { signal } from '@preact/signals';
import { writeBackup } from '../../formats/backup';
import { downloadFile, fileName, shareFile } from '../../platform/files';
import { countFrom, lastBackup } from '../../platform/keeping';
import { collectBackup, collectOne } from '../../store/backup';
import { listSheets } from '../../store/sheets';
import type { UnreadableRecord } from '../../store/unreadable';

/** How far along the backup being made is; null when none is. */
export const backingUp = signal<number | null>(null);

/** Sweden writes its dates year first, which sorts. */
const dateOf = (time: number): string => new Date(time).toLocaleDateString('sv');

export async function backUp(how: 'download' | 'share' = 'download'): Promise<void> {
  if (backingUp.value !== null) return;
  backingUp.value = 0;
  try {
    const time = Date.now();
    const sheets = await listSheets();
    const backup = await collectBackup(time, (done) => {
      backingUp.value = done * 0.8;
    });
    const files = await writeBackup(backup);
    for (const [index, file] of files.entries()) {
      const part = files.length > 1 ? [`${index + 1} of ${files.length}`] : [];
      const name = fileName(['pawn companion backup', dateOf(time), ...part]);
      if (how === 'download') downloadFile(name, file);
      else if ((await shareFile(name, file)) === 'cancelled') return;
    }
    lastBackup.value = time;
    countFrom(sheets);
  } finally {
    backingUp.value = null;
  }
}

export async function exportRecord({ thing, key, name }: UnreadableRecord): Promise<void> {
  for (const file of await writeBackup(await collectOne(thing, key, Date.now())))
    downloadFile(fileName([name, 'unreadable']), file);
}
