package parcours.translator;

import static org.objectweb.asm.Opcodes.*;
import static parcours.translator.Operands.*;

import java.util.List;
import org.jf.dexlib2.iface.ClassDef;
import org.jf.dexlib2.iface.instruction.Instruction;
import org.jf.dexlib2.iface.reference.MethodProtoReference;
import org.jf.dexlib2.iface.reference.MethodReference;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Calls, and the making of objects. */
final class Calls {
  private final Body body;
  private final Hierarchy hierarchy;
  private final Constructors constructors;

  Calls(Body body, Hierarchy hierarchy, Constructors constructors) {
    this.body = body;
    this.hierarchy = hierarchy;
    this.constructors = constructors;
  }

  /**
   * The JVM restricts where an unbuilt object may go, so the real one is made where its constructor is called. This
   * one only initialises the class, which must happen before the constructor's arguments are computed.
   */
  static void allocate(Step step, int index, Instruction dex) {
    step.add(new TypeInsnNode(NEW, Names.internal(type(dex))));
    step.add(POP);
    step.set(a(dex), new Value(0, type(dex), new Value.Allocation(index)));
  }

  void invoke(Step step, Instruction dex) {
    MethodReference method = (MethodReference) reference(dex);
    MethodProtoReference site = callSite(dex);
    List<String> parameters = (site == null ? method.getParameterTypes() : site.getParameterTypes())
        .stream().map(CharSequence::toString).toList();
    String name = method.getName();
    String owner = method.getDefiningClass();
    int[] registers = arguments(dex);
    if (name.equals(Names.CONSTRUCTOR)) {
      construct(step, owner, parameters, registers);
      return;
    }
    int opcode = switch (dex.getOpcode()) {
      case INVOKE_STATIC, INVOKE_STATIC_RANGE -> INVOKESTATIC;
      case INVOKE_DIRECT, INVOKE_DIRECT_RANGE -> INVOKESPECIAL;
      case INVOKE_SUPER, INVOKE_SUPER_RANGE -> {
        owner = directSupertypeFor(owner);
        yield INVOKESPECIAL;
      }
      case INVOKE_INTERFACE, INVOKE_INTERFACE_RANGE -> owner.equals(Names.OBJECT) ? INVOKEVIRTUAL : INVOKEINTERFACE;
      default -> INVOKEVIRTUAL;
    };
    if (opcode != INVOKESTATIC) step.load(registers[0], opcode == INVOKESPECIAL ? body.owner : owner);
    loadArguments(step, parameters, registers, opcode == INVOKESTATIC ? 0 : 1);
    // A class file says whether the owner is an interface, and dex does not.
    boolean onInterface = opcode == INVOKEINTERFACE || opcode != INVOKEVIRTUAL && hierarchy.isInterface(owner);
    String descriptor = Names.descriptor(parameters, resultType(dex));
    step.add(new MethodInsnNode(opcode, Names.internal(owner), name, descriptor, onInterface));
  }

  /** A super call in dex may name any supertype, or the class itself. */
  private String directSupertypeFor(String named) {
    ClassDef current = hierarchy.inApp(body.owner);
    List<String> interfaces = current.getInterfaces();
    if (interfaces.contains(named)) return named;
    if (!hierarchy.isInterface(named)) return current.getSuperclass();
    for (String each : interfaces) if (hierarchy.inherits(each, named)) return each;
    return current.getSuperclass();
  }

  private void construct(Step step, String owner, List<String> parameters, int[] registers) {
    Value object = step.before[registers[0]];
    boolean isThis = object == Value.UNBUILT_THIS;
    String called;
    if (isThis) {
      boolean delegates = owner.equals(body.owner) && constructors.declares(owner, parameters);
      called = delegates ? owner : hierarchy.inApp(body.owner).getSuperclass();
      step.load(registers[0], Kind.REFERENCE);
    } else if (object.origin() instanceof Value.Allocation) {
      called = object.type();
      step.add(new TypeInsnNode(NEW, Names.internal(called)));
      step.add(DUP);
    } else {
      throw new IllegalArgumentException("v" + registers[0] + " holds no new object");
    }
    loadArguments(step, parameters, registers, 1);
    step.code.addAll(constructors.call(called, owner, parameters));

    for (int register = 0; register < step.before.length; register++) {
      Value held = step.before[register];
      if (isThis && held == object) step.set(register, Value.of(body.owner, object.origin()));
      if (!isThis && register != registers[0] && held.equals(object)) step.storeCopy(register, called);
    }
    if (!isThis) step.store(registers[0], called);
  }

  private static void loadArguments(Step step, List<String> parameters, int[] registers, int first) {
    int next = first;
    for (String type : parameters) {
      step.load(registers[next], type);
      next += Kind.of(type).size();
    }
  }
}
