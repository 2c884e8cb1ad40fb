package parcours.translator;

import static org.objectweb.asm.Opcodes.*;
import static parcours.translator.Operands.*;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jf.dexlib2.Opcode;
import org.jf.dexlib2.iface.instruction.Instruction;
import org.jf.dexlib2.iface.instruction.ThreeRegisterInstruction;
import org.jf.dexlib2.iface.instruction.WideLiteralInstruction;

/** Operations on numbers. Dex and the JVM agree on overflow, NaN and shift distances, so each maps to its twin. */
final class Arithmetic {
  /** `right` is null when there is one operand. */
  private record Operation(int opcode, Kind left, Kind right, Kind result) {}

  private static final Map<Opcode, Operation> OPERATIONS = new EnumMap<>(Opcode.class);
  private static final Map<String, Integer> BINARY = Map.ofEntries(
      Map.entry("ADD", IADD), Map.entry("SUB", ISUB), Map.entry("RSUB", ISUB), Map.entry("MUL", IMUL),
      Map.entry("DIV", IDIV), Map.entry("REM", IREM), Map.entry("AND", IAND), Map.entry("OR", IOR),
      Map.entry("XOR", IXOR), Map.entry("SHL", ISHL), Map.entry("SHR", ISHR), Map.entry("USHR", IUSHR));

  static {
    for (Opcode opcode : Opcode.values()) {
      // As in ADD_INT_2ADDR.
      String[] words = opcode.name().split("_");
      Integer forInt = BINARY.get(words[0]);
      if (forInt != null) {
        Kind kind = Kind.valueOf(words[1]);
        boolean shifts = List.of(ISHL, ISHR, IUSHR).contains(forInt);
        OPERATIONS.put(opcode, new Operation(kind.opcode(forInt), kind, shifts ? Kind.INT : kind, kind));
      } else if (words[0].equals("NEG") || words[0].equals("NOT")) {
        Kind kind = Kind.valueOf(words[1]);
        OPERATIONS.put(opcode, new Operation(kind.opcode(words[0].equals("NEG") ? INEG : IXOR), kind, null, kind));
      } else if (words[0].startsWith("CMP")) {
        Kind kind = Kind.valueOf(words[1]);
        int order = words[0].equals("CMPG") ? 1 : 0;
        int twin = kind == Kind.LONG ? LCMP : (kind == Kind.FLOAT ? FCMPL : DCMPL) + order;
        OPERATIONS.put(opcode, new Operation(twin, kind, kind, Kind.INT));
      } else if (words.length == 3 && words[1].equals("TO")) {
        // Both instruction sets list their fifteen conversions in the same order.
        int twin = I2L + opcode.ordinal() - Opcode.INT_TO_LONG.ordinal();
        Kind result = twin >= I2B ? Kind.INT : Kind.valueOf(words[2]);
        OPERATIONS.put(opcode, new Operation(twin, Kind.valueOf(words[0]), null, result));
      }
    }
  }

  private Arithmetic() {}

  static void translate(Step step, Instruction dex) {
    Opcode opcode = dex.getOpcode();
    Operation operation = OPERATIONS.get(opcode);
    if (operation == null) throw new IllegalArgumentException(opcode.name + " is not supported");
    if (opcode == Opcode.RSUB_INT || opcode == Opcode.RSUB_INT_LIT8) {
      step.add(Constants.push((int) literal(dex)));
      step.load(b(dex), Kind.INT);
    } else if (dex instanceof WideLiteralInstruction) {
      step.load(b(dex), Kind.INT);
      step.add(Constants.push((int) literal(dex)));
    } else if (operation.right == null) {
      step.load(b(dex), operation.left);
      if (opcode == Opcode.NOT_INT) step.add(Constants.push(-1));
      if (opcode == Opcode.NOT_LONG) step.add(Constants.push(-1L, Kind.LONG));
    } else {
      boolean inPlace = !(dex instanceof ThreeRegisterInstruction);
      step.load(inPlace ? a(dex) : b(dex), operation.left);
      step.load(inPlace ? b(dex) : c(dex), operation.right);
    }
    step.add(operation.opcode);
    step.store(a(dex), operation.result.type.getDescriptor());
  }
}
