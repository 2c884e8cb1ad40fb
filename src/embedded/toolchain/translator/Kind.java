package parcours.translator;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** What a JVM local can hold. A dex register has no kind: the same zero may serve as 0, 0f and null. */
enum Kind {
  INT(Type.INT_TYPE, Opcodes.INTEGER),
  LONG(Type.LONG_TYPE, Opcodes.LONG),
  FLOAT(Type.FLOAT_TYPE, Opcodes.FLOAT),
  DOUBLE(Type.DOUBLE_TYPE, Opcodes.DOUBLE),
  REFERENCE(Type.getType(Object.class), Opcodes.NULL);

  static final Kind[] ALL = values();

  final Type type;
  final Object inFrame;
  final int bit = 1 << ordinal();

  Kind(Type type, Object inFrame) {
    this.type = type;
    this.inFrame = inFrame;
  }

  static Kind of(String descriptor) {
    return switch (descriptor.charAt(0)) {
      case 'J' -> LONG;
      case 'F' -> FLOAT;
      case 'D' -> DOUBLE;
      case 'L', '[' -> REFERENCE;
      default -> INT;
    };
  }

  /** This kind's variant of an int instruction, such as ILOAD or IADD. */
  int opcode(int forInt) {
    return type.getOpcode(forInt);
  }

  int size() {
    return type.getSize();
  }
}
