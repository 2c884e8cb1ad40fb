package parcours.translator;

import static org.objectweb.asm.Opcodes.*;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jf.dexlib2.Opcode;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.tree.AbstractInsnNode;

/** Writes a method's steps as JVM code, with its locals, stack frames, exception table and line numbers. */
final class Assembler {
  private static final int NONE = -1;

  private final Body body;
  private final Step[] steps;
  private final MethodVisitor out;
  private final Liveness liveness;
  private final BitSet targets = new BitSet();
  /** The slot of each variable, in rising order. */
  private final Map<Integer, Integer> slots = new LinkedHashMap<>();
  private int nextSlot;
  /** The entries of the handlers that do not take their exception, which the JVM leaves on the stack. */
  private final Map<Integer, Label> discarding = new TreeMap<>();
  /** A variable whose value is still on the stack, in case the next step is the only one to read it. */
  private int unstored = NONE;
  private int line;
  private int writtenLine;

  Assembler(Body body, Step[] steps, MethodVisitor out) {
    this.body = body;
    this.steps = steps;
    this.out = out;
    liveness = new Liveness(steps);
    nextSlot = body.parameterSlots;
    for (Step step : steps) {
      if (step == null) continue;
      step.jumps.forEach(targets::set);
      step.handlers.forEach(handler -> targets.set(handler.target()));
    }
  }

  void write() {
    out.visitCode();
    for (int index = 0; index < steps.length; index++) {
      if (body.lines[index] != 0) line = body.lines[index];
      if (steps[index] == null) continue;
      if (targets.get(index)) writeTarget(index);
      if (!steps[index].code.isEmpty()) writeCode(index);
      writeStores(index);
    }
    discarding.forEach((index, entry) -> {
      out.visitLabel(entry);
      writeFrame(index, Names.internal(Names.THROWABLE));
      out.visitInsn(POP);
      out.visitJumpInsn(GOTO, body.label(index).getLabel());
    });
    out.visitMaxs(0, 0);
  }

  private void writeTarget(int index) {
    flush();
    out.visitLabel(body.label(index).getLabel());
    if (takesException(index)) {
      writeFrame(index, steps[index].before[body.resultRegister].inFrame(Kind.REFERENCE));
    } else {
      writeFrame(index);
      // Two frames may not share an offset, and a step may come to nothing.
      if (steps[index].code.isEmpty()) out.visitInsn(NOP);
    }
  }

  /** The JVM's verifier supposes that anything in a try block can throw, so a block covers one step's code alone. */
  private void writeCode(int index) {
    List<AbstractInsnNode> code = steps[index].code;
    if (isOnlyReadOfUnstored(index)) {
      code = code.subList(1, code.size());
      unstored = NONE;
    }
    flush();
    Label start = new Label();
    Label end = new Label();
    List<Body.Handler> handlers = steps[index].handlers;
    for (Body.Handler handler : handlers) {
      String caught = handler.type() == null ? null : Names.internal(handler.type());
      out.visitTryCatchBlock(start, end, entryOf(handler.target()), caught);
    }
    if (line != writtenLine || !handlers.isEmpty()) out.visitLabel(start);
    if (line != writtenLine) out.visitLineNumber(writtenLine = line, start);
    code.forEach(this::writeInstruction);
    if (!handlers.isEmpty()) out.visitLabel(end);
  }

  private boolean isOnlyReadOfUnstored(int index) {
    List<AbstractInsnNode> code = steps[index].code;
    for (int i = 0; i < code.size(); i++) {
      boolean readsIt = code.get(i) instanceof Step.Read read && read.var == unstored;
      if (readsIt != (i == 0)) return false;
    }
    return !liveness.afterCode(index).get(unstored);
  }

  private void writeStores(int index) {
    if (steps[index].writes.isEmpty()) return;
    BitSet needed = liveness.after(index);
    for (Step.Write write : steps[index].writes) {
      if (needed.get(write.variable())) {
        flush();
        if (write.source() != null) writeInstruction(write.source());
        unstored = write.variable();
      } else if (write.source() == null) {
        flush();
        out.visitInsn(Step.kindOf(write.variable()).size() == 2 ? POP2 : POP);
      }
    }
  }

  private void flush() {
    if (unstored != NONE) out.visitVarInsn(Step.kindOf(unstored).opcode(ISTORE), slotOf(unstored));
    unstored = NONE;
  }

  private void writeInstruction(AbstractInsnNode instruction) {
    if (instruction instanceof Step.Read read) out.visitVarInsn(read.getOpcode(), slotOf(read.var));
    else instruction.accept(out);
  }

  private void writeFrame(int index, Object... stack) {
    Value[] registers = steps[index].before;
    List<Object> locals = new ArrayList<>();
    for (Value parameter : body.parameters) {
      Value now = parameter == Value.UNBUILT_THIS ? registers[body.thisRegister] : parameter;
      locals.add(now.inFrame(Kind.ALL[Integer.numberOfTrailingZeros(parameter.kinds())]));
    }
    BitSet live = liveness.before(index);
    live.stream().forEach(this::slotOf);
    int used = locals.size();
    for (int variable : slots.keySet()) {
      Kind kind = Step.kindOf(variable);
      if (live.get(variable)) {
        locals.add(registers[Step.registerOf(variable)].inFrame(kind));
        used = locals.size();
      } else {
        for (int i = 0; i < kind.size(); i++) locals.add(TOP);
      }
    }
    out.visitFrame(F_NEW, used, locals.toArray(), stack.length, stack);
  }

  private int slotOf(int variable) {
    if (slots.putIfAbsent(variable, nextSlot) == null) nextSlot += Step.kindOf(variable).size();
    return slots.get(variable);
  }

  private Label entryOf(int handler) {
    if (takesException(handler)) return body.label(handler).getLabel();
    return discarding.computeIfAbsent(handler, unused -> new Label());
  }

  private boolean takesException(int index) {
    return body.at(index).getOpcode() == Opcode.MOVE_EXCEPTION;
  }
}
