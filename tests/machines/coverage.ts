// Which of a machine's transitions a test has taken. It knows no game.
import { createActor } from 'xstate';

const nodesOf = (node) => [node, ...Object.values(node.states).flatMap(nodesOf)];

/** Every transition definition of a machine, `always` included, with a name for failure messages. */
export function transitionsOf(machine) {
  const names = new Map();
  for (const node of nodesOf(machine.root)) {
    for (const [event, candidates] of [...node.transitions, ['always', node.always ?? []]]) {
      for (const [index, definition] of candidates.entries())
        names.set(definition, `${node.id}: ${event} #${index + 1}`);
    }
  }
  return names;
}

export function coverageOf(machine) {
  const names = transitionsOf(machine);
  const seen = new Set();
  const inspect = (step) => {
    if (step.type === '@xstate.microstep') for (const definition of step._transitions) seen.add(definition);
  };
  const namesWhere = (wanted) =>
    [...names].filter(([definition]) => seen.has(definition) === wanted).map(([, name]) => name);
  return {
    /** Starts the machine on `input` and sends it the events. Only an actor reports the transitions that it takes. */
    run(input, events) {
      const actor = createActor(machine, { input, inspect }).start();
      for (const event of events) actor.send(event);
      const snapshot = actor.getSnapshot();
      actor.stop();
      return snapshot;
    },
    taken: () => namesWhere(true),
    missed: () => namesWhere(false),
  };
}
