package parcours.translator;

import static org.objectweb.asm.Opcodes.*;
import static parcours.translator.Names.STRING;

import java.util.ArrayList;
import java.util.List;
import org.jf.dexlib2.iface.instruction.formats.ArrayPayload;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.*;

/** Code that pushes values known in advance. */
final class Constants {
  static final String SUPPORT = Type.getInternalName(Support.class);
  /** A class file's string has at most 65,535 bytes, and a character takes up to three. Dex has no such limit. */
  private static final int LONGEST_STRING = 65_535 / 3;

  private Constants() {}

  static AbstractInsnNode push(Object origin, Kind kind) {
    if (origin instanceof Value.Parameter parameter) return new VarInsnNode(kind.opcode(ILOAD), parameter.slot());
    return switch (kind) {
      case INT -> push((int) origin);
      case LONG -> new LdcInsnNode(origin);
      case FLOAT -> new LdcInsnNode(Float.intBitsToFloat((int) origin));
      case DOUBLE -> new LdcInsnNode(Double.longBitsToDouble((long) origin));
      case REFERENCE -> origin instanceof String ? new LdcInsnNode(origin) : new InsnNode(ACONST_NULL);
    };
  }

  static AbstractInsnNode push(int number) {
    if (number >= -1 && number <= 5) return new InsnNode(ICONST_0 + number);
    if (number == (byte) number) return new IntInsnNode(BIPUSH, number);
    return number == (short) number ? new IntInsnNode(SIPUSH, number) : new LdcInsnNode(number);
  }

  static boolean fits(String text) {
    return text.length() <= LONGEST_STRING;
  }

  static List<AbstractInsnNode> pushLongString(String text) {
    List<AbstractInsnNode> code = new ArrayList<>(List.of(new LdcInsnNode("")));
    for (int start = 0; start < text.length(); start += LONGEST_STRING) {
      code.add(new LdcInsnNode(text.substring(start, Math.min(text.length(), start + LONGEST_STRING))));
      code.add(new MethodInsnNode(INVOKEVIRTUAL, "java/lang/String", "concat", "(" + STRING + ")" + STRING));
    }
    code.add(new MethodInsnNode(INVOKEVIRTUAL, "java/lang/String", "intern", "()" + STRING));
    return code;
  }

  /** Fills the array on the stack. The data goes in a string, since a store for each element may not fit a method. */
  static void fillArray(Step step, ArrayPayload payload) {
    StringBuilder bytes = new StringBuilder();
    for (Number element : payload.getArrayElements()) {
      for (int i = payload.getElementWidth() - 1; i >= 0; i--) {
        bytes.append((char) (element.longValue() >> 8 * i & 0xff));
      }
    }
    String data = bytes.toString();
    step.code.addAll(fits(data) ? List.of(new LdcInsnNode(data)) : pushLongString(data));
    step.add(push(payload.getElementWidth()));
    step.add(new MethodInsnNode(INVOKESTATIC, SUPPORT, "fill", "(Ljava/lang/Object;Ljava/lang/String;I)V"));
  }
}
