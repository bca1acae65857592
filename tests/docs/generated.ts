// The pages of the manual that are written from the app's own data, so that they cannot drift from it.
import * as v from 'valibot';
import { PAWN_MACHINES } from '../../machines/pawn';
import { skirmishMachine } from '../../machines/skirmish';
import { PAWN_CREDIT, pawnRules } from '../../src/content/pawn-rules';
import { Settings } from '../../src/rules/pawn/campaign';

const WRITTEN_BY = 'Written by `npm run docs`';

function rules() {
  const point = (one) => (typeof one === 'string' ? `- ${one}` : `- **${one.mark}:** ${one.text}`);
  const parts = pawnRules(v.parse(Settings, {})).map(
    ({ title, points }) => `## ${title}\n\n${points.map(point).join('\n')}`,
  );
  return `# The rules of Pawn

${PAWN_CREDIT} The other game has [its own page](core-reconstruct.md).

A **ruling** is ours, where the chapter is silent. A **setting** can be switched for a campaign, and is shown here at its
default. **GM** marks what the chapter leaves to the GM. ${WRITTEN_BY} from the app's Rules page.

${parts.join('\n\n')}
`;
}

const guardName = (guard) => guard?.type ?? (guard?.guards ? `not ${guardName(guard.guards[0])}` : guard);
const everyNode = (node) => [node, ...Object.values(node.states).flatMap(everyNode)];

const states = (node, indent) => [
  `${indent}[*] --> ${node.config.initial}`,
  ...Object.values(node.states).flatMap((child) =>
    child.config.initial
      ? [`${indent}state ${child.key} {`, ...states(child, `${indent}  `), `${indent}}`]
      : [`${indent}${child.key}`],
  ),
];

function chart(machine) {
  const nodes = everyNode(machine.root);
  const arrows = nodes.flatMap((node) =>
    [...(node.always ?? []), ...[...node.transitions.values()].flat()]
      .filter(({ target }) => target)
      .map(
        ({ target, guard, eventType }) =>
          `  ${node.key} --> ${target[0].key}: ${[eventType, guardName(guard)].filter(Boolean).join(', ')}`,
      ),
  );
  const rows = nodes
    .filter((node) => node.transitions.size > 0)
    .map((node) => `| ${node.parent ? node.key : 'any'} | ${[...node.transitions.keys()].join(', ')} |`);
  return `## ${machine.id}

\`\`\`mermaid
stateDiagram-v2
${[...states(machine.root, '  '), ...arrows].join('\n')}
\`\`\`

| State | Takes |
|---|---|
${rows.join('\n')}`;
}

const statecharts = () => `# Statecharts

${WRITTEN_BY} from the machines in \`machines/\`. An arrow's label is an action, or a question about the sheet.
An action that one machine takes can still be barred by the state of another: see [Architecture](architecture.md).

${[...Object.values(PAWN_MACHINES), skirmishMachine].map(chart).join('\n\n')}
`;

export const GENERATED = { 'docs/rules.md': rules, 'docs/statecharts.md': statecharts };
