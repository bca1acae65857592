import type { JSX } from 'preact';
import type { AnySheet } from '../../rules/journal';
import { Page } from '../kit/frame';
import { SheetButton } from '../kit/sheet-button';
import { Alert } from '../kit/trouble';

export const Unreadable = ({ sheet, reason }: { sheet: AnySheet; reason: string }): JSX.Element => (
  <Page title="This sheet cannot be opened" back={null}>
    <Alert>{reason}</Alert>
    <SheetButton name={sheet.state.name} />
  </Page>
);
