package parcours.translator;

import static org.objectweb.asm.Opcodes.*;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The JVM code of one dex instruction, given what the registers hold before it. */
final class Step {
  /** Reads a variable, which is a register as one kind. Variables get their JVM slots last. */
  static final class Read extends VarInsnNode {
    Read(int register, Kind kind) {
      super(kind.opcode(ILOAD), variable(register, kind));
    }
  }

  /** `source` has no side effect, so a write that nothing reads can go. Without one, the value is on the stack. */
  record Write(AbstractInsnNode source, int variable) {}

  final Value[] before;
  Value[] after;
  /** May throw. The writes follow it, outside any try block, so a handler never sees them. */
  final List<AbstractInsnNode> code = new ArrayList<>(4);
  final List<Write> writes = new ArrayList<>(2);
  final List<Integer> jumps = new ArrayList<>(0);
  List<Body.Handler> handlers = List.of();
  boolean continues;

  private final Hierarchy hierarchy;

  Step(Value[] before, Hierarchy hierarchy) {
    this.before = this.after = before;
    this.hierarchy = hierarchy;
  }

  static int variable(int register, Kind kind) {
    return register * Kind.ALL.length + kind.ordinal();
  }

  static int registerOf(int variable) {
    return variable / Kind.ALL.length;
  }

  static Kind kindOf(int variable) {
    return Kind.ALL[variable % Kind.ALL.length];
  }

  void add(AbstractInsnNode instruction) {
    code.add(instruction);
  }

  void add(int opcode) {
    add(new InsnNode(opcode));
  }

  void load(int register, Kind kind) {
    if (!before[register].canBe(kind)) throw new IllegalArgumentException("v" + register + " holds no " + kind);
    add(source(register, kind));
  }

  /** Android checks some types only when the code runs. The JVM's verifier would refuse the whole class for them. */
  void load(int register, String type) {
    load(register, Kind.of(type));
    Value value = before[register];
    if (Kind.of(type) == Kind.REFERENCE && value != Value.UNBUILT_THIS && !hierarchy.verifiesAs(value.type(), type)) {
      add(new TypeInsnNode(CHECKCAST, Names.internal(type)));
    }
  }

  /** Moves the top of the stack to a register. */
  void store(int register, String type) {
    set(register, Value.of(type));
    writes.add(new Write(null, variable(register, Kind.of(type))));
  }

  void storeCopy(int register, String type) {
    set(register, Value.of(type));
    writes.add(new Write(new InsnNode(DUP), variable(register, Kind.REFERENCE)));
  }

  /** For a value that has an origin. */
  void assign(int register, Value value) {
    set(register, value);
    for (Kind kind : Kind.ALL) {
      if (value.canBe(kind)) writes.add(new Write(Constants.push(value.origin(), kind), variable(register, kind)));
    }
  }

  void move(int to, int from) {
    set(to, before[from]);
    for (Kind kind : Kind.ALL) {
      if (before[from].canBe(kind)) writes.add(new Write(source(from, kind), variable(to, kind)));
    }
  }

  void set(int register, Value value) {
    if (after == before) after = before.clone();
    after[register] = value;
  }

  private AbstractInsnNode source(int register, Kind kind) {
    Object origin = before[register].origin();
    return origin == null ? new Read(register, kind) : Constants.push(origin, kind);
  }
}
