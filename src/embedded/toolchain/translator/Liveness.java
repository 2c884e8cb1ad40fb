package parcours.translator;

import java.util.BitSet;
import org.objectweb.asm.tree.AbstractInsnNode;

/** Which variables are still to be read at each step. The others are not written, and stay out of the frames. */
final class Liveness {
  private final Step[] steps;
  private final BitSet[] live;

  Liveness(Step[] steps) {
    this.steps = steps;
    live = new BitSet[steps.length];
    for (int index = 0; index < steps.length; index++) live[index] = new BitSet();
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int index = steps.length - 1; index >= 0; index--) {
        if (steps[index] == null) continue;
        BitSet needed = afterCode(index);
        for (AbstractInsnNode instruction : steps[index].code) {
          if (instruction instanceof Step.Read read) needed.set(read.var);
        }
        changed |= !needed.equals(live[index]);
        live[index] = needed;
      }
    }
  }

  BitSet before(int index) {
    return live[index];
  }

  BitSet after(int index) {
    BitSet needed = new BitSet();
    if (steps[index].continues) needed.or(live[index + 1]);
    for (int target : steps[index].jumps) needed.or(live[target]);
    return needed;
  }

  /** Between a step's code, which may have thrown, and its writes. */
  BitSet afterCode(int index) {
    Step step = steps[index];
    BitSet needed = after(index);
    for (Step.Write write : step.writes) {
      boolean isRead = needed.get(write.variable());
      needed.clear(write.variable());
      if (isRead && write.source() instanceof Step.Read read) needed.set(read.var);
    }
    for (Body.Handler handler : step.handlers) needed.or(live[handler.target()]);
    return needed;
  }
}
