// Runs machines as pure functions. XState's own `transition` builds a throwaway actor on every call, which
// cost more than all the rules of a tap together; ours neither spawn nor send, so one idle actor serves all.
import {
  type ActorLogic,
  type AnyActorScope,
  createActor,
  createMachine,
  type EventObject,
  type Snapshot,
} from 'xstate';

const self = createActor(createMachine({}));
const nothing = (): void => undefined;

const scope: AnyActorScope = {
  self,
  system: self.system,
  id: '',
  sessionId: '',
  logger: nothing,
  defer: nothing,
  emit: nothing,
  stopChild: nothing,
  actionExecutor: nothing,
};

/** Where a machine's guards lead it from its input. */
export const stateFrom = <State extends Snapshot<unknown>, Event extends EventObject, Input>(
  machine: ActorLogic<State, Event, Input>,
  input: NoInfer<Input>,
): State => machine.getInitialSnapshot(scope, input);

export const stateAfter = <State extends Snapshot<unknown>, Event extends EventObject, Input>(
  machine: ActorLogic<State, Event, Input>,
  state: NoInfer<State>,
  event: NoInfer<Event>,
): State => machine.transition(state, event, scope);
