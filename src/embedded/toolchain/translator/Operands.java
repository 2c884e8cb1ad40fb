package parcours.translator;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jf.dexlib2.iface.instruction.*;
import org.jf.dexlib2.iface.reference.*;

/** The parts of a dex instruction. Its registers are A, B and C, as in the Dalvik bytecode reference. */
final class Operands {
  private Operands() {}

  static int a(Instruction dex) {
    return ((OneRegisterInstruction) dex).getRegisterA();
  }

  static int b(Instruction dex) {
    return ((TwoRegisterInstruction) dex).getRegisterB();
  }

  static int c(Instruction dex) {
    return ((ThreeRegisterInstruction) dex).getRegisterC();
  }

  static long literal(Instruction dex) {
    return ((WideLiteralInstruction) dex).getWideLiteral();
  }

  static int offset(Instruction dex) {
    return ((OffsetInstruction) dex).getCodeOffset();
  }

  static Reference reference(Instruction dex) {
    return ((ReferenceInstruction) dex).getReference();
  }

  static String type(Instruction dex) {
    return ((TypeReference) reference(dex)).getType();
  }

  /** A long or a double takes two. */
  static int[] arguments(Instruction dex) {
    if (dex instanceof RegisterRangeInstruction range) {
      return IntStream.range(range.getStartRegister(), range.getStartRegister() + range.getRegisterCount()).toArray();
    }
    FiveRegisterInstruction five = (FiveRegisterInstruction) dex;
    int[] all = {
      five.getRegisterC(), five.getRegisterD(), five.getRegisterE(), five.getRegisterF(), five.getRegisterG()
    };
    return Arrays.copyOf(all, five.getRegisterCount());
  }

  /** The signature that a polymorphic call, to a method handle or a variable handle, is made with. Else null. */
  static MethodProtoReference callSite(Instruction dex) {
    return dex instanceof DualReferenceInstruction dual ? (MethodProtoReference) dual.getReference2() : null;
  }

  /** Of a call or a filled-new-array. */
  static String resultType(Instruction dex) {
    if (callSite(dex) != null) return callSite(dex).getReturnType();
    return reference(dex) instanceof MethodReference method ? method.getReturnType() : type(dex);
  }
}
