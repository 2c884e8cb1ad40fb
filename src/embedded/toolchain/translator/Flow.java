package parcours.translator;

import java.util.Arrays;
import java.util.BitSet;

/** Follows every path of a method, and translates an instruction again whenever its registers prove less certain. */
final class Flow {
  private final Body body;
  private final Hierarchy hierarchy;
  private final Value[][] states;
  private final BitSet pending = new BitSet();

  private Flow(Body body, Hierarchy hierarchy) {
    this.body = body;
    this.hierarchy = hierarchy;
    states = new Value[body.size()][];
  }

  /** A step for each instruction, or null where no path leads. */
  static Step[] follow(Body body, Hierarchy hierarchy, Constructors constructors) {
    return new Flow(body, hierarchy).run(new Instructions(body, new Calls(body, hierarchy, constructors)));
  }

  private Step[] run(Instructions instructions) {
    Step[] steps = new Step[body.size()];
    steps[0] = arrival();
    reach(1, steps[0].after);
    for (int index; (index = pending.nextSetBit(0)) >= 0; ) {
      pending.clear(index);
      Step step = steps[index] = new Step(states[index], hierarchy);
      step.continues = body.at(index).getOpcode().canContinue();
      step.handlers = body.handlers(index);
      instructions.translate(index, step);
      if (step.continues) reach(index + 1, step.after);
      for (int target : step.jumps) reach(target, step.after);
      for (Body.Handler handler : step.handlers) {
        Value[] caught = step.before.clone();
        caught[body.resultRegister] = Value.of(handler.type() == null ? Names.THROWABLE : handler.type());
        reach(handler.target(), caught);
      }
    }
    return steps;
  }

  /** Dex passes parameters in the last registers. */
  private Step arrival() {
    Value[] empty = new Value[body.thisRegister + 1];
    Arrays.fill(empty, Value.UNUSABLE);
    Step step = new Step(empty, hierarchy);
    step.continues = true;
    for (Value parameter : body.parameters) {
      step.assign(body.registers - body.parameterSlots + ((Value.Parameter) parameter.origin()).slot(), parameter);
    }
    if (!body.isStatic()) step.set(body.thisRegister, body.parameters.get(0));
    return step;
  }

  /** States are shared between instructions, so they are copied before any change. */
  private void reach(int index, Value[] incoming) {
    Value[] known = states[index];
    Value[] merged = known == null ? incoming : known;
    for (int register = 0; known != null && register < known.length; register++) {
      Value value = known[register].merge(incoming[register], hierarchy);
      if (value == known[register]) continue;
      if (merged == known) merged = known.clone();
      merged[register] = value;
    }
    if (merged == known) return;
    states[index] = merged;
    pending.set(index);
  }
}
