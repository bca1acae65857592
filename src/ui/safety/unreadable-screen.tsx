import type { JSX } from 'preact';
import type { AnySheet } from '../../rules/journal';
import { Page } from '../kit/sections';
import { Alert } from '../kit/trouble';
import { UnreadableRecords } from './unreadable-records';
import { WaysOn } from './ways-on';

export const UnreadableScreen = ({ sheet, reason }: { sheet?: AnySheet; reason: string }): JSX.Element => (
  <Page title={`${sheet?.state.name ?? 'This sheet'} cannot be opened`} back={null}>
    <Alert>{reason}</Alert>
    <p>Nothing has been erased, and your other sheets open as usual.</p>
    <WaysOn />
    <UnreadableRecords />
  </Page>
);
