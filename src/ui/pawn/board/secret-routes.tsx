import type { JSX } from 'preact';
import { type Route, squareName } from '../../../rules/pawn/square';

export const SecretRoutes = ({ routes }: { routes: readonly Route[] }): JSX.Element[] =>
  routes.map(({ from, to }) => (
    <p key={`${from} ${to}`}>
      A secret route joins {squareName(from)} and {squareName(to)}, as one step.
    </p>
  ));
