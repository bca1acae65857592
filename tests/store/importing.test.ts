import { describe, expect, it, vi } from 'vitest';
import { listBin } from '../../src/store/bin';
import { db } from '../../src/store/db';
import { listReceivedPawns } from '../../src/store/received';
import { receivedStanding } from '../../src/store/reports';
import { gapsIn } from '../../src/ui/desk/words';
import { gameMaster, phone, player, playing } from '../desk/phones';
import { vale } from '../desk/vale';
import { correct, explore } from '../rules/pawn/table';

const endDay = (day) => ({ do: 'end-day', day, by: 'tap' });

describe('a sheet to play', () => {
  it('comes whole to an empty phone, and twice changes nothing', async () => {
    const [mira, other] = [await player(vale, 'Mira'), playing('Mira')];
    await mira.do(correct('hp', 5));
    const file = await mira.download();
    expect(await other.import(file)).toBe('new');
    expect(JSON.parse(await other.download())).toEqual(JSON.parse(file));
    const once = await other.dump();
    expect(await other.import(file)).toBe('same');
    expect(await other.dump()).toEqual(once);
    await other.undo();
    expect((await other.pawn()).hp).toBe(20);
  });

  it('is told apart as newer, older or diverged, and what it replaces is kept', async () => {
    const [mira, other] = [await player(vale, 'Mira'), playing('Mira')];
    const first = await mira.download();
    await other.import(first);
    await mira.do(correct('hp', 5));
    expect(await other.import(await mira.report())).toBe('newer');
    expect(await other.import(first)).toBe('older');
    await other.do(correct('hp', 6));
    expect(await other.import(await mira.download())).toBe('diverged');
    expect(JSON.parse(await other.download())).toEqual(JSON.parse(await mira.download()));
    expect(await other.run(listBin)).toHaveLength(3);
  });

  it('never comes from a link in place of a fuller journal, or without its campaign', async () => {
    const [mira, other] = [await player(vale, 'Mira'), playing('Mira')];
    await other.import(await mira.download());
    for (const day of [1, 2, 3]) {
      await mira.do(endDay(day));
      await mira.report();
    }
    await mira.do(correct('hp', 5));
    const [link, before] = [await mira.report(), await other.dump()];
    expect(await other.import(link)).toBe('part-journal');
    expect(await other.dump()).toEqual(before);
    expect(await phone().import(link)).toBe('no-campaign');
  });

  it('leaves nothing behind when the last write fails', async () => {
    const [file, other] = [await (await player(vale, 'Mira')).download(), phone()];
    vi.spyOn(db.sheets, 'put').mockRejectedValueOnce(new Error('Disk full'));
    await expect(other.import(file)).rejects.toThrow('Disk full');
    expect((await other.dump()).flat()).toEqual([]);
  });
});

describe('another player’s sheet', () => {
  it('shows a gap where a report went astray, which the file fills', async () => {
    const [gm, mira] = [await gameMaster(vale), await player(vale, 'Mira')];
    const gaps = async () => gapsIn((await gm.office()).party[0].received.reports);
    expect(await gm.file(await mira.report())).toBe('new');
    await mira.do(endDay(1));
    await mira.do(correct('hp', 5));
    await mira.report();
    await mira.do(endDay(2));
    await mira.do(correct('hp', 6));
    const [link, file] = [await mira.report(), await mira.download()];
    expect(await gm.file(link)).toBe('ahead');
    expect(await gaps()).toEqual(['entries 2–3']);
    expect((await gm.audit('Mira')).fault).toBeNull();
    expect(await gm.file(link)).toBe('same');
    expect(await gm.file(file)).toBe('newer');
    expect(await gaps()).toEqual([]);
    expect((await gm.audit('Mira')).report.entries).toHaveLength(7);
  });

  it('takes in an earlier report that fills a gap, and keeps the newer sheet', async () => {
    const [gm, mira] = [await gameMaster(vale), await player(vale, 'Mira')];
    const held = async () => (await gm.office()).party[0].received;
    await gm.file(await mira.report());
    await mira.do(correct('hp', 4));
    await mira.do(correct('hp', 5));
    const earlier = await mira.report();
    await mira.do(endDay(1));
    await mira.do(correct('hp', 6));
    expect(await gm.file(await mira.report())).toBe('ahead');
    await gm.audit('Mira');
    const { sheet } = await held();

    expect(await gm.file(earlier)).toBe('earlier');
    const reports = [
      { from: 1, to: 1 },
      { from: 2, to: 4 },
      { from: 5, to: 7, verdict: null },
    ];
    expect(await held()).toMatchObject({ sheet, reports });
    expect(await gm.audit('Mira')).toMatchObject({ fault: null, report: { before: { hp: 5 }, after: { hp: 6 } } });
    expect(await gm.take(earlier, receivedStanding, () => null)).toBe('older');
  });

  it('leaves no gap when only the day’s second link arrives', async () => {
    const [gm, mira] = [await gameMaster(vale), await player(vale, 'Mira')];
    await gm.file(await mira.report());
    await gm.draft({ rulings: [{ pawn: 'Mira', text: 'Rain' }] });
    await gm.close();
    await mira.apply(await gm.update('Mira'));
    await mira.do(explore(4), 1);
    await mira.report();
    await mira.do(explore(4), 1);
    expect(await gm.file(await mira.report())).toBe('newer');
    expect(await gm.audit('Mira')).toMatchObject({ fault: null, remarks: [] });
  });

  it('is covered by the next report of the same day', async () => {
    const [gm, mira] = [await gameMaster(vale), await player(vale, 'Mira')];
    await gm.file(await mira.report());
    await mira.do(correct('hp', 5));
    await mira.report();
    await mira.do(correct('hp', 6));
    expect(await gm.file(await mira.report())).toBe('newer');
    expect(await gm.run(listReceivedPawns)).toMatchObject([{ id: 'Mira', pawn: { hp: 6 } }]);
    expect((await gm.office()).campaign).toEqual(vale);
  });
});
