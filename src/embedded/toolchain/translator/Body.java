package parcours.translator;

import static org.objectweb.asm.Opcodes.ACC_STATIC;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jf.dexlib2.Opcode;
import org.jf.dexlib2.iface.ExceptionHandler;
import org.jf.dexlib2.iface.Method;
import org.jf.dexlib2.iface.MethodImplementation;
import org.jf.dexlib2.iface.TryBlock;
import org.jf.dexlib2.iface.debug.DebugItem;
import org.jf.dexlib2.iface.debug.LineNumber;
import org.jf.dexlib2.iface.instruction.Instruction;
import org.objectweb.asm.tree.LabelNode;

/** A dex method's instructions, numbered from 1. Number 0 stands for the arrival of the parameters. */
final class Body {
  /** A null type catches everything. */
  record Handler(String type, int target) {}

  final Method method;
  final String owner;
  final int registers;
  /** Two more registers: for the pending result or exception, and for `this`, which the code cannot overwrite. */
  final int resultRegister;
  final int thisRegister;
  /** The parameters as they arrive, `this` included. */
  final List<Value> parameters = new ArrayList<>();
  final int parameterSlots;
  /** The source line that starts at each instruction, or 0. */
  final int[] lines;

  private final List<Instruction> instructions = new ArrayList<>();
  private final int[] addresses;
  private final List<List<Handler>> handlers = new ArrayList<>();
  private final LabelNode[] labels;

  Body(Method method, MethodImplementation code, Hierarchy hierarchy) {
    this.method = method;
    owner = method.getDefiningClass();
    registers = code.getRegisterCount();
    resultRegister = registers;
    thisRegister = registers + 1;
    parameterSlots = readParameters();

    instructions.add(null);
    code.getInstructions().forEach(instructions::add);
    addresses = new int[size()];
    addresses[0] = -1;
    for (int i = 2; i < size(); i++) addresses[i] = addresses[i - 1] + at(i - 1).getCodeUnits();
    labels = new LabelNode[size()];
    lines = new int[size()];
    for (DebugItem item : code.getDebugItems()) {
      int index = Arrays.binarySearch(addresses, item.getCodeAddress());
      if (index > 0 && item instanceof LineNumber line) lines[index] = line.getLineNumber();
    }
    readHandlers(code, hierarchy);
  }

  boolean isStatic() {
    return (method.getAccessFlags() & ACC_STATIC) != 0;
  }

  int size() {
    return instructions.size();
  }

  Instruction at(int index) {
    return instructions.get(index);
  }

  /** The instruction `offset` code units away. */
  int relative(int index, int offset) {
    return Arrays.binarySearch(addresses, addresses[index] + offset);
  }

  List<Handler> handlers(int index) {
    return handlers.get(index);
  }

  LabelNode label(int index) {
    if (labels[index] == null) labels[index] = new LabelNode();
    return labels[index];
  }

  private int readParameters() {
    if (!isStatic()) {
      boolean builds = method.getName().equals(Names.CONSTRUCTOR);
      parameters.add(builds ? Value.UNBUILT_THIS : Value.of(owner, new Value.Parameter(0)));
    }
    int slot = parameters.size();
    for (CharSequence type : method.getParameterTypes()) {
      parameters.add(Value.of(type.toString(), new Value.Parameter(slot)));
      slot += Kind.of(type.toString()).size();
    }
    return slot;
  }

  private void readHandlers(MethodImplementation code, Hierarchy hierarchy) {
    for (int i = 0; i < size(); i++) handlers.add(List.of());
    for (TryBlock<? extends ExceptionHandler> block : code.getTryBlocks()) {
      List<Handler> catches = new ArrayList<>();
      for (ExceptionHandler handler : block.getExceptionHandlers()) {
        String type = handler.getExceptionType();
        // Nothing can throw a missing class, but the JVM's verifier would try to load it.
        if (type != null && !hierarchy.isLoadable(type)) continue;
        catches.add(new Handler(type, Arrays.binarySearch(addresses, handler.getHandlerCodeAddress())));
      }
      int start = block.getStartCodeAddress();
      int end = start + block.getCodeUnitCount();
      for (int i = Arrays.binarySearch(addresses, start); i < size() && addresses[i] < end; i++) {
        Opcode opcode = at(i).getOpcode();
        if (opcode.canThrow() || opcode == Opcode.FILL_ARRAY_DATA) handlers.set(i, catches);
      }
    }
  }
}
